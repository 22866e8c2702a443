#include <fmt/format.h>

#include "editor/edits/edits.h"
#include "editor/overlays/selected_throw.h"
#include "editor/tools/handles/handles.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

/// The arrow is the velocity times this many seconds. A throw that spans the view gets one of 160 pixels, or
/// in perspective one that reaches well past the gizmo.
double arrowSeconds(const Camera& camera, const Ballistic& launch) {
    const double pixel = camera.metresPerPixel(launch.start);
    const double length = camera.view() == View::Perspective ? 270 : 160;
    return length * pixel / std::sqrt(launch.gravity * pixel * camera.size().x);
}

/// A flat view moves the tip across the screen. In perspective it stays in the arc's own upright plane.
std::optional<Vec3> tipUnder(const Camera& camera, Vec2 pixel, Vec3 tip, Vec3 heading) {
    const Vec3 normal = camera.view() == View::Perspective ? glm::cross(heading, unitY) : camera.forward();
    const Ray ray = camera.ray(pixel);
    const double slope = glm::dot(ray.direction, normal);
    const double distance = glm::dot(tip - ray.origin, normal) / slope;
    return std::abs(slope) > 0.02 && distance > ray.start() ? std::optional(ray.at(distance)) : std::nullopt;
}

}  // namespace

void addLaunchHandle(Workspace& workspace, std::vector<Handle>& handles) {
    const Flight* flight = selectedThrow(workspace);
    if (flight == nullptr) return;
    const Ballistic launch = flight->curve.path;
    const double seconds = arrowSeconds(workspace.camera, launch);
    const Vec3 tip = launch.start + launch.velocity * seconds;
    const std::optional<Vec2> from = workspace.camera.project(launch.start);
    const std::optional<Vec2> to = workspace.camera.project(tip);
    // A tiny arrow would hide the start.
    if (!from || !to || glm::distance(*from, *to) < 2.5 * grabRadius) return;
    const auto drag =
        [=, &workspace, scene = workspace.document.snapshot(), id = workspace.selection().single(),
         span = flight->span, heading = flight->curve.parabola.heading()](
            const Camera& camera, const Pointer& pointer, Overlay& feedback) -> std::optional<Scene> {
        const std::optional<Vec3> moved = tipUnder(camera, pointer.pixel, tip, heading);
        if (!moved) return {};
        const Vec3 arrow = *moved - launch.start;
        const Launch aimed{pointer.modifiers.shift ? unitOr(arrow, unitY) * glm::length(launch.velocity)
                                                   : arrow / seconds};
        Object arc = *scene->find(id);
        if (!setLaunch(arc, span, aimed.velocity, workspace.evaluated().collisionWorld(), launch.gravity))
            return {};
        // A figure that is held would pull the arc away from the arrow.
        workspace.document.aim.reset();
        const Units units = workspace.units();
        feedback.labels.push_back(
            {*moved,
             fmt::format("{} {} at {:.0f}°", roundedToDigits(units.shown(aimed.speed()), 3),
                         units.unitFor("m/s"), aimed.angle() / degree),
             palette::handle,
             {-14, -14}});
        return withChanged(*scene, id, [&](Object& object) { object = arc; });
    };
    const auto angle = static_cast<float>(std::atan2(to->x - from->x, from->y - to->y));
    handles.push_back(
        {.marker = {tip, palette::selection, Overlay::Shape::Triangle, 8,
                    angle < 0 ? angle + static_cast<float>(2 * pi) : angle},
         .stem = launch.start,
         .hint = "Drag to set the launch velocity, and see where it lands · Shift keeps the speed",
         .label = "Aim the Launch",
         .drag = drag});
}

}  // namespace ropewalk
