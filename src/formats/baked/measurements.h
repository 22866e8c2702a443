#pragma once

#include <string>
#include "evaluate/evaluator.h"
#include "scene/file/json_writer.h"

namespace ropewalk {

/// A position or a direction in an engine's axes, with no negative zero.
inline Vec3 inAxes(Axes axes, Vec3 value) {
    return Vec3(axes == Axes::Unity ? -value.x : value.x, value.y, value.z) + 0.0;
}

/// Writes an object's measurements and problems as members of the JSON object that is open.
void writeMeasurements(JsonWriter& out, const EvaluatedObject& item, Axes axes = Axes::Ropewalk);

/// The same as readable text: a few lines, each ending in a line break.
std::string describeMeasurements(const EvaluatedObject& item);

}  // namespace ropewalk
