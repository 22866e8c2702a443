#include "base/limits.h"
#include "editor/edits/moving/stand_off.h"
#include "editor/picking/picking.h"
#include "editor/picking/placement.h"
#include "editor/picking/surfaces.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

class SpacePlacer {
public:
    SpacePlacer(Workspace& workspace, const Pointer& pointer, const PlacementSpace& target)
        : workspace_(workspace),
          camera_(workspace.camera),
          pointer_(pointer),
          target_(target),
          moving_(target.movingSelection ? workspace.selection() : Selection()),
          snaps_(snaps(workspace, pointer)),
          constrained_(target.anchor && pointer.modifiers.shift) {}

    std::optional<Placement> run() const {
        // A new point takes hold of what is there even without snapping, unless Ctrl frees it.
        const bool holds =
            !constrained_ && (snaps_ || (!workspace_.snapping.enabled && !target_.movingSelection));
        if (auto held = holds ? onPoint() : std::nullopt) return held;
        if (auto held = holds ? onRope() : std::nullopt) return held;
        if (const auto feature =
                snaps_ && !constrained_ ? featureNear(workspace_, pointer_.pixel, moving_) : std::nullopt)
            return standing(feature->hit, feature->vertex ? Placement::Snap::Vertex : Placement::Snap::Edge);
        const std::optional<SurfaceHit> hit = surfaceUnder(workspace_, pointer_.pixel, moving_);
        const auto raised = camera_.ray(pointer_.pixel).hit(Plane::XZ, planeOffset());
        const bool underPlane = hit && raised && camera_.workPlane() == Plane::XZ && planeOffset() != 0 &&
                                !target_.movingSelection &&
                                glm::dot(hit->position - *raised, camera_.forward()) > 0;
        return hit && !underPlane ? onSurface(*hit) : onWorkPlane();
    }

private:
    double planeOffset() const {
        if (target_.movingSelection) return offsetIn(camera_.workPlane(), *target_.anchor);
        return camera_.workPlane() == Plane::XZ ? workspace_.drawing.placementHeight : 0;
    }

    std::optional<Placement> onPoint() const {
        const auto still = [&](const Object& object) {
            return workspace_.scene().isVisible(object) && !moving_.hasWhole(object.id);
        };
        const auto hit = pickPoint(workspace_, pointer_.pixel, still, moving_);
        return hit ? std::optional(Placement{hit->position, Placement::Snap::Vertex}) : std::nullopt;
    }

    /// On the true curve of a rope that leaves the work plane.
    std::optional<Placement> onRope() const {
        if (snaps_ ? !workspace_.snapping.edges : camera_.view() != View::Perspective) return {};
        const auto hit = pickSegment(workspace_, pointer_.pixel, [&](const Object& object) {
            return object.as<Rope>() != nullptr && !moving_.has(object.id) && !isDraped(object);
        });
        const auto inPlane = [&](Vec3 end) { return offsetIn(camera_.workPlane(), end) == planeOffset(); };
        if (!hit || (inPlane(hit->segment.first) && inPlane(hit->segment.second)) ||
            isBehindModel(workspace_, hit->position))
            return {};
        // Without snapping the pointer must be on the rope, and not merely near it.
        const double reach =
            std::max(3.0, hit->object->as<Rope>()->stroke.width / 2 / camera_.metresPerPixel(hit->position));
        if (!snaps_ &&
            glm::distance(camera_.project(hit->position).value_or(Vec2(0)), pointer_.pixel) > reach)
            return {};
        return Placement{roundedTo(hit->position, camera_.metresPerPixel(hit->position) / 100),
                         Placement::Snap::Rope};
    }

    Placement standing(const SurfaceHit& hit, Placement::Snap snap) const {
        const CollisionWorld& world = workspace_.evaluated().collisionWorld();
        return {target_.rope != nullptr ? standingOff(world, hit, *target_.rope) : hit.position, snap,
                hit.normal};
    }

    Vec3 settled(Vec3 point) const {
        const double step = workspace_.snapStep();
        if (snaps_ && workspace_.snapping.grid)
            return roundedTo(glm::round(point / step) * step, step * 1e-9);
        return workspace_.units().rounded(point, camera_.metresPerPixel(point));
    }

