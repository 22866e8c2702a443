#pragma once

#include <optional>

#include "geometry/mesh.h"
#include "geometry/sweep/stroke.h"

namespace ropewalk {

/// A vertex of a strip, with its position in its leg's frame: x along, y to the left.
struct StripPoint {
    VertexId id = 0;
    Vec2 local{};
};

/// A line of vertices across a strip. It passes through the centre line where a join's wedge is attached.
struct StripRow {
    StripPoint left;
    StripPoint right;
    std::optional<StripPoint> centre;
};

/// The section with `along` added to its local x, for use in another frame.
StripRow shifted(StripRow section, double along);

/// A copy of the section's vertices with `distance` added to v: the other side of a loop's texture seam.
StripRow acrossSeam(MeshBuilder& mesh, StripRow section, double distance);

/// Fills the part of one leg between two sections.
void bridge(MeshBuilder& mesh, const StripRow& from, const StripRow& to);

/// Closes an end of a strip. `outward` is the unit vector away from the strip, in the cap's plane.
void addFlatCap(MeshBuilder& mesh, const StripRow& section, Cap cap, Vec3 outward, bool atStart);

}  // namespace ropewalk
