#include "app/application.h"

#include <utility>

#include "app/window.h"
#include "base/tasks/background_task.h"

namespace ropewalk {

void runEditor(const std::optional<Path>& scene) {
    Preferences preferences = Preferences::load(configFolder() / "preferences.json");
    Window window(preferences.windowSize);
    MainWindow contents(scene, std::move(preferences), Window::clipboard(), stateFolder());
    contents.services().systemFileDialog = systemFileDialog();
    window.connectClipboard();
    const auto draw = [&] {
        if (!window.canDraw()) return;
        contents.compose(window.display());
        contents.draw();
        window.present(contents.pointerShape());
    };
    contents.step(window.display(), {});
    while (!contents.finished()) {
        contents.advance(Window::seconds());
        window.setTitle(contents.title());
        draw();
        // Input that piled up during a slow frame is all dealt with before the next one is drawn.
        EventQueue& events =
            window.waitForEvents(contents.secondsToNextFrame(), draw, contents.fileWatcher());
        do {
            contents.step(window.display(), events.takeStep());
        } while (!events.empty() && !contents.finished());
    }
    contents.rememberLayout();
    // Cancelled work may take a moment to stop and may still use OpenGL, so the window is only hidden.
    window.hide();
    waitForBackgroundThreads();
}

}  // namespace ropewalk
