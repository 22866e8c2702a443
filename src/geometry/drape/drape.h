#pragma once

#include <functional>

#include "geometry/surfaces/convex_region.h"
#include "geometry/sweep/stroke.h"

namespace ropewalk {

/// The surfaces that something can be laid on.
class Terrain {
public:
    struct Sample {
        /// Over a gap it is the point's own.
        double height;
        /// It points up.
        Vec3 normal = unitY;
        /// How many surfaces are straight above or below the point.
        int layers = 0;
    };

    virtual ~Terrain() = default;
    /// The surface straight above or below a point that is nearest to it.
    virtual Sample nearestTo(Vec3 point) const = 0;
    /// Visits every edge that reaches into the region, and maybe others. Between edges the surfaces are flat.
    virtual void forEachEdge(const ConvexRegion& region,
                             const std::function<void(Vec3, Vec3)>& visit) const = 0;
};

/// The most triangles that draping gives one side of a ribbon, and the most stations that it gives a line.
inline constexpr std::size_t mostDrapedTriangles = 250'000;
inline constexpr std::size_t mostDrapedStations = 20'000;

struct Draped {
    CentreLine line;
    SweptMesh swept;
    /// False if one of the two limits left it too coarse to follow the terrain.
    bool complete = true;
};

/// Lays a stroke `lift` metres above the terrain. Its underside stays between a quarter of that and two and a
/// half times that above it, except beside a step. Over a gap it follows its own line.
Draped drape(const CentreLine& line, const Stroke& stroke, double lift, const Terrain& terrain);

/// The size of error that draping works to, which is `lift` unless that is next to nothing.
inline double drapeTolerance(double lift) {
    return std::max(lift, 1e-3);
}

}  // namespace ropewalk
