#include "editor/units.h"

#include <cmath>

#include <fmt/format.h>

#include "base/text.h"
#include "geometry/rounding.h"

namespace ropewalk {

double Units::shown(double metres) const {
    return pixels ? roundedToDigits(metres * perMetre, 14) : metres;
}

double Units::metres(double shown) const {
    return shown / perMetre;
}

Vec3 Units::shown(Vec3 position) const {
    return {shown(position.x), shown(pixels ? 0 - position.y : position.y), shown(position.z)};
}

Vec3 Units::metres(Vec3 shown) const {
    return Vec3(shown.x, pixels ? 0 - shown.y : shown.y, shown.z) / perMetre;
}

double Units::precision(double metresPerScreenPixel) const {
    return pixels ? 1 : std::pow(10, std::floor(std::log10(metresPerScreenPixel) + 1e-9));
}

Vec3 Units::rounded(Vec3 position, double metresPerScreenPixel) const {
    return metres(roundedTo(shown(position), precision(metresPerScreenPixel)));
}

std::string Units::describe(double metres, double metresPerScreenPixel) const {
    return fmt::format("{} {}", roundedTo(shown(metres), precision(metresPerScreenPixel)), name());
}

std::string Units::sentenceOf(const Problem& problem) const {
    std::string sentence = problem.sentence;
    if (!pixels || !problem.position) return sentence;
    const Vec3 position = roundedTo(shown(*problem.position), 0.1) + 0.0;
    const std::string depth = position.z == 0 ? "" : fmt::format(", {}", position.z);
    replaceAll(sentence, describePosition(*problem.position),
               fmt::format("({}, {}{}) px", position.x, position.y, depth));
    return sentence;
}

}  // namespace ropewalk
