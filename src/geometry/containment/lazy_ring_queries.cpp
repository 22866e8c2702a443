#include "geometry/containment/lazy_ring_queries.h"

namespace ropewalk {

bool LazyRingQueries::comesWithin(double margin, const LazyRingQueries& other) const {
    if (!bounds_.grown(margin).overlaps(other.bounds_)) return false;
    // Walk the shorter outline, and search the longer.
    if (vertexCount(rings_) > vertexCount(other.rings_)) return other.comesWithin(margin, *this);
    const auto holdsRingOf = [](const LazyRingQueries& outer, const LazyRingQueries& inner) {
        return std::ranges::any_of(
            inner.rings_, [&](const Ring& ring) { return outer.locate(ring[0]) != Containment::Outside; });
    };
    bool near = holdsRingOf(other, *this) || holdsRingOf(*this, other);
    forEachEdge(rings_,
                [&](Vec2 from, Vec2 to) { near = near || other.edges().comesWithin(margin, from, to); });
    return near;
}

}  // namespace ropewalk
