#include "evaluate/collision/collision.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace ropewalk {
namespace {

/// Rounding must not let a curve slip between two edges, or just miss what it ends on.
constexpr double contactTolerance = 1e-9;

/// The curve start + velocity·t + (0, bend·t², 0) for t from 0 to `end`: an arc, or without bend a segment.
struct Trajectory {
    Vec3 start;
    Vec3 velocity;
    double bend;
    double end;

    Vec3 at(double t) const { return start + velocity * t + unitY * (bend * t * t); }

    /// A lower bound on the t at which it is in the box, or `unreachable`.
    double entryInto(const Bounds& tight) const {
        const Bounds box = tight.grown(100 * contactTolerance * end * glm::length(velocity) +
                                       1e-14 * largestCoordinate(start));
        double first = 0;
        double last = end;
        for (const int axis : {0, 2}) {
            if (velocity[axis] == 0) {
                if (start[axis] < box.min[axis] || start[axis] > box.max[axis]) return unreachable;
                continue;
            }
            const auto [enters, leaves] = std::minmax({(box.min[axis] - start[axis]) / velocity[axis],
                                                       (box.max[axis] - start[axis]) / velocity[axis]});
            first = std::max(first, enters);
            last = std::min(last, leaves);
        }
        if (first > last) return unreachable;
        const double apex = bend == 0 ? first : std::clamp(-velocity.y / (2 * bend), first, last);
        const auto [lowest, highest] = std::minmax({at(first).y, at(apex).y, at(last).y});
        if (highest < box.min.y || lowest > box.max.y) return unreachable;
        return first;
    }
};

/// Calls `visit` for each root of a·x² + b·x + c.
template <class Visit>
void forEachRoot(double a, double b, double c, const Visit& visit) {
    const double discriminant = b * b - 4 * a * c;
    if (discriminant < -1e-14 * b * b) return;
    const double q = -(b + std::copysign(std::sqrt(std::max(0.0, discriminant)), b)) / 2;
    if (a != 0) visit(q / a);
    if (q != 0) visit(c / q);
}

/// Calls `visit(t)`, in no order, wherever the curve is on the solid's surface with t from 0 to `limit`.
/// `visit` may lower the limit.
template <class Visit>
void forEachContact(const Trajectory& curve, const ObjectPtr& solid, ShapeCache& shapes, const double& limit,
                    const Visit& visit) {
    const Polygon& polygon = *solid->as<Polygon>();
    const double margin = contactTolerance * curve.end;
    const double top = polygon.offset + polygon.height;
    // In the polygon's plane the curve is origin + linear·t + square·t².
    const Vec2 origin = toPlane(polygon.plane, curve.start);
    const Vec2 linear = toPlane(polygon.plane, curve.velocity);
    const Vec2 square = toPlane(polygon.plane, unitY * curve.bend);
    const auto entryIntoSides = [&](const Rect& edges) {
        const Bounds sides{polygon.toWorld(edges.min), fromPlane(polygon.plane, edges.max, top)};
        return curve.entryInto(polygon.isPrism() ? sides : endlessAlong(polygon.plane, sides));
    };
    shapes.edges(solid).searchNearest(
        polygon.outline.vertices, entryIntoSides, limit, [&](Vec2 from, Vec2 to) {
            const Vec2 edge = to - from;
            forEachRoot(cross(edge, square), cross(edge, linear), cross(edge, origin - from), [&](double t) {
                if (t < 0 || t > limit) return;
                const Vec3 point = curve.at(t);
                const double along =
                    glm::dot(toPlane(polygon.plane, point) - from, edge) / glm::dot(edge, edge);
                const bool level =
                    !polygon.isPrism() || (point.y >= polygon.offset - margin && point.y <= top + margin);
                if (level && along >= -contactTolerance && along <= 1 + contactTolerance) visit(t);
            });
        });
    if (!polygon.isPrism()) return;
    for (const double height : {polygon.offset, top}) {
        forEachRoot(curve.bend, curve.velocity.y, curve.start.y - height, [&](double t) {
            if (t >= 0 && t <= limit && shapes.locate(solid, curve.at(t)) != Containment::Outside) visit(t);
        });
    }
}

/// The distance from a point inside the solid to its surface; 0 for any other point. The underside of a prism
/// that stands on the ground is no surface, because nothing can pass along it.
double depthIn(const ObjectPtr& solid, Vec3 point, bool ground, ShapeCache& shapes) {
    const Polygon& polygon = *solid->as<Polygon>();
    double depth = unreachable;
    if (polygon.isPrism()) {
        depth = polygon.offset + polygon.height - point.y;
        if (!ground || polygon.offset > 0) depth = std::min(depth, point.y - polygon.offset);
    }
    if (depth <= 0 || shapes.locate(solid, point) != Containment::Inside) return 0;
    return std::min(depth,
                    shapes.edges(solid).distanceTo(polygon.outline.vertices, toPlane(polygon.plane, point)));
}

/// A span of a simulated rope.
struct Span {
    std::span<const Vec3> nodes;
    bool endIsPinned;
    /// How deep a point must be to count as inside something, in metres.
    double depth;
    /// Whether the scene has a ground.
    bool ground;
};

/// A rope that climbs from a buried pin to the surface is staked there. Anything else below it penetrates.
std::optional<Vec3> penetrationOfGround(const Span& span) {
    const std::span<const Vec3> nodes = span.nodes;
    const auto lowestOf = [](auto first, auto last) -> std::optional<Vec3> {
        if (first >= last) return {};
        return *std::ranges::min_element(first, last, {}, [](Vec3 node) { return node.y; });
    };
    const auto isAbove = [&](Vec3 node) { return node.y >= -span.depth; };
    const auto sinks = [&](Vec3 from, Vec3 to) { return isAbove(from) || to.y < from.y - span.depth; };
    if (std::ranges::none_of(nodes, isAbove)) return lowestOf(nodes.begin(), nodes.end());
    const auto first = std::adjacent_find(nodes.begin(), nodes.end(), sinks);
    const auto last =
        span.endIsPinned ? std::adjacent_find(nodes.rbegin(), nodes.rend(), sinks).base() : nodes.end();
    const std::optional<Vec3> lowest = lowestOf(first, last);
    return lowest && !isAbove(*lowest) ? lowest : std::nullopt;
}

/// A stretch of a span that is inside one solid. Its ends count links from the span's start.
struct BuriedStretch {
    double from;
    double to;
    /// The deepest of the points tried, and its depth in metres.
    Vec3 deepest{};
    double depth = 0;
};

/// Appends the parts of one link that are in the solid, joining them to a stretch that they continue.
void addBuriedStretches(const Span& span, std::size_t link, const ObjectPtr& solid, ShapeCache& shapes,
                        std::vector<BuriedStretch>& stretches) {
    const Trajectory segment{span.nodes[link], span.nodes[link + 1] - span.nodes[link], 0, 1};
    std::vector<double> cuts{0, 1};
    forEachContact(segment, solid, shapes, segment.end, [&](double t) { cuts.push_back(t); });
    std::ranges::sort(cuts);
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        const Vec3 middle = segment.at((cuts[i - 1] + cuts[i]) / 2);
        const double depth = depthIn(solid, middle, span.ground, shapes);
        if (depth == 0) continue;
        const double from = static_cast<double>(link) + cuts[i - 1];
        if (stretches.empty() || stretches.back().to != from) stretches.push_back({from});
        BuriedStretch& stretch = stretches.back();
        stretch.to = static_cast<double>(link) + cuts[i];
        if (depth > stretch.depth) stretch = {stretch.from, stretch.to, middle, depth};
    }
}

