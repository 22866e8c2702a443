#pragma once

#include "formats/exporting/export_job.h"

namespace ropewalk {

/// The most corners of a convex piece for an engine. Unity allows a convex collider 255 triangles, which is a
/// prism of 64 sides, and Godot's test of two pieces takes time with the square of their corners.
inline constexpr std::size_t mostEngineVertices = 64;

/// A closed surface in the world for a 3D physics engine. Its triangles face outward.
struct CollisionShape {
    bool convex = false;
    std::vector<Vec3> positions;
    std::vector<Triangle> triangles;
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
