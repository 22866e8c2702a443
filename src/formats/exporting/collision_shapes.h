#pragma once

#include <optional>

#include "formats/exporting/export_job.h"

namespace ropewalk {

/// The most corners of a convex piece for an engine. Unity allows a convex collider 255 triangles, which is a
/// prism of 64 sides, and Godot's test of two pieces takes time with the square of their corners.
inline constexpr std::size_t mostEngineVertices = 64;

/// A box, or a cylinder, that reaches from one offset to another along a plane's normal.
struct Primitive {
    OrientedBox base;
    bool cylinder;
    Plane plane;
    double from;
    double to;

    Vec3 centre() const { return fromPlane(plane, base.centre, (from + to) / 2); }
    /// Along X, Y and Z, before it is turned.
    Vec3 size() const { return fromPlane(plane, base.size, to - from); }
};

/// A closed surface in the world for a 3D physics engine. Its triangles face outward.
struct CollisionShape {
    bool convex = false;
    std::vector<Vec3> positions;
    std::vector<Triangle> triangles;
    /// Set if it is such a shape, for an engine that has one.
    std::optional<Primitive> primitive;
};

/// Makes the 3D colliders of solids, and the triggers of zones.
class CollisionShapes {
public:
    explicit CollisionShapes(const ExportJob& job);

    /// One shape for a solid polygon or rope. For a zone, convex ones, as only those can tell what is inside
    /// them. Any other object has none.
    std::vector<CollisionShape> of(const EvaluatedObject& item) const;

private:
    const ExportJob& job_;
    /// The box around the control points of the whole scene.
    Bounds level_;
};

}  // namespace ropewalk
