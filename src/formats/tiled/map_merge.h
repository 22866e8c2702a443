#pragma once

#include "assets/maps/map_element.h"
#include "formats/exporting/flat_projection.h"

namespace ropewalk {

/// Edits a map so that its layers from this scene hold the scene's objects. Only what differs is touched.
void mergeIntoMap(const ExportJob& job, const FlatProjection& projection, MapElement& root);

}  // namespace ropewalk
