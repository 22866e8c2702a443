#include "shaping/outline_merge.h"

#include <algorithm>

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

}  // namespace

bool isEditedOutline(const Rings& outline, const Rings& original) {
    const auto samePoint = [](Vec2 a, Vec2 b) { return glm::distance(a, b) <= conversionError; };
    return !std::ranges::equal(
        outline, original, [&](const Ring& a, const Ring& b) { return std::ranges::equal(a, b, samePoint); });
}

MergedOutline mergedOutline(const Rings& original, Rings edited, const Rings& changed,
                            const Progress& progress) {
    constexpr double steps = 8;
    double step = 0;
    const auto nextStep = [&] {
        ++step;
        return progress.part((step - 1) / steps, step / steps);
    };
    const auto combine = [&](Combination how, const Rings& a, const Rings& b) {
        return withoutHairlines(combined(how, {a, b}, nextStep()), conversionError);
    };
    snapCoordinates(edited, original, changed);
    const Rings gained = combine(Combination::Difference, changed, original);
    const Rings lost = combine(Combination::Difference, original, changed);
    MergedOutline merged{combine(Combination::Union, combine(Combination::Difference, edited, lost), gained)};

    // These areas do not overlap, so their rings together are their union.
    Rings changes = gained;
    changes.insert(changes.end(), lost.begin(), lost.end());
    if (changes.empty()) return merged;
    Rings edits = combine(Combination::Difference, edited, original);
    const Rings cuts = combine(Combination::Difference, original, edited);
    edits.insert(edits.end(), cuts.begin(), cuts.end());
    const Rings nearChanges = grown(changes, touchingDistance, Join::Miter, nextStep());
    const Rings touching = combine(Combination::Intersection, edits, nearChanges);
    if (!touching.empty()) merged.conflict = touching[0][0];
    return merged;
}

}  // namespace ropewalk
