#pragma once

#include "geometry/vec.h"

// Mouse positions have seventeen digits, of which about four matter. Rounding keeps files readable.
namespace ropewalk {

/// To the nearest multiple of the largest power of ten that is at most `precision`.
double roundedTo(double value, double precision);
Vec3 roundedTo(Vec3 value, double precision);

double roundedToDigits(double value, int digits);

/// The sum as decimals would give it: 0.1 + 0.2 is 0.3. A zero `step` changes nothing.
double decimalSum(double value, double step);
Vec3 decimalSum(Vec3 value, Vec3 step);

/// Rounds to 14 digits to hide unit conversion error: 3.2 m is 320 pixels, not 320.00000000000006.
Vec2 tidied(Vec2 value);

/// The nearest point that a game engine's floats can hold.
Vec2 inSinglePrecision(Vec2 value);
/// The gap between neighbouring floats of this size.
double singlePrecisionStep(double value);

}  // namespace ropewalk
