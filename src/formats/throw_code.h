#pragma once

#include <string>

#include "geometry/curves/parabola.h"
#include "scene/scene.h"

namespace ropewalk {

// Lines of code that declare a throw's start, velocity, gravity and time.

/// For Godot: in 2D, with pixels and y down, for an arc whose ribbon is upright; otherwise in 3D and metres.
std::string throwAsGdScript(const Object& arc, Vec3 start, const Launch& launch, const Settings& settings);
/// For Unity: in 2D, with X as it is, for an arc whose ribbon is upright; otherwise with X negated, as it is
/// in an imported mesh.
std::string throwAsCSharp(const Object& arc, Vec3 start, const Launch& launch, const Settings& settings);

}  // namespace ropewalk
