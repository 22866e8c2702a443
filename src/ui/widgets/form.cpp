#include "ui/widgets/form.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/parsing/arithmetic.h"
#include "base/text.h"
#include "geometry/rounding.h"
#include "ui/widgets/fonts.h"
#include "ui/widgets/icons.h"

namespace ropewalk {
namespace {

double shareOf(const SliderScale& track, double value) {
    const double held = std::clamp(value, track.least, track.most);
    return track.logarithmic ? std::log(held / track.least) / std::log(track.most / track.least)
                             : (held - track.least) / (track.most - track.least);
}

double valueAt(const SliderScale& track, double share) {
    const double value = track.logarithmic ? track.least * std::pow(track.most / track.least, share)
                                           : std::lerp(track.least, track.most, share);
    if (track.whole) return std::round(value);
    return track.logarithmic ? roundedToDigits(value, 3) : roundedTo(value, (track.most - track.least) / 100);
}

std::optional<double> dragTrack(const SliderScale& track, double value, float width) {
    ImGui::InvisibleButton("track", {std::max(width, 1.0F), ImGui::GetFrameHeight()});
    const float radius = scaled(6);
    const float left = ImGui::GetItemRectMin().x + radius;
    const float right = std::max(left + 1, ImGui::GetItemRectMax().x - radius);
    const float middle = std::round((ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2);
    const auto xOf = [&](double shown) {
        return std::lerp(left, right, static_cast<float>(shareOf(track, shown)));
    };

    std::optional<double> dragged;
    const ImGuiIO& io = ImGui::GetIO();
    // A press on the knob changes nothing until it moves.
    const bool jumps = ImGui::IsItemActivated() && std::abs(io.MousePos.x - xOf(value)) > radius;
    if (ImGui::IsItemActive() && (jumps || io.MouseDelta.x != 0))
        dragged = valueAt(track, std::clamp((io.MousePos.x - left) / (right - left), 0.0F, 1.0F));
    const float knob = xOf(dragged.value_or(value));
    ImDrawList& paint = *ImGui::GetWindowDrawList();
    const auto shade = [](Color color) { return ImGui::GetColorU32(toImGui(color)); };
    paint.AddRectFilled({left - radius, middle - scaled(2)}, {right + radius, middle + scaled(2)},
                        shade(theme::controlHovered), radius);
    paint.AddRectFilled({left - radius, middle - scaled(2)}, {knob, middle + scaled(2)}, shade(theme::accent),
                        radius);
    const bool highlighted = ImGui::IsItemHovered() || ImGui::IsItemActive();
    paint.AddCircleFilled({knob, middle}, radius + (highlighted ? scaled(1) : 0), shade(theme::text), 24);
    return dragged == value ? std::nullopt : dragged;
}

}  // namespace

bool Form::section(const char* title) {
    ImGui::Dummy({0, scaled(2)});
    ImGui::Separator();
    ImGui::Dummy({0, scaled(1)});
    const ScopedFont heading(FontFace::Heading);
    const Vec2 corner = cursorPosition();
    const Vec2 size(availableWidth(), ImGui::GetTextLineHeight());
    const bool clicked =
        ImGui::InvisibleButton(fmt::format("section {}", title).c_str(), toImGui(glm::max(size, Vec2(1))));
    if (clicked && std::erase(folded_, title) == 0) folded_.emplace_back(title);
    const bool open = std::ranges::count(folded_, title) == 0;
    const char* arrow = open ? icons::expand : icons::collapsed;
    paintText(corner, title, open ? theme::text : theme::muted);
    paintText(corner + Vec2(size.x - measureText(arrow).x, 0), arrow,
              ImGui::IsItemHovered() ? theme::text : theme::faint);
    return open;
}

void Form::label(const Caption& caption, Color color) {
    const float start = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    showText(fitted(caption.label, scaled(86)), color);
    showTooltip(caption.help);
    ImGui::SameLine(start + scaled(88));
}

void Form::readout(const Caption& caption, std::string_view value, Color color) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    label(caption);
    showWrapped(value, color);
    ImGui::PopStyleVar();
}

bool Form::button(const char* text) {
    label({""});
    return ImGui::Button(text, {-FLT_MIN, 0});
}

std::optional<bool> Form::check(const Caption& caption, bool value, const char* text) {
    label(caption);
    ImGui::PushID(caption.label);
    const bool changed = ImGui::Checkbox(text, &value);
    showTooltip(caption.help);
    ImGui::PopID();
    return changed ? std::optional(value) : std::nullopt;
}

std::optional<Color> Form::color(const Caption& caption, Color value) {
    ImVec4 floats = ImGui::ColorConvertU32ToFloat4(toImGui(value));
    const ImGuiColorEditFlags style = ImGuiColorEditFlags_AlphaPreviewHalf | ImGuiColorEditFlags_NoTooltip;
    if (ImGui::ColorButton(caption.label, floats, style | ImGuiColorEditFlags_NoDragDrop))
        ImGui::OpenPopup("picker");
    showTooltip(caption.help);
    if (!ImGui::BeginPopup("picker")) return {};
    ImGui::SetNextItemWidth(scaled(230));
    const bool changed =
        ImGui::ColorPicker4("##picker", &floats.x,
                            style | ImGuiColorEditFlags_AlphaBar | ImGuiColorEditFlags_NoSidePreview |
                                ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions);
    ImGui::EndPopup();
    if (!changed) return {};
    const auto byte = [](float share) {
        return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.0F, 1.0F)));
    };
    return Color{byte(floats.x), byte(floats.y), byte(floats.z), byte(floats.w)};
}

