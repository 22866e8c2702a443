#pragma once

#include "formats/exporting/flat_projection.h"

namespace ropewalk {

/// The lines that give a node its object's properties, an arc's launch, and the object's name if the node's
/// differs from that.
std::string godotMetadata(const ExportJob& job, const FlatProjection& projection, const EvaluatedObject& item,
                          const std::string& nodeName);

}  // namespace ropewalk
