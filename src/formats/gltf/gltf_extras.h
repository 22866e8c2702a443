#pragma once

#include "formats/exporting/export_job.h"

namespace ropewalk {

/// Writes a node's member `extras`: the object's properties, and under `ropewalk` what the object is.
void writeExtras(JsonWriter& out, const ExportJob& job, const EvaluatedObject& item);
/// The same for a child that holds a part of an object, such as its "mesh".
void writePartExtras(JsonWriter& out, std::string_view type);

}  // namespace ropewalk
