#pragma once

#include <array>
#include <memory>
#include <string>
#include <unordered_set>
#include <vector>

#include "evaluate/shape_cache.h"
#include "geometry/box_grid.h"

namespace ropewalk {

/// A polygon that holds a point, inside or on its boundary.
struct ContainingPolygon {
    const Object* polygon;
    Containment containment;
    /// Orders it among the others of its answer.
    std::size_t order = 0;
};

/// Asks all of a scene's polygons about a point. Immutable, so any number of threads may ask.
class PolygonLocator {
public:
    PolygonLocator(const Scene& scene, ShapeCache& shapes);

    /// Fills `containing`, in scene order. Each polygon ignores the coordinate along its normal.
    void locate(Vec3 point, std::vector<ContainingPolygon>& containing) const;
    /// The same for coordinates in each polygon's own plane.
    void locate(Vec2 point, std::vector<ContainingPolygon>& containing) const {
        locate({point.x, point.y, point.y}, containing);
    }

private:
    struct Zone {
        ObjectPtr object;
        std::size_t order;
        std::shared_ptr<const ContainmentIndex> index;
    };
    /// The polygons of one plane.
    struct Sheet {
        std::vector<Zone> locator;
        BoxGrid finder;
    };
    std::array<Sheet, 2> sheets_;
};

/// The answer of `PolygonLocator`, for a scene that is being edited or is asked only a few times.
std::vector<ContainingPolygon> polygonsContaining(Vec3 point, const Scene& scene, ShapeCache& shapes);

/// "inside Yard and Shed, on the edge of Pond", or "outside".
std::string describeContainment(const std::vector<ContainingPolygon>& containing);

}  // namespace ropewalk
