#include "geometry/rounding.h"

namespace ropewalk {

double roundedTo(double value, double precision) {
    const double exponent = std::clamp(std::floor(std::log10(precision) + 1e-9), -22.0, 22.0);
    const double power = std::pow(10, std::abs(exponent));
    // Whole powers of ten are exact, so this gives the double nearest to the decimal. Adding zero clears -0.
    return (exponent < 0 ? std::round(value * power) / power : std::round(value / power) * power) + 0.0;
}

Vec3 roundedTo(Vec3 value, double precision) {
    return {roundedTo(value.x, precision), roundedTo(value.y, precision), roundedTo(value.z, precision)};
}

double roundedToDigits(double value, int digits) {
    return value == 0 ? 0 : roundedTo(value, std::abs(value) * std::pow(10, 1 - digits));
}

double decimalSum(double value, double step) {
    if (step == 0) return value;
    const double sum = value + step;
    const double tidy = std::round(sum * 1e9) / 1e9 + 0.0;
    return std::abs(tidy - sum) <= 5e-16 * (std::abs(value) + std::abs(step)) ? tidy : sum;
}

Vec3 decimalSum(Vec3 value, Vec3 step) {
    return {decimalSum(value.x, step.x), decimalSum(value.y, step.y), decimalSum(value.z, step.z)};
}

Vec2 tidied(Vec2 value) {
    return {roundedToDigits(value.x, 14), roundedToDigits(value.y, 14)};
}

Vec2 inSinglePrecision(Vec2 value) {
    // Without volatile, GCC 12's vectoriser drops a conversion to float and back.
    const volatile auto x = static_cast<float>(value.x);
    const volatile auto y = static_cast<float>(value.y);
    return {x, y};
}

double singlePrecisionStep(double value) {
    return value == 0 ? 0 : std::ldexp(std::numeric_limits<float>::epsilon(), std::ilogb(value));
}

}  // namespace ropewalk
