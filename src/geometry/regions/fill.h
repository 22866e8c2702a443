#pragma once

#include <cstdint>
#include <vector>

#include "geometry/mesh.h"
#include "geometry/regions/arrangement.h"

namespace ropewalk {

/// A side of a triangle, going counter-clockwise: three times the triangle's number, plus the corner that it
/// leaves.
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
    /// Counter-clockwise in plane coordinates, none without area, and nearly all as plump as the outline
    /// allows.
    std::vector<Triangle> triangles;
    /// For each half-edge, the neighbouring triangle's along the same side.
    std::vector<HalfEdge> twins;
    double area = 0;

    /// As in `Arrangement`.
    std::vector<Vec2> crossings;
    std::vector<Vec2> touches;
    bool tangled = false;
    std::size_t cuts = 0;

    VertexId start(HalfEdge edge) const { return triangles[edge / 3][edge % 3]; }
    Vec2 startPoint(HalfEdge edge) const { return points[start(edge)]; }
};

Fill fillRings(const Rings& rings, FillRule rule = FillRule::EvenOdd, const Progress& progress = {},
               std::size_t mostCrossings = limits::crossings);

double perimeterOf(const Rings& rings);

}  // namespace ropewalk
