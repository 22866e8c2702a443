#include "editor/units.h"

#include <cmath>
#include <string>

#include <fmt/core.h>

#include "geometry/rounding.h"

namespace ropewalk {

double Units::shown(double metres) const {
    return pixels ? roundedToDigits(metres * perMetre, 14) : metres;
}

double Units::metres(double shown) const {
    return shown / perMetre;
}

Vec3 Units::shown(Vec3 place) const {
    return {shown(place.x), shown(pixels ? 0 - place.y : place.y), shown(place.z)};
}

Vec3 Units::metres(Vec3 shown) const {
    return Vec3(shown.x, pixels ? 0 - shown.y : shown.y, shown.z) / perMetre;
}

double Units::precision(double metresPerScreenPixel) const {
    return pixels ? 1 : std::pow(10, std::floor(std::log10(metresPerScreenPixel) + 1e-9));
}

Vec3 Units::rounded(Vec3 place, double metresPerScreenPixel) const {
    return metres(roundedTo(shown(place), precision(metresPerScreenPixel)));
}

std::string Units::describe(double metres, double metresPerScreenPixel) const {
    return fmt::format("{} {}", roundedTo(shown(metres), precision(metresPerScreenPixel)), name());
}

}  // namespace ropewalk
