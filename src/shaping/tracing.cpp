#include "shaping/tracing.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"
#include "shaping/shaping.h"

namespace ropewalk {

Rings traceOpaque(const Image& image, const Progress& progress) {
    using Pixel = glm::ivec2;
    const auto opaque = [&](Pixel pixel) {
        return pixel.x >= 0 && pixel.y >= 0 && pixel.x < image.width && pixel.y < image.height &&
               image.pixels[image.offsetOf(pixel.x, pixel.y) + 3] >= 128;
    };
    // Whether the walk has been along each pixel's top edge.
    std::vector<bool> walked(image.pixels.size() / 4);
    Rings rings;
    std::size_t points = 0;
    // The walk keeps opaque pixels on its right, and separates pixels that touch only at a corner.
    const auto walkFrom = [&](Pixel start) {
        Ring& ring = rings.emplace_back();
        Pixel pixel = start;
        Pixel heading(1, 0);
        do {
            if (heading.x == 1) walked[image.offsetOf(pixel.x, pixel.y) / 4] = true;
            const Pixel left(heading.y, -heading.x);
            const bool ahead = opaque(pixel + heading);
            const bool inward = ahead && opaque(pixel + heading + left);
            if (!ahead || inward) ring.push_back(Vec2(pixel) + Vec2(1 + heading + left) / 2.0);
            if (ahead) pixel += inward ? heading + left : heading;
            if (!ahead || inward) heading = inward ? left : -left;
            if (points + ring.size() > limits::points) {
                throw Error("the picture's outline has more than the limit of {}",
                            counted(limits::points, "point"));
            }
        } while (pixel != start || heading.x != 1);
        points += ring.size();
    };
    for (int y = 0; y < image.height; ++y) {
        progress.reach(static_cast<double>(y) / image.height);
        for (int x = 0; x < image.width; ++x) {
            if (opaque({x, y}) && !opaque({x, y - 1}) && !walked[image.offsetOf(x, y) / 4]) walkFrom({x, y});
        }
    }
    return rings;
}

Rings smoothedTrace(Rings border, double tolerance, const Progress& progress) {
    if (tolerance == 0) return border;
    double largest = 0;
    for (const Ring& ring : border) largest = std::max(largest, std::abs(signedArea(ring)));
    const double least = std::min(largest, 2 * tolerance * tolerance);
    std::erase_if(border, [&](const Ring& ring) { return std::abs(signedArea(ring)) < least; });
    return simplified(border, tolerance, progress);
}

}  // namespace ropewalk
