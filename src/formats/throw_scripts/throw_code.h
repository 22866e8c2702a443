#pragma once

#include <string>

#include "evaluate/evaluator.h"
#include "formats/exporting/game_object.h"

namespace ropewalk {

/// Whether an arc is for a 2D game: it is an upright ribbon, or a tube or wall in an upright level.
bool isUpright(const EvaluatedObject& arc);

// Whole scripts that throw something along one span of an arc: unless said otherwise, the rigid body that
// they are attached to. The curve must be thrown. A drag with which the engine cannot get there is an
// `Error`.

/// For Godot 4: in 2D with pixels and y down, or in 3D and metres.
std::string throwAsGdScript(const EvaluatedObject& arc, const ArcCurve& curve);
/// For Godot 4: a pad that throws each character which stands on it.
std::string jumpPadAsGdScript(const EvaluatedObject& arc, const ArcCurve& curve);
/// For Unity: in 2D with X as it is, or in 3D with X negated, as it is in an imported mesh.
std::string throwAsCSharp(const EvaluatedObject& arc, const ArcCurve& curve);

// What those scripts share.

/// The launch for an engine's steps, or that `Error`.
EngineLaunch arrivingThrow(const ArcCurve& curve, EngineStep step, double rate);
/// A line of comment on the ball's size, with the line break before it. Empty for a point.
std::string sizeNote(std::string_view commentMark, double radius);

}  // namespace ropewalk
