#include "app/application.h"

#include "app/window.h"

namespace ropewalk {

void runEditor(const std::optional<Path>& scene) {
    Window window;
    MainWindow contents(scene);
    window.connectClipboard();
    contents.step(window.display(), {});
    while (!contents.finished()) {
        window.setTitle(contents.title());
        if (window.canDraw()) {
            contents.draw(window.display());
            window.present();
        }
        // Input that piled up during a slow frame is all dealt with before the next one is drawn.
        EventQueue& events = window.waitForEvents(contents.secondsToNextFrame());
        do {
            contents.step(window.display(), events.takeStep());
        } while (!events.empty() && !contents.finished());
    }
}

}  // namespace ropewalk
