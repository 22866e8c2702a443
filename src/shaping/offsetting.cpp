#include "shaping/offsetting.h"

#include "base/error.h"
#include "geometry/regions/parts.h"
#include "shaping/uniting.h"

// An area grows by union with a band along its outline. Offsetting a whole coastline at once makes a curve
// that crosses itself millions of times, so the band is built from short runs of edges.
namespace ropewalk {
namespace {

constexpr std::size_t edgesPerRun = 16;
constexpr double mitreLimit = 4;
/// A chord of this angle sags by 0.86% of the radius.
constexpr double longestChord = 15 * degree;
/// Up to these turns a round or bevelled corner is mitred, overshooting the distance by 0.4% and 0.001%.
constexpr double flatRound = 10 * degree;
constexpr double flatBevel = 0.5 * degree;

/// The band on the right of a ring.
class Band {
public:
    Band(const Ring& ring, double width, Join corners) : ring_(ring), width_(width), corners_(corners) {}

    /// The part along `count` edges from `first` on, as a loop that winds once round each edge's rectangle
    /// and each corner's wedge.
    Ring along(std::size_t first, std::size_t count) const {
        const std::size_t last = first + count;
        Ring loop{vertex(first) + normal(first) * width_};
        for (std::size_t index = first + 1; index < last; ++index) appendCorner(index, loop);
        loop.push_back(vertex(last) + normal(last - 1) * width_);
        for (std::size_t index = last + 1; index-- > first;) loop.push_back(vertex(index));
        return loop;
    }

private:
    Vec2 vertex(std::size_t index) const { return ring_[index % ring_.size()]; }
    Vec2 direction(std::size_t edge) const { return glm::normalize(vertex(edge + 1) - vertex(edge)); }
    Vec2 normal(std::size_t edge) const { return {direction(edge).y, -direction(edge).x}; }

    void appendCorner(std::size_t index, Ring& loop) const {
        const Vec2 centre = vertex(index);
        const Vec2 before = normal(index - 1);
        const Vec2 after = normal(index);
        const double turn = std::atan2(cross(before, after), glm::dot(before, after));
        const auto append = [&](Vec2 offset) { loop.push_back(centre + offset * width_); };
        const double mitre = 1 / std::cos(turn / 2);
        const bool pointed = corners_ == Join::Miter
                                 ? mitre <= mitreLimit
                                 : turn <= (corners_ == Join::Round ? flatRound : flatBevel);
        if (turn > -1e-7 && pointed) {
            append((before + after) / (1 + glm::dot(before, after)));
            return;
        }
        append(before);
        if (turn < 0) {
            loop.push_back(centre);
        } else if (corners_ == Join::Miter) {
            const double reach = (mitreLimit - std::cos(turn / 2)) / std::sin(turn / 2);
            append(before + direction(index - 1) * reach);
            append(after - direction(index) * reach);
        } else if (corners_ == Join::Round) {
            const int chords = static_cast<int>(std::ceil(turn / longestChord - 1e-9));
            for (int i = 1; i < chords; ++i)
                append(before * std::cos(turn * i / chords) +
                       direction(index - 1) * std::sin(turn * i / chords));
        }
        append(after);
    }

    const Ring& ring_;
    double width_;
    Join corners_;
};

/// The union of the bands on the right of the rings.
Rings bandsAlong(const Rings& rings, double width, Join corners, const Progress& progress) {
    struct Run {
        const Ring* ring;
        std::size_t first;
    };
    std::vector<Run> runs;
    for (const Ring& ring : rings) {
        for (std::size_t first = 0; first < ring.size(); first += edgesPerRun) runs.push_back({&ring, first});
    }
    // Each run includes the next one's first edge, so that rounding leaves no crack.
    const auto bandOfRun = [&](std::size_t index) {
        const auto [ring, first] = runs[index];
        return Rings{
            Band(*ring, width, corners).along(first, std::min(edgesPerRun, ring->size() - first) + 1)};
    };
    return unitedInPairs(runs.size(), bandOfRun, progress);
}

}  // namespace

Rings grown(const Rings& rings, double distance, Join corners, const Progress& progress) {
    const Fill fill = fillRings(rings, FillRule::EvenOdd, progress.part(0, 0.05));
    if (fill.tangled) throw Error("the outline crosses itself too often for this operation");
    Rings outline = outlineOf(fill);
    if (distance == 0 || outline.empty()) return outline;
    Rect box;
    for (Vec2 point : fill.points) box.add(point);
    const Rect frame = box.grown(glm::length(box.size()) + 2 * mitreLimit * std::abs(distance));

    // An area shrinks by growing its complement, bounded by a frame that is dropped at the end.
    const bool shrinking = distance < 0;
    if (shrinking) std::ranges::for_each(outline, std::ranges::reverse);
    Rings pieces = bandsAlong(outline, std::abs(distance), corners, progress.part(0.05, 0.9));
    pieces.insert(pieces.end(), outline.begin(), outline.end());
    if (shrinking)
        pieces.push_back({frame.min, {frame.max.x, frame.min.y}, frame.max, {frame.min.x, frame.max.y}});
    Rings result = united(pieces, progress.part(0.9, 1));
    if (shrinking) {
        std::erase_if(result, [&](const Ring& ring) {
            return !box.grown(glm::length(box.size()) / 2).contains(ring[0]);
        });
        std::ranges::for_each(result, std::ranges::reverse);
    }
    return withoutHairlines(std::move(result), 1e-7 * std::abs(distance) +
                                                   1e-14 * (glm::length(frame.min) + glm::length(frame.max)));
}

}  // namespace ropewalk
