#include "formats/exporting/collision_shapes.h"

#include "base/text.h"
#include "geometry/regions/convex_pieces.h"
#include "geometry/regions/vertical_pieces.h"
#include "scene/points.h"

namespace ropewalk {
namespace {

/// The gap in metres that keeps a trigger from reporting the floor, with each of Godot's physics engines.
constexpr double floorGap = 0.05;

/// Extrudes a fill along its plane's normal, from one offset to a greater one.
CollisionShape extruded(const Fill& fill, Plane plane, double from, double to, bool convex) {
    CollisionShape shape{convex};
    for (const double offset : {from, to}) {
        for (Vec2 point : fill.points) shape.positions.push_back(fromPlane(plane, point, offset));
    }
    const auto far = static_cast<VertexId>(fill.points.size());
    // Counter-clockwise in (x, y) faces along the normal, but in (x, z) it faces against it.
    const auto add = [&](VertexId a, VertexId b, VertexId c) {
        shape.triangles.push_back(plane == Plane::XY ? Triangle{a, b, c} : Triangle{a, c, b});
    };
    for (const auto& [a, b, c] : fill.triangles) {
        add(a, c, b);
        add(a + far, b + far, c + far);
    }
    for (HalfEdge edge = 0; edge < fill.twins.size(); ++edge) {
        if (fill.twins[edge] != noTwin) continue;
        const VertexId a = fill.start(edge);
        const VertexId b = fill.start(nextInTriangle(edge));
        add(a, b, b + far);
        add(a, b + far, a + far);
    }
    return shape;
}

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

/// Any solid in a plane that `counts`, and that is at most `margin` from the outline of a box in that plane.
const Collider* solidNearBox(const EvaluatedObject& zone, Plane plane, const Bounds& box, double margin,
                             const std::function<bool(const Collider&)>& counts) {
    const Rect flat{toPlane(plane, box.min), toPlane(plane, box.max)};
    const Rings rings{cornersOf(flat)};
    return zone.scene.collisionWorld().solidNear(plane, LazyRingQueries(rings, flat), margin, counts);
}

bool anySolid(const Collider& /*solid*/) {
    return true;
}

/// Where the trigger of a zone on the ground begins: clear of the highest solid that the zone stands on.
double triggerBottom(const EvaluatedObject& zone) {
    const double offset = zone.area()->offset;
    const bool onUpright =
        solidNearBox(zone, Plane::XY, zone.bounds().grown(floorGap / 2), 0, anySolid) != nullptr;
    double bottom = onUpright ? offset + floorGap : offset;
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
    Bounds box = zone.bounds();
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
    for (HalfEdge edge = 0; edge < fill.twins.size(); ++edge) {
        const Vec2 from = fill.startPoint(edge);
        const Vec2 to = fill.startPoint(nextInTriangle(edge));
        if (fill.twins[edge] == noTwin && from.x < to.x) strips.push_back({from + down, to + down, to, from});
    }
    const LazyRingQueries underside(strips, {Vec2(box.min) + down, Vec2(box.max)});
    return zone.scene.collisionWorld().solidNear(Plane::XY, underside, 0, anySolid) != nullptr;
}

/// The convex pieces of an upright zone whose whole underside is raised, so that it clears a slope too.
Rings raisedPieces(const EvaluatedObject& zone) {
    const Vec2 rise(0, std::min(floorGap, zone.bounds().size().y / 2));
    Rings pieces = verticalPieces(zone.fill(), mostEngineVertices);
    for (Ring& piece : pieces) {
        forEachEdge(Rings{piece}, [&](Vec2 from, Vec2 to) {
            if (from.x < to.x) piece = clippedToLeft(piece, from + rise, to + rise);
        });
    }
    return pieces;
}

}  // namespace

CollisionShapes::CollisionShapes(const ExportJob& job) : job_(job) {
    for (const ObjectPtr& object : job.scene.scene.objects) level_.add(pointBounds(object->shape));
}

std::vector<CollisionShape> CollisionShapes::of(const EvaluatedObject& item) const {
    const std::optional<Area> area = item.area();
    if (!area) return {};
    double from = area->offset;
    double to = area->offset + area->thickness;
    if (area->solid) {
        // An upright solid has no end along Z, so its collider reaches past everything else.
        if (!area->isPrism()) {
            from = level_.min.z - area->thickness;
            to = level_.max.z + area->thickness;
        }
        const bool convex = item.fill().points.size() <= mostEngineVertices &&
                            largeConvexPieces(item.fill(), mostEngineVertices).size() == 1;
        return {extruded(item.fill(), area->plane, from, to, convex)};
    }
    const bool raised = area->plane == Plane::XY && standsOnSolid(item);
    Rings pieces = raised ? raisedPieces(item) : largeConvexPieces(item.fill(), mostEngineVertices);
    if (area->plane == Plane::XZ) {
        from = triggerBottom(item);
        to = std::max(to, from + std::min(area->thickness, floorGap));
        if (const Collider* prism = prismAround(item)) {
            job_.warn(
                *item.object,
                fmt::format(
                    "is buried in {}, so nothing can enter it; set its offset to {:g} to stand it on top",
                    inQuotes(prism->object()->name), prism->bounds().max.y));
        }
    }
    std::vector<CollisionShape> shapes;
    for (Ring& piece : pieces) {
        const Fill fill = fillRings({std::move(piece)});
        if (!fill.triangles.empty()) shapes.push_back(extruded(fill, area->plane, from, to, /*convex=*/true));
    }
    return shapes;
}

}  // namespace ropewalk
