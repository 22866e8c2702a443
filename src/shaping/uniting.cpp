#include "shaping/uniting.h"

#include <deque>
#include <iterator>

#include "base/error.h"
#include "base/text.h"
#include "geometry/regions/parts.h"

namespace ropewalk {
namespace {

Rings unitedRange(std::size_t first, std::size_t count, const std::function<Rings(std::size_t)>& piece,
                  const Progress& progress) {
    if (count == 1) return united(piece(first), progress);
    Rings halves = unitedRange(first, count / 2, piece, progress.part(0, 0.49));
    std::ranges::move(unitedRange(first + count / 2, count - count / 2, piece, progress.part(0.49, 0.98)),
                      std::back_inserter(halves));
    return united(halves, progress.part(0.98, 1));
}

/// Whether the points are collinear, in any order.
bool addsNoArea(Vec2 before, Vec2 corner, Vec2 after, double tolerance) {
    return std::min({distanceToSegment(corner, before, after), distanceToSegment(after, before, corner),
                     distanceToSegment(before, corner, after)}) <= tolerance;
}

}  // namespace

Rings united(const Rings& rings, const Progress& progress) {
    const Fill fill = fillRings(rings, FillRule::NonZero, progress);
    if (fill.tangled) {
        throw Error("the outline would cross itself more than the limit of {}",
                    counted(limits::crossings, "time"));
    }
    return outlineOf(fill);
}

Rings unitedInPairs(std::size_t count, const std::function<Rings(std::size_t)>& piece,
                    const Progress& progress) {
    return count == 0 ? Rings() : unitedRange(0, count, piece, progress);
}

Rings withoutHairlines(Rings rings, double tolerance) {
    for (Ring& ring : rings) {
        std::deque<Vec2> kept;
        const auto lastIsRedundant = [&](Vec2 next) {
            return kept.size() >= 2 && addsNoArea(kept[kept.size() - 2], kept.back(), next, tolerance);
        };
        for (Vec2 point : ring) {
            while (lastIsRedundant(point)) kept.pop_back();
            kept.push_back(point);
        }
        while (kept.size() >= 3) {
            if (lastIsRedundant(kept.front())) {
                kept.pop_back();
            } else if (addsNoArea(kept.back(), kept[0], kept[1], tolerance)) {
                kept.pop_front();
            } else {
                break;
            }
        }
        ring.assign(kept.begin(), kept.end());
    }
    std::erase_if(rings, [&](const Ring& ring) {
        return std::abs(signedArea(ring)) <= tolerance * perimeterOf({ring});
    });
    return rings;
}

}  // namespace ropewalk
