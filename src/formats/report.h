#pragma once

#include "regions/derived.h"
#include "scene/json_writer.h"

namespace ropewalk {

/// Writes an object's measurements and problems as members of the JSON object that is open.
void writeMeasurements(JsonWriter& out, const ObjectPtr& object, const Scene& scene, Derived& derived);

/// The same for people: a few lines, each ending in a line break.
std::string describeMeasurements(const ObjectPtr& object, const Scene& scene, Derived& derived);

}  // namespace ropewalk
