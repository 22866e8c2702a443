#include "geometry/props/prop_layout.h"

namespace ropewalk {

std::size_t PropLayout::countAlong(double length) const {
    if (atEnd) return 1;
    if (fit) return static_cast<std::size_t>(std::min(std::ceil(length / spacing * (1 - 1e-9)), 1e12));
    // The margin lets 0.7 m hold seven copies of 0.1 m.
    return static_cast<std::size_t>(std::min(std::floor(length / spacing * (1 + 1e-9)), 1e12));
}

double PropLayout::distanceOf(std::size_t copy, double length) const {
    if (atEnd) return length;
    if (fit)
        return length * (static_cast<double>(copy) + 0.5) /
               static_cast<double>(std::max<std::size_t>(countAlong(length), 1));
    return (length - static_cast<double>(countAlong(length) - 1) * spacing) / 2 +
           static_cast<double>(copy) * spacing;
}

std::vector<Affine> placeAlong(const std::vector<LineFrame>& frames, const PropLayout& layout) {
    const double length = frames.back().distance;
    std::vector<Affine> placements(layout.countAlong(length));

    auto from = frames.begin();
    for (std::size_t i = 0; i < placements.size(); ++i) {
        const double distance = layout.distanceOf(i, length);
        while (from + 2 < frames.end() && from[1].distance <= distance) ++from;
        const LineFrame& to = from[1];
        const double share =
            to.distance > from->distance ? (distance - from->distance) / (to.distance - from->distance) : 0;
        const LineFrame frame = frameBetween(*from, to, share);

        // Along a curve the direction changes gradually, and not at each station.
        Vec3 forward = glm::normalize(glm::mix(from->corner ? frame.forward : from->forward,
                                               to.corner ? frame.forward : to.forward, share));
        Vec3 right = transported(frame.right, frame.forward, forward);
        if (layout.upright) {
            forward = unitOr(Vec3(forward.x, 0, forward.z), glm::cross(unitY, right));
            right = glm::cross(forward, unitY);
        } else if (layout.atEnd) {
            forward = glm::cross(right, forward);
        }
        const Vec3 up = glm::cross(right, forward);
        const Vec2 turn = headingAt(std::fmod(layout.roll * static_cast<double>(i), 360));
        placements[i] = {
            glm::dmat3(up * turn.y - right * turn.x, up * turn.x + right * turn.y, forward) * layout.scale,
            frame.position + right * layout.offset.x + up * layout.offset.y};
    }
    return placements;
}

}  // namespace ropewalk
