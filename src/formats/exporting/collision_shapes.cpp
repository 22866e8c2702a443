#include "formats/exporting/collision_shapes.h"

#include "geometry/regions/convex_pieces.h"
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

/// The parts of convex pieces that are above (`side` 1) or below (-1) a level.
Rings clippedAt(const Rings& pieces, double level, double side) {
    Rings parts;
    for (const Ring& piece : pieces) {
        Ring part;
        for (std::size_t i = 0; i < piece.size(); ++i) {
            const Vec2 from = piece[i];
            const Vec2 to = piece[(i + 1) % piece.size()];
            if ((from.y - level) * side >= 0) part.push_back(from);
            if ((from.y - level) * (to.y - level) < 0)
                part.emplace_back(std::lerp(from.x, to.x, (level - from.y) / (to.y - from.y)), level);
        }
        if (signedArea(part) > 0) parts.push_back(std::move(part));
    }
    return parts;
}

/// Where the trigger of a zone on the ground begins: clear of the highest solid that the zone stands on.
double triggerBottom(const EvaluatedObject& zone) {
    const double offset = zone.area()->offset;
    double bottom = offset;
    const auto isHigherFloor = [&](const Collider& solid) {
        return solid.bounds().max.y <= offset + floorGap && solid.bounds().max.y + floorGap > bottom;
    };
    while (const Collider* floor =
               zone.scene.collisionWorld().solidNear(Plane::XZ, *zone.index(), floorGap, isHigherFloor))
        bottom = floor->bounds().max.y + floorGap;
    return bottom;
}

/// Cuts the foot off an upright zone if that stands on an upright solid.
Rings clearOfFloor(const EvaluatedObject& zone, Rings pieces) {
    const Bounds box = zone.bounds();
    const double level = box.min.y + std::min(floorGap, box.size().y / 2);
    const Rings foot = clippedAt(pieces, level, -1);
    const LazyRingQueries queries(foot, {Vec2(box.min), {box.max.x, level}});
    const auto any = [](const Collider& /*solid*/) { return true; };
    if (zone.scene.collisionWorld().solidNear(Plane::XY, queries, floorGap / 2, any) == nullptr)
        return pieces;
    return clippedAt(pieces, level, 1);
}

}  // namespace

CollisionShapes::CollisionShapes(const ExportJob& job) {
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
    // One corner is spare, for the cut at the foot.
    Rings pieces = largeConvexPieces(item.fill(), mostEngineVertices - 1);
    if (area->plane == Plane::XZ) {
        from = triggerBottom(item);
        to = std::max(to, from + std::min(area->thickness, floorGap));
    } else {
        pieces = clearOfFloor(item, std::move(pieces));
    }
    std::vector<CollisionShape> shapes;
    for (Ring& piece : pieces) {
        const Fill fill = fillRings({std::move(piece)});
        if (!fill.triangles.empty()) shapes.push_back(extruded(fill, area->plane, from, to, /*convex=*/true));
    }
    return shapes;
}

}  // namespace ropewalk
