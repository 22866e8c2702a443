#pragma once

#include <optional>

#include "evaluate/shape_cache.h"
#include "geometry/curves/parabola.h"
#include "scene/scene.h"

// Where the scene's curves meet its solids. Each query looks only at the edges that its curve comes near.
namespace ropewalk {

/// Where an arc meets a solid polygon.
struct ArcHit {
    ObjectPtr polygon;
    /// The level distance from the arc's start.
    double x;
};

/// Solved on the true curve. Contact at the arc's start does not count, and contact at its end does.
std::optional<ArcHit> firstHit(const Parabola& arc, const Scene& scene, ShapeCache& shapes);

/// Where a simulated rope's centre line is inside something that it should rest on.
struct Penetration {
    /// Null for the ground.
    ObjectPtr solid;
    Vec3 position;
};

/// For the rope's pose, or else its catenary. Touching a surface does not count, and neither does the stretch
/// by which the rope leaves a buried pin.
std::optional<Penetration> firstPenetration(const Rope& rope, const Scene& scene, ShapeCache& shapes);

}  // namespace ropewalk
