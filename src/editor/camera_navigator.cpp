#include "editor/camera_navigator.h"

#include <cmath>

#include "editor/picking/surfaces.h"
#include "editor/tools/tool.h"

namespace ropewalk {
namespace {

constexpr double zoomPerNotch = 1.2;

}  // namespace

void CameraNavigator::press(Button button, Vec2 pixel) {
    if (held_) return;
    const std::optional<Vec3> surface = surfaceAt(pixel);
    if (surface) camera().focusOn(*surface);
    held_ = {button, pixel, pixel, surface.value_or(camera().target())};
}

bool CameraNavigator::drag(const Pointer& pointer) {
    held_->moved = held_->moved || glm::distance(pointer.pixel, held_->pressed) >= dragThreshold;
    if (!held_->moved) return false;
    const Vec2 step = pointer.pixel - std::exchange(held_->last, pointer.pixel);
    if (held_->button == Button::Right && !pointer.modifiers.shift && camera().view() == View::Perspective) {
        camera().orbit(step, held_->pivot);
    } else {
        camera().pan(step);
    }
    return true;
}

bool CameraNavigator::release(Button button) {
    if (!held_ || held_->button != button) return false;
    const bool clicked = !held_->moved;
    held_.reset();
    return clicked;
}

std::optional<Vec3> CameraNavigator::surfaceAt(Vec2 pixel) {
    const std::optional<SurfaceHit> hit = surfaceUnder(workspace_, pixel);
    if (hit && (camera().view() == View::Perspective || isModel(*hit->object))) return hit->position;
    if (camera().view() != View::Perspective) return {};
    // Ground near the horizon would fling the view about.
    const std::optional<Vec3> ground = camera().ray(pixel).hit(Plane::XZ, 0);
    const double remoteness =
        ground ? camera().metresPerPixel(*ground) / camera().metresPerPixel(camera().target()) : 0;
    return remoteness > 0.3 && remoteness < 3 && workspace_.scene().settings.ground ? ground : std::nullopt;
}

void CameraNavigator::scroll(Vec2 notches, const Pointer& pointer) {
    constexpr double pixelsPerNotch = 40;
    // Fingers on a trackpad always stray a little along the other axis.
    const bool sideways = std::abs(notches.x) > std::abs(notches.y);
    const bool orbits = pointer.modifiers.alt && camera().view() == View::Perspective;
    const std::optional<Vec3> surface = surfaceAt(pointer.pixel);
    if (orbits) {
        camera().orbit(notches * pixelsPerNotch / 2.0, camera().target());
    } else if (pointer.modifiers.shift || pointer.modifiers.alt || sideways) {
        if (surface) camera().focusOn(*surface);
        camera().pan(notches * pixelsPerNotch);
    } else {
        camera().zoom(pointer.pixel, std::pow(zoomPerNotch, notches.y), surface);
    }
}

void CameraNavigator::zoom(double notches, Vec2 pixel) {
    camera().zoom(pixel, std::pow(zoomPerNotch, notches), surfaceAt(pixel));
}

}  // namespace ropewalk
