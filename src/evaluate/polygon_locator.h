#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "evaluate/evaluator.h"
#include "geometry/box_grid.h"

namespace ropewalk {

/// A polygon that contains a point, inside it or on its boundary.
struct ContainingPolygon {
    const Object* polygon;
    Containment containment;
    /// Sorts the answers for one point into scene order.
    std::size_t order = 0;
};

/// Finds the polygons that contain a point, for millions of points. Immutable, and so thread-safe.
class PolygonLocator {
public:
    explicit PolygonLocator(const EvaluatedScene& scene);

    /// Fills `containing`, in scene order. Each polygon ignores the coordinate along its normal.
    void locate(Vec3 point, std::vector<ContainingPolygon>& containing) const;
    /// The same for coordinates in each polygon's own plane.
    void locate(Vec2 point, std::vector<ContainingPolygon>& containing) const {
        locate({point.x, point.y, point.y}, containing);
    }

private:
    struct Entry {
        ObjectPtr object;
        std::size_t order;
        std::shared_ptr<const ContainmentGrid> index;
    };
    /// The polygons of one plane.
    struct PlaneIndex {
        std::vector<Entry> entries;
        BoxGrid finder;
    };
    std::array<PlaneIndex, 2> planes_;
};

/// The same answer as `PolygonLocator` without building one, for a changing scene or a few points.
std::vector<ContainingPolygon> polygonsContaining(Vec3 point, const EvaluatedScene& scene);

/// "inside Yard and Shed, on the edge of Pond", or "outside".
std::string describeContainment(const std::vector<ContainingPolygon>& containing);

}  // namespace ropewalk