std::optional<double> Form::track(const Caption& caption, double value, const SliderScale& scale,
                                  std::string_view text) {
    label(caption);
    ImGui::PushID(caption.label);
    const std::optional<double> changed =
        dragTrack(scale, value, availableWidth() - scaled(84) - ImGui::GetStyle().ItemSpacing.x);
    ImGui::PopID();
    ImGui::SameLine();
    showText(text, theme::muted);
    return changed;
}

std::optional<double> Form::slider(const Caption& caption, double value, const SliderScale& track,
                                   const Range& range) {
    label(caption);
    ImGui::PushID(caption.label);
    const float box = scaled(84);
    const double factor = units.converts(track.unit) ? units.perMetre : 1;
    const SliderScale shown{track.least * factor, track.most * factor, {}, track.logarithmic, track.whole};
    std::optional<double> changed =
        dragTrack(shown, value * factor, availableWidth() - box - ImGui::GetStyle().ItemSpacing.x);
    if (changed) *changed /= factor;
    ImGui::SameLine();
    if (const auto typed = numberBox(caption.label, value, track.unit, range, box))
        changed = track.whole ? std::round(*typed) : *typed;
    ImGui::PopID();
    return changed ? std::optional(range.nearest(*changed)) : std::nullopt;
}

std::optional<double> Form::number(const Caption& caption, double value, std::string_view unit,
                                   const Range& range) {
    label(caption);
    return numberBox(caption.label, value, unit, range, availableWidth());
}

std::optional<Vec3> Form::vector(const Caption& caption, Vec3 value, std::string_view axes,
                                 const Range& range) {
    label(caption);
    ImGui::PushID(caption.label);
    const float gap = scaled(4);
    const float width = (availableWidth() + gap) / static_cast<float>(axes.size()) - gap;
    std::optional<Vec3> changed;
    for (int axis = 0; axis < std::ssize(axes); ++axis) {
        if (axis > 0) ImGui::SameLine(0, gap);
        const std::string name(1, axes[static_cast<std::size_t>(axis)]);
        if (const auto typed = numberBox(name.c_str(), value[axis], name, range, width))
            changed.emplace(value)[axis] = *typed;
    }
    ImGui::PopID();
    return changed;
}

std::optional<std::string> Form::textBox(const char* id, std::string text, float width, const char* hint) {
    ImGui::PushID(id);
    const ImGuiID key = ImGui::GetID("");
    // Drop the text of a box that is no longer drawn, or it would reappear in another object's box.
    if (typed_ && typed_->frame + 1 < ImGui::GetFrameCount()) typed_.reset();
    const bool typing = typed_ && typed_->box == key;
    // Dear ImGui reports a change against the text that it is given, so that must be what the box now holds.
    if (typing) text = typed_->text;
    ImGui::SetNextItemWidth(std::max(width, 1.0F));
    const TextInput input = inputText("", text, ImGuiInputTextFlags_AutoSelectAll, hint);
    if (typing || input.result || input.typed) typed_ = {key, text, ImGui::GetFrameCount()};
    if (ImGui::IsItemActive()) {
        ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                            toImGui(theme::accent), scaled(4));
    }
    ImGui::PopID();
    if (!typed_ || typed_->box != key || ImGui::IsItemActive()) return {};
    typed_.reset();
    return keyPressed(Key::Escape) ? std::nullopt : std::optional(text);
}

std::optional<double> Form::numberBox(const char* name, double value, std::string_view unit,
                                      const Range& range, float width) {
    if (units.converts(unit)) {
        const double factor = units.perMetre;
        const Range inPixels{range.least * factor, range.most * factor, range.excludesLeast,
                             range.leastSize * factor};
        const auto typed = numberBox(name, units.shown(value), units.unitFor(unit), inPixels, width);
        return typed ? std::optional(range.nearest(units.metres(*typed))) : std::nullopt;
    }
    // As many digits as fit beside the unit.
    const double room = width - measureText(unit).x - scaled(16);
    std::string shown;
    // A number in the thousands loses its decimals, but does not get an exponent.
    const int fewest = std::abs(value) < 1e7
                           ? std::max(3, static_cast<int>(fmt::format("{:.0f}", std::abs(value)).size()))
                           : 3;
    for (int digits = 12; digits >= fewest && (shown.empty() || measureText(shown).x > room); --digits) {
        shown = fmt::format("{:.{}g}", value + 0.0, digits);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(6), ImGui::GetStyle().FramePadding.y});
    std::optional<std::string> typed = textBox(name, shown, width);
    ImGui::PopStyleVar();
    if (!ImGui::IsItemActive() && measureText(shown).x <= room + scaled(2)) {
        const Vec2 corner(ImGui::GetItemRectMax().x - scaled(6),
                          ImGui::GetItemRectMin().y + ImGui::GetStyle().FramePadding.y);
        paintText(corner - Vec2(measureText(unit).x, 0), unit, theme::faint);
    }
    if (!typed) return {};

    std::ranges::replace(*typed, ',', '.');
    std::string_view digits = trimmed(*typed);
    if (!unit.empty() && digits.ends_with(unit))
        digits = trimmed(digits.substr(0, digits.size() - unit.size()));
    const std::optional<double> number = evaluateArithmetic(digits);
    if (number && range.holds(*number)) return number;
    complain_(number ? fmt::format("{} {}.", name, range.complaint(*number))
                     : fmt::format("{} must be a number, not {}.", name, inQuotes(*typed)));
    return {};
}

}  // namespace ropewalk
