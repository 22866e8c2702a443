#include "shaping/tracing.h"

#include "geometry/regions/parts.h"
#include "shaping/border_walk.h"
#include "shaping/shaping.h"

namespace ropewalk {
namespace {

std::vector<bool> pixelsToTrace(const Image& image, const TraceOptions& options) {
    std::vector<bool> chosen(image.pixels.size() / 4);
    const Color wanted = options.color.value_or(Color());
    const int spread = options.color ? options.spread : 255;
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        const std::uint8_t* pixel = &image.pixels[4 * i];
        chosen[i] =
            pixel[3] >= 128 && std::max({std::abs(pixel[0] - wanted.red), std::abs(pixel[1] - wanted.green),
                                         std::abs(pixel[2] - wanted.blue)}) <= spread;
    }
    return chosen;
}

/// A flood fill, row by row.
std::vector<bool> joinedTo(glm::ivec2 seed, std::vector<bool> free, const Image& image) {
    std::vector<bool> joined(free.size());
    const auto isFree = [&](int x, int y) {
        return x >= 0 && y >= 0 && x < image.width && y < image.height && free[image.offsetOf(x, y) / 4];
    };
    for (std::vector<glm::ivec2> pending{seed}; !pending.empty();) {
        glm::ivec2 pixel = pending.back();
        pending.pop_back();
        if (!isFree(pixel.x, pixel.y)) continue;
        while (isFree(pixel.x - 1, pixel.y)) --pixel.x;
        for (const int first = pixel.x; isFree(pixel.x, pixel.y); ++pixel.x) {
            free[image.offsetOf(pixel.x, pixel.y) / 4] = false;
            joined[image.offsetOf(pixel.x, pixel.y) / 4] = true;
            for (const int y : {pixel.y - 1, pixel.y + 1}) {
                if (isFree(pixel.x, y) && (pixel.x == first || !isFree(pixel.x - 1, y)))
                    pending.emplace_back(pixel.x, y);
            }
        }
    }
    return joined;
}

/// Whether the edge that leaves a vertex is truly level or upright, and not one tread of the stairs that
/// pixels make of a slope or a curve.
bool isTrueEdge(const Ring& ring, std::size_t vertex, double leastLength) {
    const auto count = static_cast<std::ptrdiff_t>(ring.size());
    const auto edge = [&](std::ptrdiff_t ahead) {
        const auto from =
            static_cast<std::size_t>((static_cast<std::ptrdiff_t>(vertex) + ahead + 2 * count) % count);
        return ring[(from + 1) % ring.size()] - ring[from];
    };
    const double length = glm::length(edge(0));
    // Nobody draws a slope as gentle as this.
    constexpr double longestTread = 48;
    if (length < leastLength || length > longestTread) return length >= leastLength;
    // Whether the nth edge from here, before or after, is the next tread: a pixel away, and not much shorter.
    const auto continues = [&](std::ptrdiff_t tread) {
        const std::ptrdiff_t way = tread > 0 ? 1 : -1;
        const Vec2 next = edge(2 * tread);
        return glm::length(edge(way)) == 1 && edge(2 * tread - way) == edge(way) &&
               glm::dot(next, edge(0)) > 0 && 2.5 * glm::length(next) >= length;
    };
    return !((continues(-1) && continues(1) && edge(-1) == edge(1)) || (continues(1) && continues(2)) ||
             (continues(-1) && continues(-2)));
}

/// Cuts a ring at the ends of its true edges. Without any it is one closed line.
void appendStretches(Ring ring, double leastLength, std::vector<std::vector<Vec2>>& stretches) {
    std::vector<bool> fixed(ring.size());
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (isTrueEdge(ring, i, leastLength)) fixed[i] = fixed[(i + 1) % ring.size()] = true;
    }
    const auto first =
        static_cast<std::size_t>(std::find(fixed.begin(), fixed.end(), true) - fixed.begin()) % ring.size();
    if (!fixed[first]) startAtExtreme(ring);
    stretches.push_back({ring[first]});
    for (std::size_t step = 1; step <= ring.size(); ++step) {
        const std::size_t i = (first + step) % ring.size();
        stretches.back().push_back(ring[i]);
        if (fixed[i] && step < ring.size()) stretches.push_back({ring[i]});
    }
}

}  // namespace

std::vector<TracedFrame> tracePixels(const Image& image, const TraceOptions& options,
                                     const Progress& progress) {
    std::vector<bool> chosen = pixelsToTrace(image, options);
    if (options.seed) chosen = joinedTo(*options.seed, std::move(chosen), image);
    const glm::ivec2 whole(image.width, image.height);
    const glm::ivec2 size = glm::clamp(options.frameSize.value_or(whole), glm::ivec2(1), whole);
    glm::ivec2 low(0);
    glm::ivec2 high(0);
    BorderWalk walk(chosen.size(), [&](glm::ivec2 pixel) -> std::optional<std::size_t> {
        if (pixel.x < low.x || pixel.y < low.y || pixel.x >= high.x || pixel.y >= high.y) return {};
        const std::size_t index = image.offsetOf(pixel.x, pixel.y) / 4;
        return chosen[index] ? std::optional(index) : std::nullopt;
    });
    std::vector<TracedFrame> frames;
    for (std::size_t index = 0; low.y < whole.y; ++index) {
        high = glm::min(low + size, whole);
        for (int y = low.y; y < high.y; ++y) {
            if (low.x == 0) progress.reach(static_cast<double>(y) / whole.y);
            for (int x = low.x; x < high.x; ++x) walk.visit({x, y});
        }
        if (Rings border = walk.take(); !border.empty()) frames.push_back({index, std::move(border)});
        if (frames.size() > limits::objects)
            throw Error("the picture has more than the limit of {}", counted(limits::objects, "frame"));
        low = high.x < whole.x ? glm::ivec2(high.x, low.y) : glm::ivec2(0, high.y);
    }
    return frames;
}

Rings smoothedTrace(Rings border, double tolerance, const Progress& progress) {
    if (tolerance == 0 || border.empty()) return border;
    double largest = 0;
    for (const Ring& ring : border) largest = std::max(largest, std::abs(signedArea(ring)));
    const double least = std::min(largest, 2 * tolerance * tolerance);
    std::erase_if(border, [&](const Ring& ring) { return std::abs(signedArea(ring)) < least; });
    std::vector<std::vector<Vec2>> stretches;
    std::vector<std::size_t> ends;
    for (const Ring& ring : border) {
        appendStretches(ring, std::max(6.0, 4 * tolerance), stretches);
        ends.push_back(stretches.size());
    }
    stretches = simplifiedLines(stretches, tolerance, progress);
    for (std::size_t index = 0, next = 0; index < border.size(); ++index) {
        Ring joined;
        for (; next < ends[index]; ++next)
            joined.insert(joined.end(), stretches[next].begin(), stretches[next].end() - 1);
        // A ring that is thinner than the tolerance may collapse onto its one true edge.
        if (signedArea(joined) * signedArea(border[index]) > 0) border[index] = std::move(joined);
    }
    return outlineOf(fillRings(border));
}

}  // namespace ropewalk
