#include "assets/thumbnail.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ropewalk {
namespace {

/// The source pixels, from the first to one past the last, that one of `count` pixels covers. At least one.
std::pair<int, int> coveredBy(int pixel, int count, int sourceCount) {
    const int first = pixel * sourceCount / count;
    return {first, std::max(first + 1, (pixel + 1) * sourceCount / count)};
}

}  // namespace

Image thumbnailOf(const Image& image, int side) {
    const int longer = std::max(image.width, image.height);
    Image small{std::max(1, image.width * side / longer), std::max(1, image.height * side / longer)};
    small.pixels.resize(small.offsetOf(0, small.height), 255);
    for (int y = 0; y < small.height; ++y) {
        const auto [top, bottom] = coveredBy(y, small.height, image.height);
        for (int x = 0; x < small.width; ++x) {
            const auto [left, right] = coveredBy(x, small.width, image.width);
            const double checker = (x / 8 + y / 8) % 2 == 0 ? 96 : 128;
            std::array<double, 3> sum{};
            for (int row = top; row < bottom; ++row) {
                for (int column = left; column < right; ++column) {
                    const std::uint8_t* source = &image.pixels[image.offsetOf(column, row)];
                    for (std::size_t i = 0; i < 3; ++i)
                        sum[i] += checker + (source[i] - checker) * source[3] / 255;
                }
            }
            for (std::size_t i = 0; i < 3; ++i) {
                small.pixels[small.offsetOf(x, y) + i] =
                    static_cast<std::uint8_t>(std::lround(sum[i] / ((bottom - top) * (right - left))));
            }
        }
    }
    return small;
}

}  // namespace ropewalk
