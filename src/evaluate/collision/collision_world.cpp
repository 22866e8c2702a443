#include "evaluate/collision/collision_world.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <vector>

namespace ropewalk {
namespace {

/// Of a solid, or of a part of its outline.
Bounds solidBounds(const Polygon& polygon, Bounds outline) {
    if (!polygon.isPrism()) return endlessAlong(polygon.plane, outline);
    outline.max.y = polygon.offset + polygon.height;
    return outline;
}

Bounds boundsOf(Vec3 a, Vec3 b) {
    return {glm::min(a, b), glm::max(a, b)};
}

}  // namespace

SolidSide::SolidSide(const Polygon& polygon, Vec2 from, Vec2 to)
    : origin_(polygon.toWorld(from)), capped_(polygon.isPrism()) {
    const Vec3 along = unitOr(polygon.toWorld(to) - origin_, unitX);
    axes_ = {along, normalOf(polygon.plane), glm::cross(along, normalOf(polygon.plane))};
    const double endless = std::numeric_limits<double>::infinity();
    extent_ = {{0, capped_ ? 0 : -endless}, {glm::distance(from, to), capped_ ? polygon.height : endless}};
}

ClosestPoint SolidSide::closestTo(Vec3 a, Vec3 b, const Rect& part) const {
    const Vec3 start = (a - origin_) * axes_;
    const Vec3 step = (b - a) * axes_;
    const auto offsetAt = [&](double share) {
        const Vec3 position = start + step * share;
        return Vec3(Vec2(position) - glm::clamp(Vec2(position), part.min, part.max), position.z);
    };
    // The squared distance has a slope that only rises, and is linear between the rectangle's borders.
    const auto slopeAt = [&](double share) { return glm::dot(offsetAt(share), step); };
    double low = 0;
    double high = 1;
    if (slopeAt(0) >= 0) high = 0;
    if (high > 0 && slopeAt(1) <= 0) low = 1;
    for (int border = 0; border < 4 && low < high; ++border) {
        const double share =
            ((border < 2 ? part.min : part.max)[border % 2] - start[border % 2]) / step[border % 2];
        if (share > low && share < high) (slopeAt(share) < 0 ? low : high) = share;
    }
    const double share =
        low < high ? low + (high - low) * slopeAt(low) / (slopeAt(low) - slopeAt(high)) : low;
    const Vec3 offset = offsetAt(share);
    return {share, glm::length(offset), axes_ * unitOr(offset, unitZ)};
}

CollisionWorld::CollisionWorld(const Scene& scene, ShapeCache& shapes) : ground_(scene.settings.ground) {
    std::vector<Bounds> solidBoxes;
    std::vector<Bounds> sideBoxes;
    for (const ObjectPtr& object : scene.objects) {
        if (!isSolid(*object)) continue;
        const Polygon& polygon = *object->as<Polygon>();
        solids_.push_back({polygon.plane,
                           solidBoxes.emplace_back(solidBounds(polygon, shapes.bounds(object))),
                           shapes.index(object)});
        forEachEdge(polygon.outline.vertices, [&](Vec2 from, Vec2 to) {
            sides_.emplace_back(polygon, from, to);
            sideBoxes.push_back(solidBounds(polygon, boundsOf(polygon.toWorld(from), polygon.toWorld(to))));
        });
    }
    solidTree_ = BoxTree<Vec3>(solidBoxes);
    sideTree_ = BoxTree<Vec3>(sideBoxes);
}

bool CollisionWorld::isInside(Vec3 point) const {
    bool buried = ground_ && point.y <= 0;
    solidTree_.overlapping({point, point},
                           [&](std::size_t solid) { buried = buried || solids_[solid].covers(point); });
    return buried;
}

bool CollisionWorld::isClear(Vec3 a, Vec3 b) const {
    bool clear = !isInside(a) && !isInside(b) && freeFraction(a, b - a, 0) == 1;
    const double hair = 1e-9 * glm::distance(a, b);
    forEachSideNear(boundsOf(a, b),
                    [&](const SolidSide& side) { clear = clear && side.closestTo(a, b).distance > hair; });
    return clear;
}

double CollisionWorld::clearance(Vec3 point, double most) const {
    forEachSideNear(Bounds{point, point}.grown(most), [&](const SolidSide& side) {
        most = std::min(most, side.closestTo(point, point).distance);
    });
    forEachLevelNear(point, most, [&](double distance, Vec3 /*normal*/) { most = std::min(most, distance); });
    return most;
}

void CollisionWorld::forEachLevelNear(Vec3 point, double reach,
                                      const std::function<void(double, Vec3)>& visit) const {
    if (ground_ && point.y <= reach) visit(point.y, unitY);
    solidTree_.overlapping({point - unitY * reach, point + unitY * reach}, [&](std::size_t index) {
        const Solid& solid = solids_[index];
        if (solid.plane != Plane::XZ || !solid.covers(point)) return;
        point.y > solid.box.centre().y ? visit(point.y - solid.box.max.y, unitY)
                                       : visit(solid.box.min.y - point.y, -unitY);
    });
}

double CollisionWorld::freeFraction(Vec3 point, Vec3 step, double skin) const {
    double share = 1;
    const auto shareBefore = [&](double distance) {
        return std::max(0.0, distance - skin) / std::abs(step.y);
    };
    if (ground_ && step.y < 0) share = std::min(share, shareBefore(point.y));
    solidTree_.overlapping(boundsOf(point, point + step).grown(skin), [&](std::size_t index) {
        const Solid& solid = solids_[index];
        const double distance = step.y < 0 ? point.y - solid.box.max.y : solid.box.min.y - point.y;
        if (solid.plane != Plane::XZ || distance < 0 || !(shareBefore(distance) < share)) return;
        if (solid.covers(point + step * std::min(1.0, distance / std::abs(step.y))))
            share = shareBefore(distance);
    });
    return share;
}

}  // namespace ropewalk
