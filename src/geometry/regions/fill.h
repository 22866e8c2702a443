#pragma once

#include <cstdint>
#include <vector>

#include "geometry/mesh.h"
#include "geometry/regions/arrangement.h"

namespace ropewalk {

/// A counter-clockwise side of a triangle: 3 × the triangle's index + the corner where it starts.
using HalfEdge = std::uint32_t;
inline constexpr HalfEdge noTwin = UINT32_MAX;

inline HalfEdge nextInTriangle(HalfEdge edge) {
    return edge % 3 == 2 ? edge - 2 : edge + 1;
}

inline HalfEdge previousInTriangle(HalfEdge edge) {
    return edge % 3 == 0 ? edge + 2 : edge - 1;
}

/// The inside of some rings, as triangles.
struct Fill {
    /// The rings' distinct vertices, then any points at which their edges cross.
    std::vector<Vec2> points;
    /// Counter-clockwise in plane coordinates, never degenerate, and nearly all constrained Delaunay.
    std::vector<Triangle> triangles;
    /// The opposite of each half-edge, or `noTwin` on the boundary.
    std::vector<HalfEdge> twins;
    double area = 0;

    /// As in `Arrangement`.
    std::vector<Vec2> crossings;
    std::vector<Vec2> touches;
    bool tangled = false;
    std::size_t cuts = 0;

    VertexId start(HalfEdge edge) const { return triangles[edge / 3][edge % 3]; }
    Vec2 startPoint(HalfEdge edge) const { return points[start(edge)]; }

    /// Calls `visit(from, to)` with the vertices of each edge of the boundary. The inside is on its left.
    template <class Visit>
    void forEachBoundaryEdge(const Visit& visit) const {
        for (HalfEdge edge = 0; edge < twins.size(); ++edge) {
            if (twins[edge] == noTwin) visit(start(edge), start(nextInTriangle(edge)));
        }
    }
};

Fill fillRings(const Rings& rings, FillRule rule = FillRule::EvenOdd, const Progress& progress = {},
               std::size_t mostCrossings = limits::crossings);

double perimeterOf(const Rings& rings);

}  // namespace ropewalk
