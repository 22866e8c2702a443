#pragma once

#include <string>

#include "evaluate/evaluator.h"
#include "geometry/curves/parabola.h"

namespace ropewalk {

// Lines of code that declare a throw's start, velocity, gravity and time. They are in 2D for an upright arc:
// an upright ribbon, or a tube or wall in an upright level.

/// For Godot: in 2D with pixels and y down, or in 3D and metres.
std::string throwAsGdScript(const EvaluatedObject& arc, Vec3 start, const Launch& launch);
/// For Unity: in 2D with X as it is, or in 3D with X negated, as it is in an imported mesh.
std::string throwAsCSharp(const EvaluatedObject& arc, Vec3 start, const Launch& launch);

}  // namespace ropewalk
