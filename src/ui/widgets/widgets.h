#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "geometry/bounds.h"
#include "ui/widgets/imgui_bridge.h"
#include "ui/widgets/theme.h"

// The controls that give the program its look. Text is always shown as it is, never as a format or an id.
namespace ropewalk {

void showText(std::string_view text, Color color = theme::text);
/// Wraps the text to this width at spaces only. Dear ImGui would also break at the dot in a number or name.
std::string wrapped(std::string_view text, double width);
/// Leaves `margin` pixels free on the right.
void showWrapped(std::string_view text, Color color = theme::text, double margin = 0);
void showHeading(std::string_view text);
Vec2 measureText(std::string_view text);
/// The text, cut to one line of this width with an ellipsis.
std::string fitted(std::string_view text, double width);
void paintText(Vec2 position, std::string_view text, Color color);
/// `rounding` is the corners' radius at scale 1.
void paintRect(const Rect& box, Color color, float rounding = 0);

/// Explains the last item while the pointer is over it.
void showTooltip(std::string_view text, std::string_view shortcut = {});

struct IconStyle {
    float size = 26;
    bool active = false;
    Color color = theme::muted;
};

bool iconButton(const char* icon, const IconStyle& style = {});
bool primaryButton(const char* label, float width = 0);
/// An empty row of a list, to paint on. Returns whether it was clicked.
bool listRow(const char* id, Vec2 size, bool selected);
/// A box that shows `current`, and opens a list. If it returns true, fill that and end it with
/// `ImGui::EndCombo`.
bool beginDropDown(const char* id, std::string_view current, float width, Color color = theme::text);
/// A row of such a list. Returns whether it was clicked.
bool dropDownItem(std::string_view text, bool selected, Color color = theme::text);
/// A heading that can be chosen, with a count beside it.
bool tabButton(const char* title, std::size_t count, bool active, Color countColor = theme::faint);
/// One of a row of joined buttons.
bool segmentButton(const char* label, float width, bool active, bool first, bool last);
/// A row of joined buttons across the available width. Returns the one that was newly chosen.
std::optional<std::size_t> segmented(std::span<const char* const> labels, std::size_t current);

/// Draws only the rows that are scrolled into view. A `height` of -1 is measured from the first row.
void forEachVisibleRow(std::size_t count, float height, const std::function<void(std::size_t)>& drawRow);

/// Scrolls as little as brings the row into view.
void scrollToRow(std::size_t row, float height);
/// Whether the empty part of the current list was clicked. Call it after drawing the rows.
bool clickedBesideRows();

inline constexpr ImGuiWindowFlags noScrolling =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

/// A window without decoration that fills a rectangle of the layout. End it with `ImGui::End`.
void beginPanel(const char* name, const Rect& area, Color background, Vec2 padding,
                ImGuiWindowFlags flags = 0);

/// A centred modal popup, which this opens if need be. If it returns true, end it with `ImGui::EndPopup`.
bool beginDialog(const char* id, std::string_view title, float width);

/// Where the next item goes, in the window's pixels.
Vec2 cursorPosition();
float availableWidth();
/// Places the cursor so that items of this total width end at the right margin.
void alignRight(float width);

}  // namespace ropewalk
