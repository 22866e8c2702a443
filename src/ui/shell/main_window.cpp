#include "ui/shell/main_window.h"

#include <cmath>

#include <fmt/format.h>

#include "ui/commands/import_actions.h"
#include "ui/dialogs/background_job.h"
#include "ui/panels/bars.h"
#include "ui/panels/drawing_options.h"
#include "ui/panels/menus.h"

namespace ropewalk {
namespace {

/// A thin bar to drag. Returns the pointer's position while it is held.
std::optional<Vec2> splitter(const char* name, const Rect& area) {
    const bool upright = area.size().y > area.size().x;
    beginPanel(name, area, theme::panel, {0, 0}, ImGuiWindowFlags_NoScrollbar);
    ImGui::InvisibleButton("grip", toImGui(glm::max(area.size(), Vec2(1))));
    const bool held = ImGui::IsItemActive();
    const bool highlighted = held || ImGui::IsItemHovered();
    if (highlighted) ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    const Vec2 thickness(scaled(highlighted ? 2 : 1));
    const Vec2 end =
        upright ? Vec2(area.min.x + thickness.x, area.max.y) : Vec2(area.max.x, area.min.y + thickness.y);
    paintRect({area.min, end}, highlighted ? theme::accent : theme::line);
    ImGui::End();
    if (!held || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) return {};
    return fromImGui(ImGui::GetIO().MousePos);
}

/// The first object of a side-on level turns the ground off.
void mentionLostGround(const Scene& before, const Scene& now, StatusMessage& status) {
    if (before.settings.ground && !now.settings.ground && now.objects.size() > before.objects.size() &&
        !status.isCurrent())
        status.show("Ground is now off, so the level can go below y = 0");
}

}  // namespace

MainWindow::MainWindow(const std::optional<Path>& scene, Preferences preferences, Clipboard clipboard,
                       const Path& stateFolder)
    : preferences_(std::move(preferences)),
      clipboard_(std::move(clipboard)),
      exports_(editor_, services_, stateFolder),
      files_(editor_, services_, preferences_, exports_, stateFolder / "recovery") {
    editor_.workspace().snapping = preferences_.snapping;
    editor_.workspace().evaluator.models = ModelCache::forWindow();
    addFileCommands(commands_, editor_, services_, files_, exports_, models_);
    addEditCommands(commands_, editor_, services_, outliner_, clipboard_);

    addViewCommands(commands_, editor_, viewport_, outliner_);
    addPlayCommands(commands_, editor_, services_, clipboard_);
    addHelpCommands(commands_, services_.dialogs);
    // Opening frames the content, which needs the viewport's size, so it waits for the first step.
    services_.actions.later([this, scene] {
        if (scene) return files_.openAtStart(*scene);
        files_.openExample(examples()[0]);
    });
    services_.dialogs.whenFree(
        [this, scene, stateFolder] { files_.offerRecovery(stateFolder / "recovery", scene.value_or("")); });
}

void MainWindow::rememberLayout() {
    preferences_.snapping = editor_.workspace().snapping;
    preferences_.reloadRecent();
    preferences_.save();
}

std::string MainWindow::title() const {
    return fmt::format("{}{} — Ropewalk", editor_.document().modified() ? "*" : "",
                       editor_.document().title());
}

PointerShape MainWindow::pointerShape() const {
    switch (ImGui::GetMouseCursor()) {
        case ImGuiMouseCursor_TextInput: return PointerShape::Text;
        case ImGuiMouseCursor_ResizeEW: return PointerShape::ResizeHorizontal;
        case ImGuiMouseCursor_ResizeNS: return PointerShape::ResizeVertical;
        default: return viewport_.hasPointer() ? editor_.pointerShape() : PointerShape::Arrow;
    }
}

std::optional<double> MainWindow::secondsToNextFrame() const {
    if (!services_.actions.empty()) return 0;
    if (editor_.workspace().playback.playing()) return 0.004;
    if (services_.dialogs.isOpen() && services_.dialogs.current()->animated()) return 0.05;
    if (editor_.isComputingPreview() || viewport_.awaitsImages()) return 0.1;
    if (isChecking()) return 0.2;
    const std::optional<double> due = files_.autosave().nextUpdate();
    return due ? std::optional(std::max(0.0, *due - clock_)) : std::nullopt;
}

std::function<bool()> MainWindow::fileWatcher() {
    if (!models_.isWatching() && !editor_.workspace().evaluator.images.hasMaps()) return {};
    return [this] { return models_.pollFiles() || editor_.workspace().evaluator.images.hasOutdatedMap(); };
}

void MainWindow::advance(double seconds) {
    clock_ = seconds;
    services_.actions.later([this] { models_.update(); });
    services_.actions.later([this] { artwork_.update(); });
    services_.actions.later([this] {
        Workspace& workspace = editor_.workspace();
        workspace.playback.advance(workspace.evaluated(), clock_);
    });
    services_.actions.later([this] { editor_.updateShapePreview(); });
    services_.actions.later([this] {
        if (!editor_.document().inGesture())
            validator_.update(editor_.document().snapshot(), editor_.workspace().evaluator.models);
    });
    if (seconds - fileCheckedAt_ >= 1) {
        fileCheckedAt_ = seconds;
        services_.actions.later([this] { files_.noticeChangeOnDisk(); });
    }
    services_.actions.later([this] { files_.autosave().update(editor_.document(), clock_); });
    runPending();
}

void MainWindow::step(const Display& display, std::span<const InputEvent> events) {
    runFrame(display, events, false);
    // A popup takes one frame to appear and another to take the focus, and must be ready for the next event.
    runFrame(display, {}, false);
    if (!events.empty() && events[0].as<InputEvent::Moved>() == nullptr) runFrame(display, {}, false);
}

void MainWindow::compose(const Display& display) {
    preferences_.windowSize = glm::max(glm::round(display.size / double{display.scale}), Vec2(1));
    // A notice or a dialog that came without input takes two frames to find its size, and is hidden until
    // then.
    if (laidOut_ != popups()) {
        runFrame(display, {}, false);
        runFrame(display, {}, false);
    }
    runFrame(display, {}, true);
    if (fonts_.refresh(display.scale)) {
        ImGuiRenderer::reloadFonts();
        runFrame(display, {}, true);
    }
    if (!services_.afterNextFrame) return;
    // The action may block this thread for long, so the recovery copy does not wait for its delay.
    services_.actions.later([this] { files_.autosave().saveNow(editor_.document()); });
    services_.actions.later(std::exchange(services_.afterNextFrame, {}));
}

void MainWindow::draw() {
    const auto composed = std::chrono::steady_clock::now();
    viewport_.render();

    ImGuiRenderer::draw();
    if (viewport_.showStatistics) Renderer::finish();
    using Seconds = std::chrono::duration<double>;
    lastFrame_ = {Seconds(composed - frameBegan_.value_or(composed)).count(),
                  Seconds(std::chrono::steady_clock::now() - composed).count()};
    frameBegan_.reset();
}

void MainWindow::beginFrame(const Display& display, std::span<const InputEvent> events) {
    if (!frameBegan_) frameBegan_ = std::chrono::steady_clock::now();
    if (std::exchange(themeScale_, display.scale) != display.scale) applyTheme(display.scale);
    if (fonts_.refresh(display.scale)) ImGuiRenderer::reloadFonts();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = toImGui(display.size);
    const double now = events.empty() ? seconds_ : events.back().seconds;
    io.DeltaTime = static_cast<float>(std::max(1e-5, now - std::exchange(seconds_, now)));
    for (const InputEvent& event : events) feedImGui(event);
    ImGuiRenderer::beginFrame();
    ImGui::NewFrame();
    skipFades();
}

void MainWindow::runFrame(const Display& display, std::span<const InputEvent> events, bool visible) {
    beginFrame(display, events);
    const ScenePtr before = editor_.document().snapshot();
    const std::size_t notices = services_.notices.serial();
    const std::size_t document = editor_.openCount();
    const bool keysAreFree = !ImGui::GetIO().WantTextInput && !outliner_.isRenaming() &&
                             !services_.dialogs.isOpen() && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (!services_.dialogs.isOpen() && !ImGui::GetIO().WantTextInput && keyPressed(Key::Escape))
        closePopups();

    // The panels go first, so that text being typed is applied before a click changes the selection.
    layOut(display);
    runPending();
    if (!editor_.holdsPointer() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) editor_.document().commit();
    for (const InputEvent& event : events)
        services_.actions.later([this, event, keysAreFree] { handle(event, keysAreFree); });
    runPending();

    if (document == editor_.openCount() && before != editor_.document().snapshot()) {
        // The user has gone on from what was refused. A mere move of the pointer does not show that.
        if (events.empty() || events[0].as<InputEvent::Moved>() == nullptr)
            services_.notices.dropErrorsUpTo(notices);
        mentionLostGround(*before, editor_.scene(), services_.status);
    }

    if (visible) {
        viewport_.present(commands_, services_.dialogs.isOpen(), lastFrame_);
        drawStatusBar(editor_, services_, viewport_.options.grid, statusArea_);
    }
    ImGui::Render();
}

void MainWindow::layOut(const Display& display) {
    const Vec2 size = display.size;
    Preferences& kept = preferences_;
    const double top = drawMenuBar(commands_);
    const double bottom = std::max(top, size.y - scaled(28));
    const double left = scaled(48);
    const double right =
        std::max(left, size.x - std::round(std::min(kept.columnWidth * display.scale, 0.6 * size.x)));
    const double barBottom = std::min(bottom, top + scaled(40));
    const double split =
        top + std::round(kept.outlinerHeight == 0
                             ? 0.35 * (bottom - top)
                             : std::min(kept.outlinerHeight * display.scale, 0.7 * (bottom - top)));
    const double grip = scaled(5);
    const Rect viewportArea{{left, barBottom}, {right, bottom}};
    statusArea_ = {{0, bottom}, size};

    services_.form.units = editor_.workspace().units();
    drawToolStrip(commands_, {{0, top}, {left, bottom}});
    drawViewBar(commands_, editor_.workspace(), services_.form, {{left, top}, {right, barBottom}});
    const bool menuAsked = std::exchange(menuAsked_, outliner_.draw({{right + grip, top}, {size.x, split}}));
    editor_.workspace().overlays.focalInUse = false;
    inspector_.draw({{right + grip, split + grip}, {size.x, bottom}});
    if (const auto held = splitter("column split", {{right, top}, {right + grip, bottom}}))
        kept.columnWidth = columnWidthRange.nearest((size.x - held->x) / display.scale);
    if (const auto held = splitter("outliner split", {{right + grip, split}, {size.x, split + grip}}))
        kept.outlinerHeight = std::max(72.0, (held->y - top) / display.scale);
    viewport_.layOut(viewportArea, display.scale);
    drawDrawingOptions(editor_, services_.form, viewportArea);
    laidOut_ = popups();
    services_.notices.draw(viewportArea);
    drawContextMenu(commands_, menuAsked);
    services_.dialogs.draw(services_);
}

void MainWindow::handle(const InputEvent& event, bool keysAreFree) {
    if (viewport_.route(event)) menuAsked_ = true;
    if (const auto* keyed = event.as<InputEvent::Keyed>(); keyed != nullptr && keyed->down && keysAreFree)
        pressKey({keyed->key, event.modifiers});
    if (event.as<InputEvent::Focused>() != nullptr) {
        artwork_.refresh();
        files_.noticeChangeOnDisk();
    }

    if (const auto* dropped = event.as<InputEvent::Dropped>()) {
        if (services_.dialogs.isOpen() && services_.dialogs.current()->cancelledByDrop())
            services_.dialogs.current()->cancel();
        takeDropped(editor_, services_, files_, models_, dropped->paths);
    }
    if (event.as<InputEvent::CloseAsked>() != nullptr) {
        services_.dialogs.cancelAll();
        services_.actions.later([this] { files_.quit(); });
    }
}

void MainWindow::pressKey(const Keystroke& stroke) {
    const bool draggingControl = editor_.document().inGesture() && !editor_.holdsPointer();
    if (draggingControl) {
        if (stroke.key != Key::Escape) return;
        editor_.document().cancel();
        releaseActiveControl();
    } else if (stroke.key == Key::Escape && !services_.notices.empty() && !editor_.busy()) {
        services_.notices.clear();
    } else if (!editor_.key(stroke)) {
        if (const Command* command = commands_.forKey(stroke)) commands_.invoke(*command);
    }
}

/// Runs an action, and shows any error as a notice. One that must wait for a shape preview is queued again.
void MainWindow::run(const Action& action) {
    try {
        action();
    } catch (const ShapePreviewPending&) {
        services_.dialogs.whenFree(action);
    } catch (const std::bad_alloc&) {
        services_.notices.error("There is not enough memory for that.");
    } catch (const std::exception& failure) {
        services_.notices.error(failure.what());
    }
}

void MainWindow::runPending() {
    while (true) {
        while (!services_.actions.empty()) {
            for (const Action& action : services_.actions.takeAll()) run(action);
        }
        if (editor_.isPreviewConfirmed() && !services_.dialogs.isOpen())
            awaitShapePreview(services_, editor_);
        const Action due = files_.quitting() ? Action() : services_.dialogs.takeDue();
        if (!due) break;
        run(due);
    }
}

}  // namespace ropewalk
