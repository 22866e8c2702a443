#pragma once

#include <unordered_set>

#include "scene/shape_cache.h"

namespace ropewalk {

/// A polygon that holds a point, inside or on its boundary.
struct Holder {
    const Object* polygon;
    Location location;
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
        Plane plane;
        std::shared_ptr<const ContainmentIndex> index;
    };

    std::vector<Zone> zones_;
};

/// Where each of a scene's probes is. It points into the scene's objects.
struct Occupancy {
    std::unordered_map<ObjectId, std::vector<Holder>> holders;
    /// The polygons that hold any probe: the red ones.
    std::unordered_set<ObjectId> occupied;
};

Occupancy locateProbes(const Scene& scene, ShapeCache& shapes);

/// "inside Yard and Shed, on the edge of Pond", or "outside".
std::string describeHolders(const std::vector<Holder>& holders);

}  // namespace ropewalk
