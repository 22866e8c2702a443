#pragma once

#include <functional>

#include "geometry/curves/measured_line.h"
#include "scene/scene.h"

namespace ropewalk {

/// The line along which knots on a rope are measured, unless it is draped.
MeasuredLine tieLineOf(const Rope& rope);

/// Before a held point goes to `target`, moves the loose points between it and an end of its rope as far.
/// `old` is the rope before the edit, if that has moved any of them already and it had as many points.
void carryLooseEnds(Rope& rope, std::size_t knot, Vec3 target, const Rope* old = nullptr);

/// Keeps each tied point on the rope that it is tied to, which is called its host. Keep one for a series of
/// edits: it then looks only at the ropes that have ties.
///
/// Both calls describe a tie that cannot be followed, and may then have moved only some points.
class TieFollower {
public:
    /// A draped rope's line comes from evaluation. Without this, a point that is tied to one stays where it
    /// is.
    std::function<CentreLine(const Scene&, const ObjectPtr&)> drapedLine;

    /// For a scene that has just been read. A tied point's position is only a record, and a missing host is a
    /// fault.
    std::optional<std::string> followInFile(Scene& scene);
    /// For an edit. Moving a tied point without its host slides the knot, and a loose end goes along with its
    /// knot. A point whose host was deleted is pinned where it is.
    std::optional<std::string> followEdit(Scene& scene, const Scene& before);

private:
    std::optional<std::string> follow(Scene& scene, const Scene* before);

    FilteredIndices tied_;
};

}  // namespace ropewalk
