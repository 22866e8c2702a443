#pragma once

#include "geometry/sweep/stroke.h"
#include "support/testing.h"

namespace ropewalk {

/// Sweeps, and puts the mesh through the checker.
inline SweptMesh checkedSweep(const RopePath& path, const Stroke& stroke) {
    SweptMesh swept = sweep(traceCentreLine(path, stroke.width), stroke);
    EXPECT_TRUE(isSound(swept.mesh, stroke.profile == Profile::Ribbon && !stroke.twoSided
                                        ? normalOf(stroke.flatPlane())
                                        : Vec3(0)));
    return swept;
}

inline Stroke oneSided(double width, Join join = Join::Miter, Cap cap = Cap::Butt) {
    return {.width = width, .join = join, .cap = cap, .twoSided = false};
}

inline bool hasVertexAt(const Mesh& mesh, Vec3 place) {
    return std::ranges::any_of(
        mesh.vertices, [&](const Vertex& vertex) { return glm::distance(vertex.position, place) < 1e-9; });
}

}  // namespace ropewalk
