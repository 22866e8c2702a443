#include "evaluate/collision/collider.h"

namespace ropewalk {

double Trajectory::entryInto(const Bounds& tight) const {
    const Bounds box =
        tight.grown(100 * contactTolerance * end * glm::length(velocity) + 1e-14 * largestCoordinate(start));
    double first = 0;
    double last = end;
    for (const int axis : {0, 2}) {
        if (velocity[axis] == 0) {
            if (start[axis] < box.min[axis] || start[axis] > box.max[axis]) return unreachable;
            continue;
        }
        const auto [enters, leaves] = std::minmax(
            {(box.min[axis] - start[axis]) / velocity[axis], (box.max[axis] - start[axis]) / velocity[axis]});
        first = std::max(first, enters);
        last = std::min(last, leaves);
    }
    if (first > last) return unreachable;
    const double apex = bend == 0 ? first : std::clamp(-velocity.y / (2 * bend), first, last);
    const auto [lowest, highest] = std::minmax({at(first).y, at(apex).y, at(last).y});
    if (highest < box.min.y || lowest > box.max.y) return unreachable;
    return first;
}

}  // namespace ropewalk
