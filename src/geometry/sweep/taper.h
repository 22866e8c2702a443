#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace ropewalk {

/// Where a strip whose width goes from `from` to `to` needs rows of vertices, as shares of its length. A
/// tapering quad's two triangles map a texture differently, which creases it. These rows keep u within 0.02
/// of its true value. `faces` is how many faces the range of u is spread over.
inline std::vector<double> taperCuts(double from, double to, int faces = 1) {
    // The error on a face is half the difference of its two widths over their sum.
    const double allowed = 0.036 * faces;
    const double wide = std::max(from, to);
    // The triangle at a point has no crease, so the rows stop short of it.
    const double narrow = std::min(from, to) > 0 ? std::max(std::min(from, to), wide / 1e4) : wide / 8;
    std::vector<double> cuts;
    if (wide - narrow <= allowed * (wide + narrow)) return cuts;
    const double rows = std::ceil(std::log(wide / narrow) / std::log((1 + allowed) / (1 - allowed)));
    for (int row = 1; row < rows + (narrow > std::min(from, to) ? 1 : 0); ++row)
        cuts.push_back((wide * std::pow(narrow / wide, row / rows) - from) / (to - from));
    if (from < to) std::ranges::reverse(cuts);
    return cuts;
}

}  // namespace ropewalk
