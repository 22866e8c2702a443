#pragma once

#include <optional>
#include <string>

#include "evaluate/evaluator.h"
#include "geometry/containment/crossing_ray.h"
#include "view/camera.h"
#include "view/overlay.h"

namespace ropewalk {

/// Shows why a probe is inside or outside, by counting a ray's crossings with one polygon: the smallest that
/// contains the probe, or else the nearest.
struct ProbeRay {
    Vec3 probe;
    WeakObjectPtr polygon;
    std::string polygonName;
    Plane plane;
    double offset;
    /// Empty on the boundary.
    std::optional<CrossingRay> ray;
    /// Set for a volume.
    std::optional<double> ceiling;

    /// "3 crossings: odd, inside"
    std::string verdict() const;
    /// Draws the ray, and numbers its crossings.
    void show(const Camera& camera, Overlay& overlay) const;
};

/// Caches the last ray: casting one tests every edge, and both the viewport and the inspector need it.
class ProbeRayCache {
public:
    /// Empty if there is no visible polygon.
    const std::optional<ProbeRay>& probeRayAt(Vec3 probe, const EvaluatedScene& scene);

private:
    std::optional<ProbeRay> last_;
};

}  // namespace ropewalk
