#pragma once

#include "geometry/sweep/stroke.h"

namespace ropewalk {

/// The front of a ribbon. Seen along its plane's normal it covers what an SVG stroke covers with a mitre
/// limit of 2. Neighbouring legs overlap only where they are too short for their bend, and those are its
/// pinches.
SweptMesh sweepRibbon(const CentreLine& line, const Stroke& stroke);

/// The front of an upright strip, centred on the line and as tall as the stroke is wide. The front is on the
/// right of the direction of travel. A vertical segment has no triangles.
Mesh sweepWall(const CentreLine& line, const Stroke& stroke);

/// A regular polygon swept with rotation-minimising frames. It faces outward, and is watertight once equal
/// positions are merged. The texture's seam starts on the underside.
SweptMesh sweepTube(const CentreLine& line, const Stroke& stroke);

/// Whether a stroke must be swept by `sweepOnFrames`: it is a section, or a ribbon or wall that rolls.
bool needsFrames(const CentreLine& line, const Stroke& stroke);

/// About how many rows `sweepOnFrames` adds between the stations where the line twists.
std::size_t countTwistRows(const CentreLine& line, const Stroke& stroke);

/// A section, or the front of a ribbon or a wall, on the line's frames and with mitred corners. A section is
/// watertight once equal positions are merged. One that `sectionError` rejects has no mesh.
SweptMesh sweepOnFrames(const CentreLine& line, const Stroke& stroke);

}  // namespace ropewalk
