#include "ui/viewport.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/text.h"
#include "ui/commands.h"

namespace ropewalk {
namespace {

void beginViewport(const Rect& area) {
    beginPanel(
        "viewport", area, palette::background, {0, 0},
        ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBackground);
}

}  // namespace

void Viewport::layOut(Workbench& bench, const Rect& area, float scale) {
    area_ = area;
    scale_ = scale;
    bench.editor.camera().setSize(area.size() / scale_);
    beginViewport(area);
    hovered_ = ImGui::IsWindowHovered();
    ImGui::End();
    if (!hovered_ && !bench.editor.holdsPointer()) bench.editor.leave();
}

int Viewport::countClicks(const InputEvent& event) {
    const bool again = event.seconds - lastClick_.seconds < doubleClickSeconds &&
                       glm::distance(pointer_.pixel, lastClick_.pixel) < dragThreshold;
    lastClick_ = {pointer_.pixel, again ? -1 : event.seconds};
    return again ? 2 : 1;
}

bool Viewport::route(Workbench& bench, const InputEvent& event) {
    Editor& editor = bench.editor;
    if (const auto* moved = event.as<InputEvent::Moved>())
        pointer_.pixel = (moved->position - area_.min) / scale_;
    const bool modifiersChanged = std::exchange(pointer_.modifiers, event.modifiers) != event.modifiers;
    if (const auto* keyed = event.as<InputEvent::Keyed>();
        keyed != nullptr && keyed->down && keyed->key != Key::None) {
        lastClick_.seconds = -1;
    }
    const auto* click = event.as<InputEvent::Clicked>();
    if (click != nullptr && !click->down) return editor.release(click->button, pointer_);
    if (!hovered_ && !editor.holdsPointer()) return false;

    if (click != nullptr) {
        editor.press(click->button, {pointer_.pixel, pointer_.modifiers,
                                     click->button == Button::Left ? countClicks(event) : 1});
    } else if (const auto* scrolled = event.as<InputEvent::Scrolled>()) {
        editor.wheel(scrolled->notches.y, pointer_);
    } else if (event.as<InputEvent::Moved>() != nullptr || modifiersChanged) {
        editor.move(pointer_);
    }
    return false;
}

void Viewport::present(Workbench& bench, const FrameTimes& last) {
    shown_ = bench.editor.present();
    beginViewport(area_);
    paintLabels(bench);
    if (shown_.scene->objects.empty() && !bench.job.running() && bench.editor.toolId() == ToolId::Select)
        paintWelcome();
    if (bench.showStatistics) paintStatistics(last);
    ImGui::End();
    Workspace& workspace = bench.editor.workspace();
    renderer_.prepare(frame_.emplace(Frame{
        shown_.objects, shown_.scene->settings, workspace.camera, workspace.derived.shapes,
        workspace.derived.images, bench.view, scale_, std::move(shown_.occupied), std::move(shown_.selected),
        shown_.hovered, std::move(shown_.overlay), workspace.gridScale(), std::move(shown_.dimmedFrom)}));
}

void Viewport::render() {
    renderer_.draw(*frame_);
    renderer_.show({area_.min.x, ImGui::GetIO().DisplaySize.y - area_.max.y});
}

void Viewport::paintStatistics(const FrameTimes& last) const {
    const Tally tally = renderer_.tally();
    const auto milliseconds = [](double seconds) { return fmt::format("{:.1f} ms", 1000 * seconds); };
    const std::array<std::pair<const char*, std::string>, 6> rows{
        {{"Last frame", milliseconds(last.composing + last.drawing)},
         {"   editor", milliseconds(last.composing)},
         {"   drawing", milliseconds(last.drawing)},
         {"Triangles", grouped(tally.triangles)},
         {"Draw calls", grouped(tally.drawCalls)},
         {"Objects in view", grouped(shown_.objects.size())}}};
    const Vec2 corner = area_.min + Vec2(scaled(10));
    const Vec2 size(scaled(200), scaled(16) + scaled(19) * static_cast<double>(rows.size()));
    ImGui::GetWindowDrawList()->AddRectFilled(toImGui(corner), toImGui(corner + size),
                                              toImGui(theme::chrome.faded(0.88)), scaled(6));
    Vec2 pen = corner + Vec2(scaled(10), scaled(9));
    for (const auto& [name, value] : rows) {
        paintText(pen, name, theme::muted);
        paintText(pen + Vec2(size.x - scaled(20) - measureText(value).x, 0), value, theme::text);
        pen.y += scaled(19);
    }
}

/// Earlier labels have the right of way: one that would cover another steps down or up, or is left out.
void Viewport::paintLabels(Workbench& bench) const {
    constexpr std::size_t mostLabels = 200;
    const Projector project(bench.editor.camera());
    const Vec2 padding(scaled(5), scaled(1));
    std::vector<Rect> taken;
    for (const Overlay::Label& label : shown_.overlay.labels) {
        const std::optional<Vec2> pixel = project(label.position);
        if (!pixel || !area_.contains(area_.min + *pixel * scale_)) continue;
        bench.fonts.require(label.text);
        const std::string text = fitted(label.text, scaled(360));
        const Vec2 size = measureText(text) + 2.0 * padding;
        const Vec2 anchor = area_.min + (*pixel + label.offset) * scale_ -
                            Vec2(size.x * (1 - glm::sign(label.offset.x)) / 2, size.y / 2);
        for (double step : {0.0, 1.0, -1.0}) {
            const Vec2 corner = glm::round(
                glm::max(area_.min, glm::min(anchor + Vec2(0, step * (size.y + 2)), area_.max - size)));
            const Rect box{corner, corner + size};
            if (std::ranges::any_of(taken, [&](const Rect& other) { return other.overlaps(box); })) continue;
            taken.push_back(box);
            ImGui::GetWindowDrawList()->AddRectFilled(toImGui(box.min), toImGui(box.max),
                                                      toImGui(theme::chrome.faded(0.78)), scaled(4));
            paintText(corner + padding, text, label.color);
            break;
        }
        if (taken.size() == mostLabels) break;
    }
}

void Viewport::paintWelcome() const {
    constexpr std::array<std::pair<const char*, const char*>, 4> steps{
        {{"Polygon", "Sketch a zone, click by click"},
         {"Probe", "Place a probe; its zone turns red"},
         {"Rope", "Lay a path, a cable or a pipe"},
         {"Arc", "Throw an arc with two clicks"}}};
    const Vec2 size(scaled(330), scaled(248));
    const Vec2 corner = glm::round(area_.centre() - size / 2.0);
    ImDrawList& paint = *ImGui::GetWindowDrawList();
    paint.AddRectFilled(toImGui(corner), toImGui(corner + size), toImGui(theme::panel.faded(0.94)),
                        scaled(10));
    Vec2 pen = corner + Vec2(scaled(24), scaled(20));
    {
        const WithFace heading(Face::Heading);
        paintText(pen, "An empty scene. Press a key to begin.", theme::text);
    }
    for (const auto& [tool, text] : steps) {
        const Command& command = commandNamed(tool);
        pen.y += scaled(33);
        const Vec2 cap(scaled(24));
        const Vec2 capCorner = pen - Vec2(0, scaled(4));
        paint.AddRectFilled(toImGui(capCorner), toImGui(capCorner + cap), toImGui(theme::controlHovered),
                            scaled(5));
        paintText(capCorner + (cap - measureText(command.shortcut())) / 2.0, command.shortcut(), theme::text);
        paintText(pen + Vec2(scaled(36), 0), command.icon, theme::accent);
        paintText(pen + Vec2(scaled(62), 0), text, theme::text);
    }
    paintText(pen + Vec2(0, scaled(36)), "Or drop in a level's artwork to trace over,", theme::muted);
    paintText(pen + Vec2(0, scaled(57)), "or look through File > Examples.", theme::muted);
}

}  // namespace ropewalk
