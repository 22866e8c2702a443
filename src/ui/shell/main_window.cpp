#include "ui/shell/main_window.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "ui/commands/file_actions.h"
#include "ui/commands/import_actions.h"
#include "ui/dialogs/background_job.h"
#include "ui/inspectors/inspector.h"
#include "ui/panels/bars.h"
#include "ui/panels/menus.h"

namespace ropewalk {
namespace {

/// A thin bar to drag. Returns the pointer's position while it is held.
std::optional<Vec2> splitter(const char* name, const Rect& area) {
    const bool upright = area.size().y > area.size().x;
    beginPanel(name, area, theme::panel, {0, 0}, ImGuiWindowFlags_NoScrollbar);
    ImGui::InvisibleButton("grip", toImGui(glm::max(area.size(), Vec2(1))));
    const bool held = ImGui::IsItemActive();
    const bool lively = held || ImGui::IsItemHovered();
    if (lively) ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    const Vec2 thickness(scaled(lively ? 2 : 1));
    const Vec2 end =
        upright ? Vec2(area.min.x + thickness.x, area.max.y) : Vec2(area.max.x, area.min.y + thickness.y);
    ImGui::GetWindowDrawList()->AddRectFilled(toImGui(area.min), toImGui(end),
                                              toImGui(lively ? theme::accent : theme::line));
    ImGui::End();
    return held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)
               ? std::optional(fromImGui(ImGui::GetIO().MousePos))
               : std::nullopt;
}

}  // namespace

MainWindow::MainWindow(const std::optional<Path>& scene, Preferences preferences, Clipboard clipboard,
                       const Path& stateFolder) {
    const Path recoveryFolder = stateFolder / "recovery";
    bench_.exportLog = stateFolder / "exports.json";
    bench_.editor.workspace().snapping = preferences.snapping;
    bench_.preferences = std::move(preferences);
    bench_.clipboard = std::move(clipboard);
    bench_.autosave.emplace(recoveryFolder);
    // Opening frames the content, which needs the viewport's size, so it waits for the first step.
    bench_.later([this, scene] { scene ? openAtStart(bench_, *scene) : openExample(bench_, examples()[0]); });
    bench_.dialogs.whenFree(
        [this, scene, recoveryFolder] { offerRecovery(bench_, recoveryFolder, scene.value_or("")); });
}

void MainWindow::rememberLayout() {
    Preferences& preferences = bench_.preferences;
    preferences.snapping = bench_.editor.workspace().snapping;
    preferences.recent = Preferences::load(preferences.file).recent;
    preferences.save();
}

std::string MainWindow::title() const {
    return fmt::format("{}{} — Ropewalk", bench_.document().modified() ? "*" : "", bench_.document().title());
}

std::optional<double> MainWindow::secondsToNextFrame() const {
    if (bench_.editor.workspace().playback.playing()) return 0.004;
    if (bench_.dialogIsOpen() && bench_.dialogs.current()->animated()) return 0.05;
    if (bench_.editor.isComputingPreview() || viewport_.awaitsImages()) return 0.1;
    if (bench_.validator.running()) return 0.2;
    const std::optional<double> due = bench_.autosave->nextUpdate();
    return due ? std::optional(std::max(0.0, *due - clock_)) : std::nullopt;
}

void MainWindow::advance(double seconds) {
    clock_ = seconds;
    bench_.later([this] {
        Workspace& workspace = bench_.editor.workspace();
        workspace.playback.advance(workspace.evaluated(), clock_);
    });
    bench_.later([this] { bench_.editor.updateShapePreview(); });
    bench_.later([this] {
        if (!bench_.document().inGesture()) bench_.validator.update(bench_.document().snapshot());
    });
    if (seconds - lookedAtFile_ >= 1) {
        lookedAtFile_ = seconds;
        bench_.later([this] { noticeChangeOnDisk(bench_); });
    }
    bench_.later([this] { bench_.autosave->update(bench_.document(), clock_); });
    runPending();
}

void MainWindow::step(const Display& display, std::span<const InputEvent> events) {
    runFrame(display, events, false);
    // What an event opens takes a frame to appear and another to take the focus. The next event must find it
    // ready.
    runFrame(display, {}, false);
    if (!events.empty() && events[0].as<InputEvent::Moved>() == nullptr) runFrame(display, {}, false);
}

void MainWindow::compose(const Display& display) {
    bench_.preferences.windowSize = glm::max(glm::round(display.size / double{display.scale}), Vec2(1));
    runFrame(display, {}, true);
    if (bench_.fonts.refresh(display.scale)) {
        ImGuiRenderer::reloadFonts();
        runFrame(display, {}, true);
    }
}

void MainWindow::draw() {
    const auto composed = std::chrono::steady_clock::now();
    viewport_.render();

    ImGuiRenderer::draw();
    if (bench_.showStatistics) Renderer::finish();
    using Seconds = std::chrono::duration<double>;
    lastFrame_ = {Seconds(composed - frameBegan_.value_or(composed)).count(),
                  Seconds(std::chrono::steady_clock::now() - composed).count()};
    frameBegan_.reset();
}

