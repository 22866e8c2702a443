#pragma once

#include <algorithm>
#include <vector>

#include "assets/image_cache.h"
#include "scene/scene.h"

// Changes to a rope that its handles and the inspector share. Values are clamped to their range.
namespace ropewalk {

void setSpanSlack(RopePath& path, std::size_t span, double slack);
void setWidthFactor(RopePath& path, std::size_t point, double factor);

/// Opening a path forgets the slack of the span that closed it.
void setClosed(RopePath& path, bool closed);
/// Adds points, in order, beyond the last point or the first. Reaching the other end closes the path.
void extendPath(RopePath& path, std::span<const Vec3> more, bool fromStart);

/// Sets the repeat along the rope so that the texture keeps its proportions. On a loop it is rounded to a
/// whole number of repeats, which hides the seam.
void makeTextureSquare(Rope& rope, ImageCache& images);

/// The span that leaves the first selected point, or else the first.
inline std::size_t spanInFocus(const RopePath& path, const PointSet& selected) {
    return selected.empty() ? 0 : std::min(*selected.begin(), path.spanCount() - 1);
}

/// The spans to show in detail: all if there are at most `most`, or else those beside selected points.
std::vector<std::size_t> spansInFocus(const RopePath& path, const PointSet& selected, std::size_t most);

/// A copy of the rope's settings, without its points, any per-point value, or how it meets the level.
Rope styleWithoutPoints(const Rope& rope);

/// A typed figure for one span of an arc, such as its flight time. Edits preserve it while it is `held`.
struct ArcAim {
    ObjectId arc;
    std::size_t span;
    Aim aim;
    bool held = false;

    /// The focal parameter that meets the aim. Empty if it is out of reach, or the arc or span is gone.
    std::optional<double> focalIn(const Scene& scene) const;
};

// `Document` applies these to every edit.

/// A rope whose points or slack have changed loses its pose.
void dropStalePoses(const Scene& before, Scene& after);
/// An arc whose points or gravity have changed gets the focal parameter that meets the aim.
void keepAim(const ArcAim& aim, const Scene& before, Scene& after);

}  // namespace ropewalk
