#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "evaluate/polygon_locator.h"

namespace ropewalk {

/// Tracks which polygons contain a probe. It keeps one such probe, the witness, for each polygon, so its cost
/// does not grow with probes times polygons. An update looks only at the polygons that an edit affects.
class ProbeResults {
public:
    ProbeResults() = default;
    explicit ProbeResults(const EvaluatedScene& scene) { update(scene); }

    void update(const EvaluatedScene& scene);
    /// Whether a polygon contains any probe, and so is red.
    bool occupied(ObjectId polygon) const { return witnesses_.contains(polygon); }
    /// All the polygons that contain one probe of the scene of the last update. Recent answers are cached.
    const std::vector<ContainingPolygon>& containing(const EvaluatedObject& probe);

private:
    struct Answer {
        Vec3 position;
        std::vector<ContainingPolygon> containing;
    };

    /// `changed` lists the places at which the scene's objects differ from `before`.
    void forgetAnswers(const EvaluatedScene& scene, const ObjectList& before,
                       std::span<const std::size_t> changed);
    /// Gives up, and returns false, when testing every polygon is cheaper.
    bool retestAffected(const EvaluatedScene& scene, const ObjectList& before,
                        std::span<const std::size_t> changed);
    void findWitness(const EvaluatedObject& polygon);

    SpatialIndex probes_;
    /// For each occupied polygon, one probe that it contains.
    std::unordered_map<ObjectId, ObjectId> witnesses_;
    /// By the probe's id.
    std::unordered_map<ObjectId, Answer> answers_;
};

}  // namespace ropewalk
