#pragma once

#include <optional>
#include <vector>

#include "evaluate/collision/collision.h"

namespace ropewalk {

/// One span of an arc.
struct Flight {
    Parabola arc;
    std::optional<ArcHit> hit;

    /// Whether a solid stops it short of its end.
    bool blocked() const { return hit && hit->x < arc.range() * (1 - 1e-9); }
};

/// The spans that have a parabola, as far as the first that is blocked.
std::vector<Flight> flightsOf(const RopePath& path, const Scene& scene, ShapeCache& shapes);
/// The length that is flown before a solid blocks the way, if one does.
std::optional<double> lengthUntilBlocked(const std::vector<Flight>& flights);
/// Where a body thrown along the arches is, starting again shortly after each landing. Empty if there is no
/// arch.
std::optional<Vec3> thrownBodyAt(const std::vector<Flight>& flights, double gravity, double seconds);

}  // namespace ropewalk
