#pragma once

#include "geometry/drape/drape.h"

namespace ropewalk {

/// The centre line of a stroke whose underside is `lift` above the terrain. It keeps its course as seen from
/// above, and gains the stations that the terrain calls for, up to `mostDrapedStations`.
CentreLine drapedLine(const CentreLine& line, const Stroke& stroke, double lift, const Terrain& terrain);

}  // namespace ropewalk