std::optional<Penetration> penetrationOfSolids(const Span& span, const Scene& scene, ShapeCache& shapes) {
    const SpatialIndex& solids = shapes.solids(scene);
    const std::size_t links = span.nodes.size() - 1;
    std::map<std::size_t, std::vector<BuriedStretch>> stretchesBySolid;
    for (std::size_t link = 0; link < links; ++link) {
        const Trajectory segment{span.nodes[link], span.nodes[link + 1] - span.nodes[link], 0, 1};
        solids.searchNearest([&](const Bounds& box) { return segment.entryInto(box); }, segment.end,
                             [&](std::size_t index) {
                                 addBuriedStretches(span, link, scene.objects[index], shapes,
                                                    stretchesBySolid[index]);
                             });
    }
    for (const auto& [index, stretches] : stretchesBySolid) {
        const ObjectPtr& solid = scene.objects[index];
        for (const BuriedStretch& stretch : stretches) {
            const bool atStart = stretch.from == 0;
            const bool atEnd = stretch.to == static_cast<double>(links);
            // On its way out from a buried pin, a rope may go up to twice as deep as the pin is.
            const bool leavesPin = atStart != atEnd && (atStart || span.endIsPinned);
            const Vec3 pin = atStart ? span.nodes.front() : span.nodes.back();
            const double allowed = leavesPin ? 2 * depthIn(solid, pin, span.ground, shapes) : 0;
            if (stretch.depth > allowed + span.depth) return Penetration{solid, stretch.deepest};
        }
    }
    return {};
}

}  // namespace

std::optional<ArcHit> firstHit(const Parabola& arc, const Scene& scene, ShapeCache& shapes) {
    const Trajectory curve{arc.at(0), arc.tangent(0), arc.a(), arc.range()};
    const double margin = contactTolerance * arc.range();
    double limit = arc.range() + margin;
    // The distance and the solid's index, so that of two that are hit at once the earlier in the scene wins.
    std::optional<std::pair<double, std::size_t>> first;
    shapes.solids(scene).searchNearest([&](const Bounds& box) { return curve.entryInto(box); }, limit,
                                       [&](std::size_t index) {
                                           forEachContact(
                                               curve, scene.objects[index], shapes, limit, [&](double x) {
                                                   if (x <= margin) return;
                                                   const bool atEnd = x > arc.range() - margin;
                                                   const std::pair contact(atEnd ? arc.range() : x, index);
                                                   first = std::min(contact, first.value_or(contact));
                                                   if (!atEnd) limit = x;
                                               });
                                       });
    return first ? std::optional(ArcHit{scene.objects[first->second], first->first}) : std::nullopt;
}

std::optional<Penetration> firstPenetration(const Rope& rope, const Scene& scene, ShapeCache& shapes) {
    const RopePath& path = rope.path;
    const std::vector<Vec3> nodes = startingNodes(path);
    const std::size_t links = path.linksPerSpan();
    for (std::size_t index = 0; index < path.spanCount(); ++index) {
        const Span span{std::span(nodes).subspan(index * links, links + 1),
                        index + 1 < path.spanCount() || !rope.hasFreeEnd(),
                        1e-3 * path.restLength(index) / static_cast<double>(links), scene.settings.ground};
        if (const auto lowest = span.ground ? penetrationOfGround(span) : std::nullopt)
            return Penetration{nullptr, *lowest};
        if (auto penetration = penetrationOfSolids(span, scene, shapes)) return penetration;
    }
    return {};
}

}  // namespace ropewalk
