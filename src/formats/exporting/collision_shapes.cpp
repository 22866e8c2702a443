#include "formats/exporting/collision_shapes.h"

#include "assets/models/prop_models.h"
#include "formats/exporting/props/deck.h"
#include "formats/exporting/trigger_volume.h"
#include "geometry/regions/convex_pieces.h"
#include "scene/points/points.h"

namespace ropewalk {
namespace {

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
    fill.forEachBoundaryEdge([&](VertexId a, VertexId b) {
        add(a, b, b + far);
        add(a, b + far, a + far);
    });
    return shape;
}

CollisionShape withPrimitive(CollisionShape shape, const Area& area, const std::optional<OrientedBox>& base,
                             double from, double to) {
    if (base) shape.primitive = {base->leastTurned(), area.isCircle(), area.plane, from, to};
    return shape;
}

/// A flat rope's own back faces are kept, since engines collide with only the front of a triangle.
CollisionShape shapeOfRope(const EvaluatedObject& rope) {
    CollisionShape shape;
    const auto add = [&](const Mesh& mesh, const Affine& placement) {
        const auto first = static_cast<VertexId>(shape.positions.size());
        for (const Vertex& vertex : mesh.vertices) shape.positions.push_back(placement(vertex.position));
        for (const auto& [a, b, c] : mesh.triangles)
            shape.triangles.push_back({first + a, first + b, first + c});
    };
    add(rope.sweep()->mesh, {});
    // Where a thin road twists, its underside can poke through its top, and Godot Physics then stops a
    // character there.
    if (isDraped(*rope.object) && rope.sweep()->stroke.profile == Profile::Section)
        std::erase_if(shape.triangles, [&](const Triangle& corners) {
            const Vec3 first = shape.positions[corners[0]];
            const Vec3 area =
                glm::cross(shape.positions[corners[1]] - first, shape.positions[corners[2]] - first);
            return area.y < -0.7 * glm::length(area);
        });
    const std::shared_ptr<const PlacedProps> props = rope.props();
    for (const PropCopies& set : props ? std::span(props->sets) : std::span<const PropCopies>()) {
        if (isDeck(set)) {
            add(deckSlabOf(rope, set), {});
            continue;
        }
        for (const ModelMesh& source : set.asset->meshes) {
            const Mesh part = baked(source).mesh;
            for (const Affine& placement : set.placements) add(part, placement);
        }
    }
    return shape;
}

}  // namespace

CollisionShapes::CollisionShapes(const ExportJob& job) : job_(job) {
    for (const ObjectPtr& object : job.scene.scene.objects)
        level_.add(isModel(*object) ? job.scene[object].bounds() : pointBounds(object->shape));
}

std::vector<CollisionShape> CollisionShapes::of(const EvaluatedObject& item) const {
    if (item.sweep() != nullptr && item.sweep()->solid &&
        (!item.sweep()->isPath() || !item.props()->sets.empty()))
        return {shapeOfRope(item)};
    const std::optional<Area> area = item.area();
    if (!area) return {};
    if (area->solid) {
        // An upright solid has no end along Z, so its collider reaches past everything else.
        const double from = area->isPrism() ? area->offset : level_.min.z - area->thickness;
        const double to = (area->isPrism() ? area->offset : level_.max.z) + area->thickness;
        const bool convex = item.fill().points.size() <= mostEngineVertices &&
                            largeConvexPieces(item.fill(), mostEngineVertices).size() == 1;
        return {withPrimitive(extruded(item.fill(), area->plane, from, to, convex), *area,
                              area->boxOrCircle(), from, to)};
    }
    TriggerVolume trigger = triggerVolumeOf(job_, item, mostEngineVertices);
    std::vector<CollisionShape> shapes;
    for (Ring& piece : trigger.pieces) {
        const Fill fill = fillRings({std::move(piece)});
        if (!fill.triangles.empty())
            shapes.push_back(extruded(fill, area->plane, trigger.from, trigger.to, /*convex=*/true));
    }
    if (shapes.size() == 1)
        shapes[0] = withPrimitive(std::move(shapes[0]), *area, trigger.box, trigger.from, trigger.to);
    return shapes;
}

}  // namespace ropewalk
