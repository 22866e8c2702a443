#include "editor/picking/knots.h"

#include "editor/picking/picking.h"
#include "editor/picking/surfaces.h"
#include "geometry/curves/measured_line.h"
#include "geometry/rounding.h"
#include "scene/ties/tie_graph.h"

namespace ropewalk {
namespace {

/// How near to a rope's centre line the pointer must be to tie to it, in pixels.
constexpr double tyingReach = 6;

Placement knotAt(const Object& host, Vec3 position, double along) {
    return {position, Placement::Snap::Rope, {}, Boxed<Tie>({{host.id}, along})};
}

}  // namespace

std::optional<Placement> knotNear(Workspace& workspace, const ObjectPtr& host, Vec2 pixel, double reach) {
    const CentreLine& centre = workspace.evaluate(host).sweep()->line;
    if (centre.segmentCount() == 0) return {};
    const MeasuredLine line(centre);
    const Projector project(workspace.camera);
    std::optional<double> distance;
    for (std::size_t i = 0; i + 1 < line.points().size(); ++i) {
        const std::optional<Vec2> from = project(line.points()[i]);
        const std::optional<Vec2> to = project(line.points()[i + 1]);
        if (!from || !to || distanceToSegment(pixel, *from, *to) > reach) continue;
        reach = distanceToSegment(pixel, *from, *to);
        // In perspective, the nearer half of a segment looks longer.
        const double seen = nearestOnSegment(pixel, *from, *to);
        const double atFrom = seen * workspace.camera.metresPerPixel(line.points()[i]);
        const double atTo = (1 - seen) * workspace.camera.metresPerPixel(line.points()[i + 1]);
        distance = std::lerp(line.distanceTo(i), line.distanceTo(i + 1), atFrom / (atFrom + atTo));
    }
    if (!distance) return {};
    const double precision = workspace.camera.metresPerPixel(line.at(*distance)) / line.length();
    const double along =
        std::clamp(roundedTo(*distance / line.length(), std::min(precision, 0.01)), 0.0, 1.0);
    return knotAt(*host, roundedTo(line.atShare(along), 1e-6 * std::min(line.length(), 1.0)), along);
}

std::optional<Placement> placeKnot(Workspace& workspace, const Pointer& pointer, const Object* owner,
                                   std::optional<Placement> usual) {
    if (pointer.modifiers.control || pointer.modifiers.shift) return usual;
    const Scene& scene = workspace.scene();
    const std::optional<PickResult> hit = pickSegment(workspace, pointer.pixel, [&](const Object& object) {
        if (object.as<Rope>() == nullptr || isArc(object) || !scene.isVisible(object)) return false;
        // Only simulated ropes can be tied in a loop.
        return owner == nullptr ||
               (object.id != owner->id && ((isSimulated(object) && isSimulated(*owner)) ||
                                           !withHosts(scene, object).contains(owner->id)));
    });
    if (!hit || isBehindModel(workspace, hit->position)) return usual;
    // A point that has snapped to the rope already, as to its end or to the grid, keeps its place.
    const CentreLine& centre = workspace.evaluate(hit->object).sweep()->line;
    if (usual && usual->snap != Placement::Snap::None && usual->snap != Placement::Snap::Rope &&
        centre.segmentCount() > 0) {
        const MeasuredLine line(centre);
        const double along = roundedTo(line.nearestShare(usual->position), 1e-9);
        if (glm::distance(line.atShare(along), usual->position) < 1e-6)
            return knotAt(*hit->object, usual->position, along);
        if (usual->snap == Placement::Snap::Vertex) return usual;
    }
    std::optional<Placement> knot = knotNear(workspace, hit->object, pointer.pixel, tyingReach);
    return knot ? knot : usual;
}

}  // namespace ropewalk
