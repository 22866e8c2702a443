#include "geometry/drape/draped_sheet.h"

#include "geometry/surfaces/face.h"

#include <map>
#include <utility>

namespace ropewalk {
namespace {

/// Refines a mesh by longest-edge bisection, which leaves no cracks and makes no slivers.
///
/// The terrain is flat between its edges. So the gap to a triangle is least and greatest at the triangle's
/// corners, or at the ends of the pieces of terrain edges that it covers. Each triangle keeps those pieces.
class SheetRefiner {
public:
    SheetRefiner(const Mesh& mesh, double width, double lift, const Terrain& terrain)
        : lift_(lift),
          tolerance_(drapeTolerance(lift)),
          shortestOnStep_(std::max(tolerance_, width / 50)),
          terrain_(terrain) {
        for (const Vertex& vertex : mesh.vertices) points_.push_back(drapedPoint(vertex.position, vertex.uv));
        for (const Triangle& corners : mesh.triangles) cells_.push_back({corners});
        findNeighbours();
    }

    bool refine() {
        // Each starting triangle is finished before the next, so that few hold edges at any time.
        for (std::size_t start = cells_.size(); start-- > 0;) pending_.push_back(start);
        while (!pending_.empty()) {
            const std::size_t index = pending_.back();
            Cell& cell = cells_[index];
            if (cell.finished || needsNoSplit(cell)) {
                cell.finished = true;
                cell.edges.reset();
                pending_.pop_back();
            } else if (cells_.size() + 2 > mostDrapedTriangles) {
                return false;
            } else {
                halveTowards(index);
            }
        }
        return true;
    }

    Mesh finish() const {
        std::vector<Vec3> normals(points_.size(), Vec3(0));
        double reach = 0;
        for (const Cell& cell : cells_) {
            const Vec3 normal =
                glm::cross(cornerOf(cell, 1) - cornerOf(cell, 0), cornerOf(cell, 2) - cornerOf(cell, 0));
            for (const VertexId corner : cell.corners) normals[corner] += normal;
            reach = std::max(reach, largestCoordinate(cornerOf(cell, 0)));
        }
        MeshBuilder mesh(2e-15 * reach);
        mesh.reserve(points_.size(), cells_.size());
        for (std::size_t i = 0; i < points_.size(); ++i)
            mesh.add({points_[i].position, unitOr(normals[i], unitY), points_[i].uv});
        for (const Cell& cell : cells_) mesh.addTriangle(cell.corners[0], cell.corners[1], cell.corners[2]);
        return mesh.finish();
    }

private:
    static constexpr std::size_t none = SIZE_MAX;

    struct Point {
        Vec3 position;
        Vec2 uv;
        /// The height that it had before draping.
        double curveHeight;
        int layers;
    };
    struct Edge {
        Vec3 from;
        Vec3 to;
    };
    struct Cell {
        Triangle corners;
        /// Across the side that leaves each corner.
        std::array<std::size_t, 3> neighbours{none, none, none};
        /// The pieces of the terrain's edges that it covers. They are held only until it is finished.
        std::optional<std::vector<Edge>> edges;
        bool finished = false;
    };

    Point drapedPoint(Vec3 position, Vec2 uv) const {
        const Terrain::Sample under = terrain_.nearestTo(position);
        return {{position.x, under.height + (under.layers > 0 ? lift_ : 0), position.z},
                uv,
                position.y,
                under.layers};
    }
    const Vec3& cornerOf(const Cell& cell, std::size_t corner) const {
        return points_[cell.corners[corner % 3]].position;
    }
    Vec2 sideOf(const Cell& cell, std::size_t side) const {
        return toPlane(Plane::XZ, cornerOf(cell, side + 1) - cornerOf(cell, side));
    }
    double squaredLength(const Cell& cell, std::size_t side) const {
        return glm::dot(sideOf(cell, side), sideOf(cell, side));
    }
    std::size_t longestSide(const Cell& cell) const {
        return std::ranges::max({0U, 1U, 2U}, {},
                                [&](std::size_t side) { return squaredLength(cell, side); });
    }

    /// Matches sides by position, since the two triangles at a texture's seam share no vertex.
    void findNeighbours() {
        std::map<std::array<double, 6>, std::pair<std::size_t, std::size_t>> open;
        for (std::size_t index = 0; index < cells_.size(); ++index) {
            for (std::size_t side = 0; side < 3; ++side) {
                const Point& a = points_[cells_[index].corners[side]];
                const Point& b = points_[cells_[index].corners[(side + 1) % 3]];
                const auto twin = open.extract(
                    {b.position.x, b.curveHeight, b.position.z, a.position.x, a.curveHeight, a.position.z});
                if (twin && !adjoins(index, twin.mapped().first)) {
                    cells_[index].neighbours[side] = twin.mapped().first;
                    cells_[twin.mapped().first].neighbours[twin.mapped().second] = index;
                } else {
                    open[{a.position.x, a.curveHeight, a.position.z, b.position.x, b.curveHeight,
                          b.position.z}] = {index, side};
                }
            }
        }
    }
    bool adjoins(std::size_t index, std::size_t other) const {
        return index == other || std::ranges::count(cells_[index].neighbours, other) > 0;
    }

