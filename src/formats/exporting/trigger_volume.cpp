#include "formats/exporting/trigger_volume.h"

#include "base/text.h"
#include "geometry/regions/convex_pieces.h"
#include "geometry/regions/vertical_pieces.h"

namespace ropewalk {
namespace {

/// The gap in metres that keeps a trigger from reporting the floor, with each of Godot's physics engines.
constexpr double floorGap = 0.05;

/// The part of a convex ring that is on the left of a line.
Ring clippedToLeft(const Ring& ring, Vec2 from, Vec2 to) {
    Ring part;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 next = ring[(i + 1) % ring.size()];
        const double side = cross(to - from, ring[i] - from);
        const double nextSide = cross(to - from, next - from);
        if (side >= 0) part.push_back(ring[i]);
        if (side * nextSide < 0) part.push_back(ring[i] + (next - ring[i]) * (side / (side - nextSide)));
    }
    return part;
}

/// Any solid in a plane that `counts`, and that is at most `margin` from a box, as seen in that plane.
const Collider* solidNearBox(const EvaluatedObject& zone, Plane plane, const Bounds& box, double margin,
                             const std::function<bool(const Collider&)>& counts) {
    const Rect flat{toPlane(plane, box.min), toPlane(plane, box.max)};
    const Rings rings{cornersOf(flat)};
    return zone.scene.collisionWorld().solidNear(plane, LazyRingQueries(rings, flat), margin, counts);
}

bool anySolid(const Collider& /*solid*/) {
    return true;
}

/// The highest face of a model or a solid rope that is under a zone on the ground, and within `floorGap` of
/// it.
std::optional<double> meshFloorOf(const EvaluatedObject& zone) {
    const double offset = zone.area()->offset;
    const Bounds slab = zone.pointBounds().grown(floorGap);
    std::optional<double> highest;
    zone.scene.collisionWorld().forEachColliderIn(slab, [&](const Collider& solid) {
        if (solid.soup() == nullptr || !solid.isSolid()) return;
        solid.forEachFace(slab, [&](const Face& face) {
            Bounds box;
            for (const Vec3 corner : face.corners) box.add(corner);
            if (box.overlaps(slab) && std::abs(face.normal().y) > 0.5)
                highest = std::max(highest, std::optional(std::min(box.max.y, offset + floorGap)));
        });
    });
    return highest;
}

/// Where the trigger of a zone on the ground begins: clear of the highest solid that the zone stands on.
double triggerBottom(const EvaluatedObject& zone) {
    const double offset = zone.area()->offset;
    const bool onUpright =
        solidNearBox(zone, Plane::XY, zone.bounds().grown(floorGap / 2), 0, anySolid) != nullptr;
    double bottom = onUpright ? offset + floorGap : offset;
    if (const std::optional<double> floor = meshFloorOf(zone)) bottom = std::max(bottom, *floor + floorGap);
    const auto isHigherFloor = [&](const Collider& solid) {
        return solid.bounds().max.y <= offset + floorGap && solid.bounds().max.y + floorGap > bottom;
    };
    while (const Collider* floor =
               zone.scene.collisionWorld().solidNear(Plane::XZ, *zone.index(), floorGap, isHigherFloor))
        bottom = floor->bounds().max.y + floorGap;
    return bottom;
}

/// The prism that holds the whole trigger of a zone on the ground, or null.
const Collider* prismAround(const EvaluatedObject& zone) {
    Bounds box = zone.pointBounds();
    box.max.y += zone.area()->thickness;
    const CollisionWorld& world = zone.scene.collisionWorld();
    const Collider* prism = world.solidNear(Plane::XZ, *zone.index(), 0, [&](const Collider& solid) {
        return solid.bounds().min.y <= box.min.y && solid.bounds().max.y >= box.max.y;
    });
    if (prism == nullptr) return nullptr;
    // Any side nearby may be that of a hole.
    bool nearSide = false;
    world.forEachSideNear(box, [&](const SolidSide& /*side*/) { nearSide = true; });
    return nearSide ? nullptr : prism;
}

/// Whether an upright zone has a solid under its lowest point, or an upright one along its underside.
bool standsOnSolid(const EvaluatedObject& zone) {
    Bounds box = zone.bounds();
    box.max.z += zone.area()->thickness;
    const auto isFloor = [&](const Collider& solid) {
        return std::abs(solid.bounds().max.y - box.min.y) < floorGap;
    };
    if (solidNearBox(zone, Plane::XZ, box, floorGap, isFloor) != nullptr) return true;
    // A strip under each edge that faces down.
    Rings strips;
    const Fill& fill = zone.fill();
    const Vec2 down(0, -floorGap / 2);
    fill.forEachBoundaryEdge([&](VertexId start, VertexId end) {
        const Vec2 from = fill.points[start];
        const Vec2 to = fill.points[end];
        if (from.x < to.x) strips.push_back({from + down, to + down, to, from});
    });
    const LazyRingQueries underside(strips, {Vec2(box.min) + down, Vec2(box.max)});
    return zone.scene.collisionWorld().solidNear(Plane::XY, underside, 0, anySolid) != nullptr;
}

/// The convex pieces of an upright zone whose whole underside is raised, so that it clears a slope too.
Rings raisedPieces(const EvaluatedObject& zone, std::size_t mostVertices) {
    const Vec2 rise(0, std::min(floorGap, zone.bounds().size().y / 2));
    Rings pieces = verticalPieces(zone.fill(), mostVertices);
    for (Ring& piece : pieces) {
        forEachEdge(Rings{piece}, [&](Vec2 from, Vec2 to) {
            if (from.x < to.x) piece = clippedToLeft(piece, from + rise, to + rise);
        });
    }
    return pieces;
}

}  // namespace

TriggerVolume triggerVolumeOf(const ExportJob& job, const EvaluatedObject& zone, std::size_t mostVertices) {
    const Area area = *zone.area();
    const double top = area.offset + area.thickness;
    if (area.plane == Plane::XY) {
        if (!standsOnSolid(zone))
            return {largeConvexPieces(zone.fill(), mostVertices), area.offset, top, area.boxOrCircle()};
        TriggerVolume raised{raisedPieces(zone, mostVertices), area.offset, top};
        if (area.rectangle && area.rectangle->leastTurned().angle == 0) {
            const Vec2 rise(0, std::min(floorGap, zone.bounds().size().y / 2));
            raised.box = boxBetween({}, Vec2(zone.bounds().min) + rise, Vec2(zone.bounds().max));
        }
        return raised;
    }
    if (const Collider* prism = prismAround(zone)) {
        job.warn(
            *zone.object,
            fmt::format("is buried in {}, so nothing can enter it; set its offset to {:g} to stand it on top",
                        inQuotes(prism->object()->name), prism->bounds().max.y));
    }
    const double bottom = triggerBottom(zone);
    return {largeConvexPieces(zone.fill(), mostVertices), bottom,
            std::max(top, bottom + std::min(area.thickness, floorGap)), area.boxOrCircle()};
}

}  // namespace ropewalk
