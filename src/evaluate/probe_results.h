#pragma once

#include <unordered_map>
#include <vector>

#include "evaluate/polygon_locator.h"

namespace ropewalk {

/// Which of a scene's polygons hold a probe. It keeps one such probe for each and not every pair, so its cost
/// does not grow with probes times polygons. After an edit it looks only at the polygons that can be
/// affected.
class ProbeResults {
public:
    ProbeResults() = default;
    ProbeResults(const Scene& scene, ShapeCache& shapes) { follow(scene, shapes); }

    void follow(const Scene& scene, ShapeCache& shapes);

    /// Whether a polygon holds any probe, and so is red.
    bool occupied(ObjectId polygon) const { return witnesses_.contains(polygon); }
    /// All the polygons that hold one probe of the scene last followed. The latest answers are cached.
    const std::vector<ContainingPolygon>& containing(const Object& probe, ShapeCache& shapes);

private:
    struct Answer {
        Vec3 position;
        std::vector<ContainingPolygon> containing;
    };

    void findWitness(const ObjectPtr& object, ShapeCache& shapes);

    Scene scene_;
    SpatialIndex probes_;
    /// For each occupied polygon, a probe that it holds.
    std::unordered_map<ObjectId, ObjectId> witnesses_;
    /// By the probe's id.
    std::unordered_map<ObjectId, Answer> answers_;
};

}  // namespace ropewalk
