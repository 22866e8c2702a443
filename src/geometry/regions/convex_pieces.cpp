#include "geometry/regions/convex_pieces.h"

#include <deque>
#include "geometry/predicates.h"
#include "geometry/regions/refinement.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

bool isFlatCorner(Vec2 before, Vec2 corner, Vec2 after) {
    return cross(corner - before, after - before) < leastPieceCorner * glm::distance(before, after);
}

Vec2 around(const Ring& ring, std::size_t index) {
    return ring[index % ring.size()];
}

bool isStrictlyConvex(const Ring& ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (orientation(ring[i], around(ring, i + 1), around(ring, i + 2)) <= 0) return false;
    }
    return true;
}

/// Hertel-Mehlhorn: merges triangles into convex regions of any size by removing spare diagonals.
class RegionMerger {
public:
    explicit RegionMerger(const Fill& fill)
        : fill_(fill), next_(fill.twins.size()), previous_(fill.twins.size()) {
        for (HalfEdge edge = 0; edge < next_.size(); ++edge) {
            next_[edge] = nextInTriangle(edge);
            previous_[edge] = previousInTriangle(edge);
        }
    }

    /// Unless `flatAllowed`, it avoids the corners that Box2D would reject.
    Rings run(bool flatAllowed) {
        std::vector<std::pair<double, HalfEdge>> diagonals;
        for (HalfEdge edge = 0; edge < next_.size(); ++edge) {
            const HalfEdge twin = fill_.twins[edge];
            if (twin < edge)
                diagonals.emplace_back(glm::distance(fill_.startPoint(edge), fill_.startPoint(twin)), edge);
        }
        std::ranges::sort(diagonals, std::greater());
        for (const auto& [length, edge] : diagonals) removeIfSpare(edge, flatAllowed);
        // A sliver absorbs what neighbours it can, since a larger region can be cut better.
        forEachRegion([&](const std::vector<HalfEdge>& edges) {
            if (isSliver(cornersOf(edges))) absorbNeighbours(edges);
        });
        Rings regions;
        forEachRegion([&](const std::vector<HalfEdge>& edges) { regions.push_back(cornersOf(edges)); });
        return regions;
    }

private:
    template <class Visit>
    void forEachRegion(const Visit& visit) {
        seen_.assign(next_.size(), false);
        for (HalfEdge edge = 0; edge < next_.size(); ++edge) {
            if (next_[edge] != noTwin && !seen_[edge]) visit(unseenFrom(edge));
        }
    }

    std::vector<HalfEdge> unseenFrom(HalfEdge edge) {
        std::vector<HalfEdge> edges;
        for (; !seen_[edge]; edge = next_[edge]) {
            seen_[edge] = true;
            edges.push_back(edge);
        }
        return edges;
    }

    Ring cornersOf(const std::vector<HalfEdge>& edges) const {
        Ring ring;
        for (HalfEdge edge : edges) {
            const Vec2 point = fill_.startPoint(edge);
            if (orientation(fill_.startPoint(previous_[edge]), point, fill_.startPoint(next_[edge])) != 0)
                ring.push_back(point);
        }
        return ring;
    }

    void absorbNeighbours(std::vector<HalfEdge> edges) {
        while (!edges.empty()) {
            const HalfEdge edge = edges.back();
            edges.pop_back();
            if (fill_.twins[edge] == noTwin || next_[edge] == noTwin) continue;
            const HalfEdge beyond = next_[fill_.twins[edge]];
            if (!removeIfSpare(edge, true)) continue;
            for (HalfEdge gained : unseenFrom(beyond)) edges.push_back(gained);
        }
    }

    bool removeIfSpare(HalfEdge edge, bool flatAllowed) {
        const HalfEdge twin = fill_.twins[edge];
        const auto staysConvex = [&](HalfEdge own, HalfEdge other) {
            const Vec2 before = fill_.startPoint(previous_[own]);
            const Vec2 corner = fill_.startPoint(own);
            const Vec2 after = fill_.startPoint(next_[next_[other]]);
            const int turn = orientation(before, corner, after);
            return turn == 0 || (turn > 0 && (flatAllowed || !isFlatCorner(before, corner, after)));
        };
        if (!staysConvex(edge, twin) || !staysConvex(twin, edge)) return false;
        for (const auto& [own, other] : {std::pair(edge, twin), std::pair(twin, edge)}) {
            next_[previous_[own]] = next_[other];
            previous_[next_[other]] = previous_[own];
        }
        next_[edge] = next_[twin] = noTwin;
        return true;
    }

