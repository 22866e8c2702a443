#pragma once

#include <array>
#include <cmath>
#include <ctime>
#include <optional>
#include <span>
#include <utility>

#include "app/window.h"
#include "bench/comparison.h"
#include "render/offscreen.h"
#include "scene/file/scene_file.h"
#include "support/sandbox.h"
#include "ui/shell/main_window.h"

namespace ropewalk {

inline double threadSeconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

/// The whole interface on a scene, with made-up events.
class Rig {
public:
    /// Without `window` it draws off screen.
    explicit Rig(const Scene& scene, View view = View::Top, Window* window = nullptr) : shownIn_(window) {
        if (window == nullptr) context_.emplace();
        saveScene(scene, box_ / "scene.json");
        window_.emplace(box_ / "scene.json", Preferences(), Clipboard(), box_ / "state");
        do frame({});
        while (window_->services().dialogs.isOpen() || window_->validator().running());
        editor().camera().setView(view);
        editor().frameSelection();
    }

    Editor& editor() { return window_->editor(); }

    /// Takes hold of what is at a place, and swings it to and fro. Counts as "time" this thread's for each
    /// event: until Dear ImGui's draw lists and the viewport's buffers are complete.
    void drag(benchmark::State& state, Vec3 place, bool drawing) {
        const Vec2 viewportCorner(48, 70);
        const Vec2 start = editor().camera().project(place).value() + viewportCorner;
        send(InputEvent::Moved{start});
        send(InputEvent::Clicked{Button::Left, true});
        double step = 0;
        const auto move = [&] {
            step += 0.1;
            send(InputEvent::Moved{start + Vec2(std::cos(step), std::sin(step)) * 20.0});
            if (!drawing) return;
            window_->draw();
            Renderer::finish();
        };
        move();
        if (!editor().document().inGesture()) throw Error("the drag has taken hold of nothing");
        const double began = threadSeconds();
        while (state.KeepRunning()) move();
        if (!drawing)
            state.counters["time"] = (threadSeconds() - began) / static_cast<double>(state.iterations());
    }

    /// Shows whole frames in the window while the view turns, so that each needs a new shadow map.
    void orbit(benchmark::State& state) {
        const auto drawOne = [&] {
            editor().camera().orbit({0.1, 0}, editor().camera().target());
            frame({});
            window_->draw();
            shownIn_->present(PointerShape::Arrow);
            Renderer::finish();
        };
        // The first frames compile shaders and upload textures.
        do drawOne();
        while (window_->secondsToNextFrame());
        while (state.KeepRunning()) drawOne();
    }

private:
    void frame(std::span<const InputEvent> events) {
        window_->step(display_, events);
        window_->advance(seconds_ += 1.0 / 60);
        window_->compose(display_);
    }
    void send(decltype(InputEvent::what) what) {
        frame(std::array{InputEvent{std::move(what), {}, seconds_}});
    }

    Sandbox box_;
    Window* shownIn_;
    std::optional<SurfacelessContext> context_;
    std::optional<MainWindow> window_;
    Display display_{{1440, 900}};
    double seconds_ = 0;
};

}  // namespace ropewalk
