#pragma once

#include <optional>
#include <string>

#include "evaluate/shape_cache.h"
#include "geometry/containment/crossing_ray.h"
#include "view/camera.h"
#include "view/overlay.h"

namespace ropewalk {

/// A probe's answer, shown against one polygon: the smallest that holds it, or else the nearest.
struct ProbeRay {
    Vec3 probe;
    ObjectPtr polygon;
    /// Empty on the boundary.
    std::optional<CrossingRay> ray;

    /// "3 crossings: odd, inside"
    std::string verdict() const;
    /// Draws the ray, and numbers its crossings.
    void show(const Camera& camera, Overlay& overlay) const;
};

/// Keeps the last explanation, since a ray looks at every edge, and both the viewport and the inspector ask.
class ProbeRayCache {
public:
    /// Empty if there is no visible polygon.
    const std::optional<ProbeRay>& probeRayAt(Vec3 probe, const Scene& scene, ShapeCache& shapes);

private:
    std::optional<ProbeRay> last_;
};

}  // namespace ropewalk
