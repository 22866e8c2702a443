#include "shaping/outline_merge.h"

#include <algorithm>

#include "geometry/bounds.h"
#include "geometry/regions/parts.h"
#include "shaping/offsetting.h"
#include "shaping/shaping.h"
#include "shaping/uniting.h"

namespace ropewalk {
namespace {

// Both are in pixels.
constexpr double conversionError = 1e-5;
constexpr double touchingDistance = 0.5;

/// Gives each coordinate back the exact value that it has in `first` or `second`, so that an edge which the
/// outlines share leaves no sliver.
void snapCoordinates(Rings& rings, const Rings& first, const Rings& second) {
    for (const int axis : {0, 1}) {
        std::vector<double> known;
        for (const Rings* outline : {&first, &second})
            forEachEdge(*outline, [&](Vec2 from, Vec2 /*to*/) { known.push_back(from[axis]); });
        std::ranges::sort(known);
        for (Ring& ring : rings) {
            for (Vec2& point : ring) {
                const auto next = std::ranges::lower_bound(known, point[axis] - conversionError);
                if (next != known.end() && *next <= point[axis] + conversionError) point[axis] = *next;
            }
        }
    }
}

void shiftRings(Rings& rings, Vec2 step) {
    for (Ring& ring : rings) {
        for (Vec2& point : ring) point += step;
    }
}

}  // namespace

bool isEditedOutline(const Rings& outline, const Rings& original) {
    const auto samePoint = [](Vec2 a, Vec2 b) { return glm::distance(a, b) <= conversionError; };
    return !std::ranges::equal(
        outline, original, [&](const Ring& a, const Ring& b) { return std::ranges::equal(a, b, samePoint); });
}

Vec2 shiftBetween(const Rings& original, const Rings& other) {
    const auto keyOf = [](Vec2 point) {
        return std::pair(std::round(point.x * 256), std::round(point.y * 256));
    };
    std::vector<std::pair<double, double>> vertices;
    forEachEdge(other, [&](Vec2 vertex, Vec2 /*next*/) { vertices.push_back(keyOf(vertex)); });
    std::ranges::sort(vertices);
    const auto fitsMost = [&](Vec2 step) {
        std::size_t found = 0;
        forEachEdge(original, [&](Vec2 vertex, Vec2 /*next*/) {
            if (std::ranges::binary_search(vertices, keyOf(vertex + step))) ++found;
        });
        return 2 * found > vertexCount(original);
    };
    // Tiles may have been added as well, so either side of the bounding box may be the one that shows it.
    const Rect from = boundsOfPoints(original);
    const Rect to = boundsOfPoints(other);
    for (const double x : {0.0, to.min.x - from.min.x, to.max.x - from.max.x}) {
        for (const double y : {0.0, to.min.y - from.min.y, to.max.y - from.max.y}) {
            if (fitsMost({x, y})) return {x, y};
        }
    }
    return Vec2(0);
}

MergedOutline mergedOutline(Rings original, Rings edited, const Rings& changed, Vec2 shift,
                            const Progress& progress) {
    constexpr double steps = 11;
    double step = 0;
    const auto nextStep = [&] {
        ++step;
        return progress.part((step - 1) / steps, step / steps);
    };
    const auto combine = [&](Combination how, const Rings& a, const Rings& b) {
        return withoutHairlines(combined(how, {a, b}, nextStep()), conversionError);
    };
    const auto whereDifferent = [&](const Rings& a, const Rings& b) {
        Rings either = combine(Combination::Difference, a, b);
        const Rings onlyInB = combine(Combination::Difference, b, a);
        either.insert(either.end(), onlyInB.begin(), onlyInB.end());
        return either;
    };
    if (shift != Vec2(0)) {
        // The user may have moved the outline after its tiles already.
        shiftRings(edited, shift - shiftBetween(original, edited));
        shiftRings(original, shift);
    }
    snapCoordinates(edited, original, changed);
    // The margin also makes the pieces overlap when they are put together, so that no crack is left.
    const Rings aroundEdits =
        grown(whereDifferent(edited, original), touchingDistance, Join::Miter, nextStep());
    const std::vector<Rings> edits = partsOf(fillRings(aroundEdits, FillRule::EvenOdd, nextStep()));
    const Rings changes = whereDifferent(changed, original);
    const std::vector<bool> touches = intersectionsWith(changes, edits, nextStep());

    MergedOutline merged{changed};
    Rings kept;
    for (std::size_t i = 0; i < edits.size(); ++i) {
        if (touches[i]) {
            merged.dropped.push_back(boundsOfPoints(edits[i]).centre());
        } else {
            kept.insert(kept.end(), edits[i].begin(), edits[i].end());
        }
    }
    if (kept.empty()) return merged;
    merged.rings = combine(Combination::Difference, changed, combine(Combination::Difference, kept, edited));
    merged.rings =
        combine(Combination::Union, merged.rings, combine(Combination::Intersection, kept, edited));
    return merged;
}

}  // namespace ropewalk
