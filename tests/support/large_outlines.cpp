#include "support/large_outlines.h"

#include <algorithm>
#include <utility>

namespace ropewalk {

Ring coast(std::size_t vertices, unsigned seed) {
    // Each edge in turn is bent at its middle, by too little for it to meet its neighbours.
    Random random(seed);
    Ring ring{{0.8, 0}, {0, 0.8}, {-0.8, 0}, {0, -0.8}};
    ring.resize(std::min(vertices, ring.size()));
    while (ring.size() < vertices) {
        Ring finer;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            finer.push_back(ring[i]);
            if (finer.size() + ring.size() - i > vertices) continue;
            const Vec2 edge = ring[(i + 1) % ring.size()] - ring[i];
            finer.push_back(ring[i] + edge * random.real(0.45, 0.55) +
                            Vec2(-edge.y, edge.x) * (random.real(0.1, 0.22) * (random.chance(0.5) ? 1 : -1)));
        }
        ring = std::move(finer);
    }
    for (Vec2& point : ring) point = glm::round(point * 1e7) / 1e7;
    return ring;
}

Ring spikyStar(std::size_t spikes) {
    Ring ring;
    for (std::size_t i = 0; i < 2 * spikes; ++i)
        ring.push_back(headingAt(180.0 * static_cast<double>(i) / static_cast<double>(spikes)) *
                       (i % 2 == 0 ? 1 : 0.1));
    return ring;
}

Ring comb(std::size_t teeth, double degrees) {
    Ring ring{{-1, 1}, {-1, -1}};
    const double pitch = 2 / static_cast<double>(teeth);
    for (std::size_t i = 0; i < teeth; ++i) {
        const double y = pitch * static_cast<double>(i) - 1;
        ring.insert(ring.end(), {{1, y}, {1, y + pitch / 2}, {-0.9, y + pitch / 2}, {-0.9, y + pitch}});
    }
    const Vec2 along = headingAt(degrees);
    for (Vec2& point : ring) point = along * point.x + Vec2(-along.y, along.x) * point.y;
    return ring;
}

Rings islandInFrame(std::size_t vertices) {
    return {{{-7e5, -9e5}, {13e5, -9e5}, {13e5, 11e5}, {-7e5, 11e5}}, coast(vertices)};
}

Vec2 nearBoundary(const Rings& rings, Random& random) {
    std::size_t index = random.index(vertexCount(rings));
    auto ring = rings.begin();
    for (; index >= ring->size(); ++ring) index -= ring->size();
    const Vec2 from = (*ring)[index];
    const Vec2 to = (*ring)[(index + 1) % ring->size()];
    return glm::mix(from, to, random.real(0, 1)) + random.inSquare(glm::distance(from, to) / 2);
}

}  // namespace ropewalk
