#include "ui/panels/viewport.h"

#include "ui/panels/axis_widget.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {
namespace {

void beginViewport(const Rect& area) {
    beginPanel("viewport", area, palette::background, {0, 0}, noScrolling | ImGuiWindowFlags_NoBackground);
}

}  // namespace

void Viewport::layOut(const Rect& area, float scale) {
    area_ = area;
    scale_ = scale;
    editor_.camera().setSize(area.size() / scale_);
    beginViewport(area);
    // A 2D level has no use for it.
    const bool hasAxes = editor_.camera().view() != View::Front || !editor_.workspace().showPixels;
    if (hasAxes) drawAxisWidget(editor_.camera(), area);
    hovered_ = ImGui::IsWindowHovered() && !(hasAxes && (ImGui::IsItemHovered() || ImGui::IsItemActive()));
    ImGui::End();
    if (!hovered_ && !editor_.holdsPointer()) editor_.leave();
}

int Viewport::countClicks(const InputEvent& event) {
    const bool again = event.seconds - event.delay - lastClick_.seconds < doubleClickSeconds &&
                       glm::distance(pointer_.pixel, lastClick_.pixel) < dragThreshold;
    lastClick_ = {pointer_.pixel, again ? -1 : event.seconds};
    return again ? 2 : 1;
}

bool Viewport::route(const InputEvent& event) {
    if (const auto* moved = event.as<InputEvent::Moved>())
        pointer_.pixel = (moved->position - area_.min) / scale_;
    const bool modifiersChanged = std::exchange(pointer_.modifiers, event.modifiers) != event.modifiers;
    const auto* keyed = event.as<InputEvent::Keyed>();
    if (keyed != nullptr && keyed->down && keyed->key != Key::None) lastClick_.seconds = -1;
    const auto* click = event.as<InputEvent::Clicked>();
    if (click != nullptr && !click->down) return editor_.release(click->button, pointer_);
    if (!hovered_ && !editor_.holdsPointer()) return false;

    if (click != nullptr) {
        editor_.press(click->button, {pointer_.pixel, pointer_.modifiers,
                                      click->button == Button::Left ? countClicks(event) : 1});
    } else if (const auto* scrolled = event.as<InputEvent::Scrolled>()) {
        editor_.scroll(scrolled->notches, pointer_);
    } else if (event.as<InputEvent::Moved>() != nullptr || modifiersChanged) {
        editor_.move(pointer_);
    }
    return false;
}

void Viewport::present(const CommandTable& commands, bool dialogIsOpen, const FrameTimes& last) {
    shown_ = editor_.present();
    beginViewport(area_);
    paintLabels(area_, shown_.overlay, editor_.camera());
    if (shown_.scene->objects.empty() && !dialogIsOpen && editor_.toolId() == ToolId::Select)
        paintWelcome(area_, commands);
    if (showStatistics) paintStatistics(area_, last, renderer_.stats(), shown_.objects.size());
    ImGui::End();
    Workspace& workspace = editor_.workspace();
    const EvaluatedScene scene{*shown_.scene, workspace.evaluator};
    frame_.emplace(Frame{shown_.objects, scene, workspace.camera, options, scale_, std::move(shown_.occupied),
                         std::move(shown_.selected), shown_.hovered, std::move(shown_.overlay),
                         workspace.gridScale(), std::move(shown_.dimmedFrom), /*waitsForImages=*/false});
    renderer_.prepare(*frame_);
}

void Viewport::render() {
    renderer_.draw(*frame_);
    renderer_.show({area_.min.x, ImGui::GetIO().DisplaySize.y - area_.max.y});
}

}  // namespace ropewalk
