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
    /// Sorts the answers for one point into scene order. From a `PolygonLocator`, it is the polygon's index.
    std::size_t order = 0;
};

/// Finds the polygons that contain a point, for millions of points. Immutable, and so thread-safe.
class PolygonLocator {
public:
    explicit PolygonLocator(const EvaluatedScene& scene);

    /// Fills `containing`, in scene order. Each polygon but a volume ignores the coordinate along its normal.
    void locate(Vec3 point, std::vector<ContainingPolygon>& containing) const {
        locate(point, true, containing);
    }
    /// The same for coordinates in each polygon's own plane. A volume counts at any height.
    void locate(Vec2 point, std::vector<ContainingPolygon>& containing) const {
        locate({point.x, point.y, point.y}, false, containing);
    }
    /// The index, among the scene's polygons, of the first that contains the point, or -1. It allocates
    /// nothing. Separate coordinates stay in registers, where a `Vec3` would go through memory.
    [[gnu::always_inline]] std::int32_t first(double x, double y, double z) const {
        // In a scene with one polygon, searching for it would take longer than testing it.
        if (only_ == nullptr) return firstOfMany(x, y, z);
        return only_->locate(toPlane(onlyPlane_, {x, y, z})) == Containment::Outside ? -1 : 0;
    }

private:
    void locate(Vec3 point, bool heedsHeight, std::vector<ContainingPolygon>& containing) const;
    std::int32_t firstOfMany(double x, double y, double z) const;

    struct Entry {
        ObjectPtr object;
        std::size_t order;
        std::shared_ptr<const ContainmentGrid> index;
        /// Null unless it is a volume.
        std::shared_ptr<const Area> volume;

        Containment locate(Vec2 flat, double y) const {
            return volume ? volume->atHeight(y, index->locate(flat)) : index->locate(flat);
        }
    };
    /// The polygons of one plane.
    struct PlaneIndex {
        std::vector<Entry> entries;
        BoxGrid finder;
    };
    std::array<PlaneIndex, 2> planes_;
    /// The index of the scene's polygon, if it has just one and that is no volume.
    const ContainmentGrid* only_ = nullptr;
    Plane onlyPlane_ = Plane::XZ;
};

/// The same answer as `PolygonLocator` without building one, for a changing scene or a few points.
std::vector<ContainingPolygon> polygonsContaining(Vec3 point, const EvaluatedScene& scene);

/// "inside Yard and Shed, on the edge of Pond", or "outside".
std::string describeContainment(const std::vector<ContainingPolygon>& containing);

}  // namespace ropewalk