    const Fill& fill_;
    /// Half-edge links around each region. A removed diagonal's next is `noTwin`.
    std::vector<HalfEdge> next_;
    std::vector<HalfEdge> previous_;
    std::vector<bool> seen_;
};

/// Cuts a convex region into the fewest pieces, of about equal size.
Rings cutAlongDiagonals(const Ring& region, std::size_t mostVertices) {
    Rings pieces;
    std::deque<Vec2> rest(region.begin(), region.end());
    while (rest.size() > mostVertices) {
        const std::size_t triangles = rest.size() - 2;
        const std::size_t count = (triangles + mostVertices - 3) / (mostVertices - 2);
        const auto last = static_cast<std::ptrdiff_t>((triangles + count - 1) / count + 1);
        pieces.emplace_back(rest.begin(), rest.begin() + last + 1);
        rest.erase(rest.begin(), rest.begin() + last);
        rest.push_back(pieces.back()[0]);
    }
    pieces.emplace_back(rest.begin(), rest.end());
    return pieces;
}

Vec2 centroidOf(const Ring& ring) {
    Vec2 sum(0);
    for (std::size_t i = 2; i < ring.size(); ++i) {
        sum +=
            (ring[i - 1] - ring[0] + (ring[i] - ring[0])) * cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
    }
    const double area = signedArea(ring);
    return area > 0 ? ring[0] + sum / (6 * area) : ring[0];
}

/// Cuts wedges around the centroid, which sharpens flat corners. Empty if the region is too thin.
Rings cutIntoWedges(const Ring& region) {
    const Vec2 centre(roundedTo(Vec3(centroidOf(region), 0), 1e-4));
    std::size_t first = 0;
    while (first < region.size() &&
           !isFlatCorner(around(region, first + region.size() - 1), region[first], around(region, first + 1)))
        ++first;
    Rings pieces;
    for (std::size_t i = first; i < first + region.size(); ++i) {
        if (!pieces.empty() && pieces.back().size() < mostPieceVertices) {
            Ring& wedge = pieces.back();
            wedge.push_back(around(region, i + 1));
            if (isStrictlyConvex(wedge) && !isSliver(wedge)) continue;
            wedge.pop_back();
        }
        pieces.push_back({centre, around(region, i), around(region, i + 1)});
        if (!isStrictlyConvex(pieces.back())) return {};
    }
    return pieces;
}

Rings mergedAndCut(const Fill& fill) {
    Rings pieces;
    for (const Ring& region : RegionMerger(fill).run(/*flatAllowed=*/false)) {
        Rings cut = cutAlongDiagonals(region, mostPieceVertices);
        if (const auto slivers = std::ranges::count_if(cut, isSliver); slivers > 0) {
            Rings wedges = cutIntoWedges(region);
            if (!wedges.empty() && std::ranges::count_if(wedges, isSliver) < slivers) cut = std::move(wedges);
        }
        std::ranges::move(cut, std::back_inserter(pieces));
    }
    return pieces;
}

}  // namespace

std::optional<Vec2> weakestCorner(const Ring& piece) {
    for (std::size_t i = 0; i < piece.size(); ++i) {
        const Vec2 corner = around(piece, i + 1);
        if (glm::distance(piece[i], corner) < leastPieceEdge ||
            isFlatCorner(piece[i], corner, around(piece, i + 2)))
            return corner;
    }
    return {};
}

Rings convexPieces(const Fill& fill) {
    constexpr std::size_t mostTrianglesRefined = 20'000;
    Rings pieces = mergedAndCut(fill);
    const auto slivers = std::ranges::count_if(pieces, isSliver);
    if (slivers == 0 || fill.triangles.size() > mostTrianglesRefined) return pieces;
    // More pieces are a price worth paying only for far fewer slivers.
    Rings finer = mergedAndCut(refinedAroundSlivers(fill));
    return 2 * std::ranges::count_if(finer, isSliver) < slivers ? finer : pieces;
}

Rings largeConvexPieces(const Fill& fill, std::size_t mostVertices) {
    Rings pieces;
    for (const Ring& region : RegionMerger(fill).run(/*flatAllowed=*/true))
        std::ranges::move(cutAlongDiagonals(region, mostVertices), std::back_inserter(pieces));
    return pieces;
}

}  // namespace ropewalk
