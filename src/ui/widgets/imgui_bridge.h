#pragma once

#include <string>

#include <imgui.h>

#include "geometry/bounds.h"
#include "geometry/color.h"
#include "ui/shell/input_event.h"

// The calls that differ between Dear ImGui's releases, and conversions to its types.
namespace ropewalk {

inline ImVec2 toImGui(Vec2 value) {
    return {static_cast<float>(value.x), static_cast<float>(value.y)};
}

inline Vec2 fromImGui(ImVec2 value) {
    return {value.x, value.y};
}

inline ImU32 toImGui(Color color) {
    return IM_COL32(color.red, color.green, color.blue, color.alpha);
}

/// Tells Dear ImGui of an event. It sees only one change of a button or key in each frame.
void feedImGui(const InputEvent& event);
/// Ends the fade behind a modal dialog at once, since frames are drawn only on input.
void skipFades();

void closePopups();
/// Lets go of the control that the mouse is holding.
void releaseActiveControl();

bool keyPressed(Key key);
void beginChild(const char* id, ImVec2 size, bool padded);

/// Fills a box of the current window with an OpenGL texture.
void paintTexture(const Rect& box, unsigned texture);
/// Flags for a row of a list that reports double clicks, and does not close its dialog.
ImGuiSelectableFlags dialogRowFlags();
/// Lets text fields use the system's clipboard.
void connectImGuiClipboard(const char* (*read)(), void (*write)(const char*));

struct TextInput {
    /// What Dear ImGui returns: whether the text has changed or, if the flags ask for it, Enter was pressed.
    bool result;
    /// Whether a character was typed or pasted, even one that leaves the text as it was.
    bool typed;

    explicit operator bool() const { return result; }
};

TextInput inputText(const char* id, std::string& text, ImGuiInputTextFlags flags = 0, const char* hint = "");

/// Starts and stops the back end that draws with OpenGL.
class ImGuiRenderer {
public:
    ImGuiRenderer();
    ImGuiRenderer(const ImGuiRenderer&) = delete;
    ImGuiRenderer& operator=(const ImGuiRenderer&) = delete;
    ~ImGuiRenderer();

    static void beginFrame();
    static void reloadFonts();
    static void draw();
};

/// While it lives, a check box shows a dash if `mixed` is set.
class ScopedMixedTicks {
public:
    explicit ScopedMixedTicks(bool mixed);
    ScopedMixedTicks(const ScopedMixedTicks&) = delete;
    ScopedMixedTicks& operator=(const ScopedMixedTicks&) = delete;
    ~ScopedMixedTicks();
};

}  // namespace ropewalk