    /// The two coordinates along the surface are rounded or snapped, and the third follows from it.
    std::optional<Placement> onSurface(SurfaceHit hit) const {
        const Vec3 size = glm::abs(hit.normal);
        const int axis = size.y >= std::max(size.x, size.z) ? 1 : size.x >= size.z ? 0 : 2;
        Placement aimed{settled(hit.position),
                        snaps_ && workspace_.snapping.grid ? Placement::Snap::Grid : Placement::Snap::None};
        if (axis == 1) {
            const PlacementPlane level{Plane::XZ, hit.position.y, target_.anchor, target_.movingSelection};
            aimed = placeOnPlane(workspace_, pointer_, level).value_or(aimed);
        } else if (constrained_) {
            // On a wall, Shift keeps the step level or upright.
            const Vec3 step = glm::abs(hit.position - *target_.anchor);
            const int held = step.y > std::hypot(step.x, step.z) ? 2 - axis : 1;
            aimed.position[held] =
                (*target_.anchor)[held] -
                (target_.rope != nullptr ? standOffOf(*target_.rope, hit.normal) * hit.normal[held] : 0);
        }
        Vec3 point = aimed.position;
        point[axis] -= glm::dot(point - hit.position, hit.normal) / hit.normal[axis];
        Vec3 outward(0);
        outward[axis] = std::copysign(1, hit.normal[axis]);
        const double reach = glm::distance(point, hit.position) + 1e-3;
        const auto again = workspace_.evaluated().collisionWorld().castRay(
            {point + outward * reach, -outward},
            [&](const Object& object) { return object.id == hit.object->id; });
        if (again && again->distance <= 2 * reach) {
            hit = *again;
            point[axis] = hit.position[axis];
        }
        if (hit.object->as<Polygon>() == nullptr || axis != 1)
            point[axis] = roundedTo(point[axis], MeshCollider::roundingAt(point));
        hit.position = point;
        return standing(hit, aimed.snap);
    }

    std::optional<Placement> onWorkPlane() const {
        if (camera_.view() == View::Side) {
            Vec3 point = settled(camera_.ray(pointer_.pixel).origin);
            point.x = target_.anchor.value_or(Vec3(0)).x;
            return largestCoordinate(point) > limits::coordinate ? std::nullopt
                                                                 : std::optional(Placement{point});
        }
        const bool onGround = camera_.view() == View::Perspective && workspace_.scene().settings.ground &&
                              (target_.movingSelection || planeOffset() == 0);
        auto placed = placeOnPlane(
            workspace_, pointer_,
            {camera_.workPlane(), onGround ? 0 : planeOffset(), target_.anchor, target_.movingSelection});
        if (placed && onGround && target_.rope != nullptr)
            placed->position.y = standOffOf(*target_.rope, unitY);
        return placed;
    }

    Workspace& workspace_;
    const Camera& camera_;
    const Pointer& pointer_;
    const PlacementSpace& target_;
    Selection moving_;
    bool snaps_;
    bool constrained_;
};

}  // namespace

std::optional<Placement> placeInSpace(Workspace& workspace, const Pointer& pointer,
                                      const PlacementSpace& target) {
    return SpacePlacer(workspace, pointer, target).run();
}

Vec3 restedOnSolid(Workspace& workspace, const Pointer& pointer, const Rope& rope, Vec3 point, ObjectId own) {
    const bool freed = pointer.modifiers.control && workspace.snapping.enabled;
    if (!rope.isArc() || rope.path.focal < 0 || workspace.camera.view() != View::Front || freed) return point;
    const double reach = rope.ball.radius + grabRadius * workspace.camera.metresPerPixel(point);
    const Vec3 rested =
        restingPosition(workspace.evaluated().collisionWorld(), point, rope.ball.radius, reach, own);
    return rested.z == point.z ? rested : point;
}

std::optional<Placement> placeOnFloor(Workspace& workspace, const Pointer& pointer) {
    const Plane plane = workspace.camera.workPlane();
    std::optional<SurfaceHit> floor =
        plane == Plane::XZ ? floorUnder(workspace, pointer.pixel) : std::nullopt;
    if (!floor) return placeOnPlane(workspace, pointer, {plane});
    const double precision = floor->normal.y > 0.999999 ? MeshCollider::roundingAt(floor->position)
                                                        : workspace.camera.metresPerPixel(floor->position);
    std::optional<Placement> placed =
        placeOnPlane(workspace, pointer, {plane, roundedTo(floor->position.y, precision)});
    if (placed) placed->normal = unitY;
    return placed;
}

}  // namespace ropewalk
