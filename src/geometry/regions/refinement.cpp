#include "geometry/regions/refinement.h"

#include <array>
#include <deque>

#include "geometry/predicates.h"
#include "geometry/regions/convex_pieces.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

/// A little more than a piece needs.
constexpr double leastSpacing = 1.02 * leastPieceEdge;
constexpr double leastGap = 1.05 * leastPieceCorner;

class Refinement {
public:
    explicit Refinement(Fill& fill) : fill_(fill) {}

    void run() {
        for (std::uint32_t triangle = 0; triangle < fill_.triangles.size(); ++triangle)
            pending_.push_back(triangle);
        for (const std::size_t most = 3 * fill_.points.size() + 100;
             !pending_.empty() && fill_.points.size() < most; pending_.pop_front()) {
            const std::uint32_t triangle = pending_.front();
            const Ring corners{fill_.startPoint(3 * triangle), fill_.startPoint(3 * triangle + 1),
                               fill_.startPoint(3 * triangle + 2)};
            if (isSliver(corners) && breakUp(triangle)) pending_.push_back(triangle);
        }
    }

private:
    Vec2 endPoint(HalfEdge edge) const { return fill_.startPoint(nextInTriangle(edge)); }
    double lengthOf(HalfEdge edge) const { return glm::distance(fill_.startPoint(edge), endPoint(edge)); }

    Vec2 circumcentre(std::uint32_t triangle) const {
        const Vec2 a = fill_.startPoint(3 * triangle);
        const Vec2 b = fill_.startPoint(3 * triangle + 1) - a;
        const Vec2 c = fill_.startPoint(3 * triangle + 2) - a;
        return a + (Vec2(c.y, -c.x) * glm::dot(b, b) - Vec2(b.y, -b.x) * glm::dot(c, c)) / (2 * cross(b, c));
    }

    /// Tries points that face its shortest edge, no farther off than its circumcentre (Üngör's off-centres).
    bool breakUp(std::uint32_t triangle) {
        const HalfEdge shortest = std::ranges::min({3 * triangle, 3 * triangle + 1, 3 * triangle + 2}, {},
                                                   [&](HalfEdge edge) { return lengthOf(edge); });
        if (lengthOf(shortest) < leastPieceEdge) return false;
        const Vec2 middle = (fill_.startPoint(shortest) + endPoint(shortest)) / 2.0;
        const Vec2 along = endPoint(shortest) - fill_.startPoint(shortest);
        const double farthest = glm::distance(middle, circumcentre(triangle)) / lengthOf(shortest);
        return std::ranges::any_of(std::array{3.0, 1.5, 0.9, 0.5}, [&](double height) {
            return tryPoint(
                triangle, Vec2(roundedTo(
                              Vec3(middle + Vec2(-along.y, along.x) * std::min(height, farthest), 0), 1e-5)));
        });
    }

    /// The cavity of a point: the triangles whose circumcircles hold it, and the half-edges around those.
    struct Cavity {
        std::vector<std::uint32_t> triangles;
        std::vector<HalfEdge> rim;
    };

    Cavity cavityOf(std::uint32_t first, Vec2 point) const {
        constexpr std::size_t mostTriangles = 200;
        Cavity cavity{{first}};
        for (std::size_t next = 0; next < cavity.triangles.size(); ++next) {
            for (HalfEdge edge = 3 * cavity.triangles[next]; edge < 3 * cavity.triangles[next] + 3; ++edge) {
                const HalfEdge twin = fill_.twins[edge];
                if (twin != noTwin && std::ranges::count(cavity.triangles, twin / 3) > 0) continue;
                const bool joins = twin != noTwin && cavity.triangles.size() < mostTriangles &&
                                   glm::distance(circumcentre(twin / 3), point) <
                                       glm::distance(circumcentre(twin / 3), fill_.startPoint(twin));
                if (joins) cavity.triangles.push_back(twin / 3);
                if (!joins) cavity.rim.push_back(edge);
            }
        }
        return cavity;
    }

    /// A point that is beyond a long edge of the boundary, or near to it, splits that edge instead.
    bool tryPoint(std::uint32_t triangle, Vec2 point) {
        const Cavity cavity = cavityOf(triangle, point);
        for (const HalfEdge edge : cavity.rim) {
            const Vec2 from = fill_.startPoint(edge);
            const Vec2 to = endPoint(edge);
            const bool encroaches =
                orientation(from, to, point) <= 0 || distanceToSegment(point, from, to) < leastSpacing;
            if (fill_.twins[edge] != noTwin || !encroaches || lengthOf(edge) < 2 * leastSpacing) continue;
            const double margin = leastSpacing / lengthOf(edge);
            const Vec2 split = from + (to - from) * std::clamp(nearestOnSegment(point, from, to), margin,
                                                               std::max(margin, 1 - margin));
            if (insert(split, cavityOf(edge / 3, split), edge)) return true;
        }
        return insert(point, cavity, noTwin);
    }

    /// Joins a point to its cavity's rim, except to the edge that it is `on`. Returns false if it has no
    /// room.
    bool insert(Vec2 point, Cavity cavity, HalfEdge on) {
        if (cavity.rim.size() != cavity.triangles.size() + 2) return false;
        std::erase(cavity.rim, on);
        struct Side {
            VertexId from;
            VertexId to;
            HalfEdge twin;
        };
        std::vector<Side> sides;
        for (const HalfEdge edge : cavity.rim) {
            const Vec2 from = fill_.startPoint(edge);
            const Vec2 to = endPoint(edge);
            if (orientation(from, to, point) <= 0 ||
                std::min(glm::distance(point, from), glm::distance(point, to)) < leastPieceEdge ||
                (fill_.twins[edge] == noTwin && distanceToSegment(point, from, to) < leastGap))
                return false;
            sides.push_back({fill_.start(edge), fill_.start(nextInTriangle(edge)), fill_.twins[edge]});
        }
        std::vector<std::uint32_t>& slots = cavity.triangles;
        while (slots.size() < sides.size()) {
            slots.push_back(static_cast<std::uint32_t>(fill_.triangles.size()));
            fill_.triangles.emplace_back();
        }
        fill_.twins.resize(3 * fill_.triangles.size());
        const auto added = static_cast<VertexId>(fill_.points.size());
        fill_.points.push_back(point);
        for (std::size_t i = 0; i < sides.size(); ++i) {
            const HalfEdge first = 3 * slots[i];
            const auto after = std::ranges::find(sides, sides[i].to, &Side::from);
            const auto before = std::ranges::find(sides, sides[i].from, &Side::to);
            fill_.triangles[slots[i]] = {sides[i].from, sides[i].to, added};
            fill_.twins[first] = sides[i].twin;
            if (sides[i].twin != noTwin) fill_.twins[sides[i].twin] = first;
            fill_.twins[first + 1] = after == sides.end()
                                         ? noTwin
                                         : 3 * slots[static_cast<std::size_t>(after - sides.begin())] + 2;
            fill_.twins[first + 2] = before == sides.end()
                                         ? noTwin
                                         : 3 * slots[static_cast<std::size_t>(before - sides.begin())] + 1;
            pending_.push_back(slots[i]);
        }
        return true;
    }

    Fill& fill_;
    std::deque<std::uint32_t> pending_;
};

}  // namespace

Fill refinedAroundSlivers(Fill fill) {
    Refinement(fill).run();
    return fill;
}

}  // namespace ropewalk