    std::vector<Edge> edgesUnder(const Cell& cell) const {
        ConvexRegion region;
        Bounds box;
        for (std::size_t side = 0; side < 3; ++side) {
            // A triangle that faces up runs clockwise in (x, z).
            region.cut({-sideOf(cell, side).y, 0, sideOf(cell, side).x}, cornerOf(cell, side));
            box.add(cornerOf(cell, side));
        }
        const std::array sides{region.sides()[0], region.sides()[1], region.sides()[2]};
        region.cutAround(unitX, box.min, box.max);
        region.cutAround(unitZ, box.min, box.max);
        std::vector<Edge> edges;
        terrain_.forEachEdge(region, [&](Vec3 from, Vec3 to) {
            double first = 0;
            double last = 1;
            for (const auto& [normal, offset] : sides) {
                const double start = normal.x * from.x + normal.z * from.z - offset;
                const double end = normal.x * to.x + normal.z * to.z - offset;
                if (start > 0 && end > 0) return;
                if (start > 0) first = std::max(first, start / (start - end));
                if (end > 0) last = std::min(last, start / (start - end));
            }
            if (first <= last) edges.push_back({from + (to - from) * first, from + (to - from) * last});
        });
        return edges;
    }

    bool follows(Cell& cell) const {
        // Sharing out a triangle's edges between its halves is quicker than searching under each half.
        if (!cell.edges) cell.edges = edgesUnder(cell);
        const Point& origin = points_[cell.corners[0]];
        const Point& second = points_[cell.corners[1]];
        const Point& third = points_[cell.corners[2]];
        const Vec2 u = sideOf(cell, 0);
        const Vec2 v = -sideOf(cell, 2);
        const auto gradientOf = [&](double alongU, double alongV) {
            return Vec2(alongU * v.y - alongV * u.y, alongV * u.x - alongU * v.x) / cross(u, v);
        };
        const Vec2 slope =
            gradientOf(second.position.y - origin.position.y, third.position.y - origin.position.y);
        const Vec2 curveSlope =
            gradientOf(second.curveHeight - origin.curveHeight, third.curveHeight - origin.curveHeight);
        const auto fits = [&](Vec3 point, double wanted) {
            const double excess =
                origin.position.y + glm::dot(slope, toPlane(Plane::XZ, point - origin.position)) - wanted;
            return excess >= -0.75 * tolerance_ && excess <= 1.5 * tolerance_;
        };
        const auto fitsAt = [&](Vec3 point) {
            point.y = origin.curveHeight + glm::dot(curveSlope, toPlane(Plane::XZ, point - origin.position));
            return fits(point, drapedPoint(point, {}).position.y);
        };
        // Among several surfaces the nearest may change where there is no edge, and a large triangle may span
        // a gap.
        const double large = 25 * tolerance_;
        const bool sampled = origin.layers != 1 || second.layers != 1 || third.layers != 1 ||
                             squaredLength(cell, longestSide(cell)) > 16 * large * large;
        for (std::size_t side = 0; side < 3 && sampled; ++side) {
            if (!fitsAt((cornerOf(cell, side) + cornerOf(cell, side + 1)) / 2.0)) return false;
        }
        // An edge that does not fit may belong to another surface than the nearest.
        const auto accepts = [&](Vec3 point) { return fits(point, point.y + lift_) || fitsAt(point); };
        // A long edge may be the rim of a gap.
        const auto fitsBeside = [&](const Edge& edge) {
            const Vec3 across = glm::cross(edge.to - edge.from, unitY);
            if (glm::dot(across, across) < large * large) return true;
            const Face seen{{origin.position * Vec3(1, 0, 1), second.position * Vec3(1, 0, 1),
                             third.position * Vec3(1, 0, 1)}};
            return std::ranges::all_of(std::array{-tolerance_, tolerance_}, [&](double distance) {
                const Vec3 point = (edge.from + edge.to) / 2.0 + glm::normalize(across) * distance;
                return !seen.covers(point) || fitsAt(point);
            });
        };
        return std::ranges::all_of(*cell.edges, [&](const Edge& edge) {
            return accepts(edge.from) && accepts(edge.to) && fitsBeside(edge);
        });
    }

