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
struct Holder {
    const Object* polygon;
    Location location;
    /// Orders it among the others of its answer.
    std::size_t order = 0;
};

/// Asks all of a scene's polygons about a point. Immutable, so any number of threads may ask.
class Zones {
public:
    Zones(const Scene& scene, ShapeCache& shapes);

    /// Fills `holders`, in scene order. Each polygon ignores the coordinate along its normal.
    void locate(Vec3 point, std::vector<Holder>& holders) const;
    /// The same for coordinates in each polygon's own plane.
    void locate(Vec2 point, std::vector<Holder>& holders) const {
        locate({point.x, point.y, point.y}, holders);
    }

private:
    struct Zone {
        ObjectPtr object;
        std::size_t place;
        std::shared_ptr<const ContainmentIndex> index;
    };
    /// The polygons of one plane.
    struct Sheet {
        std::vector<Zone> zones;
        BoxFinder finder;
    };
    std::array<Sheet, 2> sheets_;
};

/// The answer of `Zones`, for a scene that is being edited or is asked only a few times.
std::vector<Holder> holdersOf(Vec3 point, const Scene& scene, ShapeCache& shapes);

/// "inside Yard and Shed, on the edge of Pond", or "outside".
std::string describeHolders(const std::vector<Holder>& holders);

}  // namespace ropewalk