void MainWindow::beginFrame(const Display& display, std::span<const InputEvent> events) {
    if (!frameBegan_) frameBegan_ = std::chrono::steady_clock::now();
    if (std::exchange(themeScale_, display.scale) != display.scale) applyTheme(display.scale);
    if (bench_.fonts.refresh(display.scale)) ImGuiRenderer::reloadFonts();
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
    const bool keysAreFree = !ImGui::GetIO().WantTextInput && bench_.renaming == 0 &&
                             !bench_.dialogIsOpen() && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (!bench_.dialogIsOpen() && !ImGui::GetIO().WantTextInput && keyPressed(Key::Escape)) closePopups();

    // The panels go first, so that text being typed is applied before a click changes the selection.
    layOut(display);
    runPending();
    if (!bench_.editor.holdsPointer() && !ImGui::IsMouseDown(ImGuiMouseButton_Left))
        bench_.document().commit();
    for (const InputEvent& event : events)
        bench_.later([this, event, keysAreFree] { handle(event, keysAreFree); });
    runPending();

    if (visible) {
        viewport_.present(bench_, lastFrame_);
        drawStatusBar(bench_, statusArea_);
    }
    ImGui::Render();
}

void MainWindow::layOut(const Display& display) {
    const Vec2 size = display.size;
    Preferences& kept = bench_.preferences;
    const double top = drawMenuBar(bench_);
    const double bottom = std::max(top, size.y - scaled(28));
    const double left = scaled(48);
    const double right =
        std::max(left, size.x - std::round(std::min(kept.columnWidth * display.scale, 0.6 * size.x)));
    const double barBottom = std::min(bottom, top + scaled(40));
    const double split =
        top + std::round(kept.outlinerHeight == 0
                             ? 0.25 * (bottom - top)
                             : std::min(kept.outlinerHeight * display.scale, 0.7 * (bottom - top)));
    const double grip = scaled(5);
    viewportArea_ = {{left, barBottom}, {right, bottom}};
    statusArea_ = {{0, bottom}, size};

    drawToolStrip(bench_, {{0, top}, {left, bottom}});
    drawViewBar(bench_, {{left, top}, {right, barBottom}});
    const bool menuAsked =
        std::exchange(menuAsked_, outliner_.draw(bench_, {{right + grip, top}, {size.x, split}}));
    drawInspector(bench_, {{right + grip, split + grip}, {size.x, bottom}});
    if (const auto held = splitter("column split", {{right, top}, {right + grip, bottom}})) {
        kept.columnWidth = columnWidthRange.nearest((size.x - held->x) / display.scale);
    }
    if (const auto held = splitter("outliner split", {{right + grip, split}, {size.x, split + grip}})) {
        kept.outlinerHeight = std::max(72.0, (held->y - top) / display.scale);
    }
    viewport_.layOut(bench_, viewportArea_, display.scale);
    bench_.notices.draw(viewportArea_, bench_.fonts);
    drawContextMenu(bench_, menuAsked);
    bench_.dialogs.draw(bench_);
}

void MainWindow::handle(const InputEvent& event, bool keysAreFree) {
    if (viewport_.route(bench_, event)) menuAsked_ = true;
    if (const auto* keyed = event.as<InputEvent::Keyed>(); keyed != nullptr && keyed->down && keysAreFree) {
        pressKey({keyed->key, event.modifiers});
    }
    if (!keysAreFree) bench_.fonts.require(bench_.form.typedText());
    if (event.as<InputEvent::Focused>() != nullptr) {
        bench_.editor.workspace().evaluator.images.refresh();
        noticeChangeOnDisk(bench_);
    }

    if (const auto* dropped = event.as<InputEvent::Dropped>()) {
        if (bench_.dialogIsOpen() && bench_.dialogs.current()->yields())
            bench_.dialogs.current()->cancel(bench_);
        takeDropped(bench_, dropped->paths);
    }
    if (event.as<InputEvent::CloseAsked>() != nullptr) {
        bench_.dialogs.cancelAll(bench_);
        bench_.later([this] { quit(bench_); });
    }
}

void MainWindow::pressKey(const Keystroke& stroke) {
    const bool pullingControl = bench_.document().inGesture() && !bench_.editor.holdsPointer();
    if (pullingControl) {
        if (stroke.key != Key::Escape) return;
        bench_.document().cancel();
        releaseActiveControl();
    } else if (stroke.key == Key::Escape && !bench_.notices.empty() && !bench_.editor.busy()) {
        bench_.notices.clear();
    } else if (!bench_.editor.key(stroke)) {
        if (const Command* command = commandFor(stroke)) command->invoke(bench_);
    }
}

/// Where the interface catches errors, and shows them as notices.
void MainWindow::run(const Action& action) {
    try {
        action();
    } catch (const std::bad_alloc&) {
        bench_.notices.error("There is not enough memory for that.");
    } catch (const std::exception& failure) {
        bench_.notices.error(failure.what());
    }
}

void MainWindow::runPending() {
    const auto runOrRequeue = [this](const Action& action) {
        run([&] {
            try {
                action();
            } catch (const ShapePreviewPending&) {
                bench_.dialogs.whenFree(action);
            }
        });
    };
    while (true) {
        while (!bench_.pending.empty()) {
            for (const Action& action : std::exchange(bench_.pending, {})) runOrRequeue(action);
        }
        if (bench_.editor.isPreviewConfirmed() && !bench_.dialogIsOpen()) awaitShapePreview(bench_);
        const Action due = bench_.quitting ? Action() : bench_.dialogs.takeDue();
        if (!due) break;
        runOrRequeue(due);
    }
    if (bench_.renaming != bench_.selection().single()) bench_.renaming = 0;
}

}  // namespace ropewalk