    bool needsNoSplit(Cell& cell) const {
        const double longest = squaredLength(cell, longestSide(cell));
        const bool upright = !(cross(sideOf(cell, 1), sideOf(cell, 0)) > 1e-6 * longest);
        // No number of triangles follows a step, so one that climbs a step stays larger.
        const auto [lowest, highest] =
            std::minmax({cornerOf(cell, 0).y, cornerOf(cell, 1).y, cornerOf(cell, 2).y});
        const double shortest = std::clamp((highest - lowest) / 2, tolerance_, shortestOnStep_);
        return upright || longest < shortest * shortest || follows(cell);
    }

    /// A side is halved only when it is the longest of both its triangles. So this halves the triangle's
    /// longest side, or else the first of the longer ones that stand in the way.
    void halveTowards(std::size_t index) {
        std::size_t side = longestSide(cells_[index]);
        for (std::size_t next = none; (next = cells_[index].neighbours[side]) != none;) {
            const std::size_t longer = longestSide(cells_[next]);
            if (!(squaredLength(cells_[next], longer) > squaredLength(cells_[index], side))) break;
            index = next;
            side = longer;
        }
        halveSide(index, side);
    }

    void halveSide(std::size_t index, std::size_t side) {
        const std::size_t other = cells_[index].neighbours[side];
        const VertexId from = cells_[index].corners[side];
        const VertexId to = cells_[index].corners[(side + 1) % 3];
        Vec3 middle = (points_[from].position + points_[to].position) / 2.0;
        middle.y = (points_[from].curveHeight + points_[to].curveHeight) / 2;
        points_.push_back(drapedPoint(middle, (points_[from].uv + points_[to].uv) / 2.0));
        const std::size_t added = halveCell(index, side);
        if (other == none) return;
        const auto twin = static_cast<std::size_t>(std::ranges::find(cells_[other].neighbours, index) -
                                                   cells_[other].neighbours.begin());
        const VertexId otherFrom = cells_[other].corners[twin];
        const VertexId otherTo = cells_[other].corners[(twin + 1) % 3];
        if (otherFrom != to || otherTo != from) {
            points_.push_back(points_.back());
            points_.back().uv = (points_[otherFrom].uv + points_[otherTo].uv) / 2.0;
        }
        const std::size_t otherAdded = halveCell(other, twin);
        cells_[index].neighbours[side] = otherAdded;
        cells_[otherAdded].neighbours[twin] = index;
        cells_[other].neighbours[twin] = added;
        cells_[added].neighbours[side] = other;
    }

    /// Cuts a triangle from the newest point, which is on this side. It keeps the half at the side's start.
    std::size_t halveCell(std::size_t index, std::size_t side) {
        const std::size_t added = cells_.size();
        const std::size_t next = (side + 1) % 3;
        cells_.push_back({cells_[index].corners, cells_[index].neighbours});
        Cell& first = cells_[index];
        Cell& second = cells_[added];
        if (const std::size_t beyond = first.neighbours[next]; beyond != none)
            std::ranges::replace(cells_[beyond].neighbours, index, added);
        first.corners[next] = second.corners[side] = static_cast<VertexId>(points_.size() - 1);
        first.neighbours[next] = added;
        second.neighbours[(side + 2) % 3] = index;
        if (first.edges)
            second.edges = takeEdgesBeyond(*first.edges, cornerOf(first, next), sideOf(first, next));
        // Halving a finished triangle moves its surface, so it is checked again.
        if (std::exchange(first.finished, false)) pending_.push_back(index);
        pending_.push_back(added);
        return added;
    }

    /// Removes and returns the parts of the edges that are outside a triangle's side.
    static std::vector<Edge> takeEdgesBeyond(std::vector<Edge>& edges, Vec3 start, Vec2 along) {
        std::vector<Edge> beyond;
        beyond.reserve(edges.size());
        std::size_t kept = 0;
        for (const Edge& edge : edges) {
            const double first = cross(along, toPlane(Plane::XZ, edge.from - start));
            const double second = cross(along, toPlane(Plane::XZ, edge.to - start));
            if (first * second < 0) {
                const Vec3 cut = edge.from + (edge.to - edge.from) * (first / (first - second));
                beyond.push_back({first > 0 ? edge.from : edge.to, cut});
                edges[kept++] = {first > 0 ? edge.to : edge.from, cut};
            } else if (first + second > 0) {
                beyond.push_back(edge);
            } else {
                edges[kept++] = edge;
            }
        }
        edges.resize(kept);
        return beyond;
    }

    double lift_;
    double tolerance_;
    double shortestOnStep_;
    const Terrain& terrain_;
    std::vector<Point> points_;
    std::vector<Cell> cells_;
    /// Every triangle that is not finished is among these.
    std::vector<std::size_t> pending_;
};

}  // namespace

bool drapeSheet(Mesh& mesh, double width, double lift, const Terrain& terrain) {
    SheetRefiner refiner(mesh, width, lift, terrain);
    const bool complete = refiner.refine();
    mesh = refiner.finish();
    return complete;
}

}  // namespace ropewalk
