#include "scene/points/curves.h"

#include "geometry/rounding.h"
#include "scene/points/points.h"

namespace ropewalk {
namespace {

/// The number of the first point of the ring or path that a point is in, and how many that has.
std::pair<std::size_t, std::size_t> runAround(const Shape& shape, std::size_t point) {
    const auto* polygon = std::get_if<Polygon>(&shape);
    std::size_t first = 0;
    for (std::size_t i = 0; polygon != nullptr && i < polygon->outline.vertices.size(); ++i) {
        const std::size_t count = polygon->outline.vertices[i].size();
        if (point < first + count) return {first, count};
        first += count;
    }
    return {0, pointCount(shape)};
}

bool isOpen(const Shape& shape) {
    const auto* rope = std::get_if<Rope>(&shape);
    return rope != nullptr && !rope->path.closed;
}

Vec3 tidiedHandle(Vec3 handle) {
    if (handle == Vec3(0)) return Vec3(0);
    return glm::clamp(roundedTo(handle, 1e-7 * glm::length(handle)), -limits::coordinate,
                      limits::coordinate) +
           0.0;
}

}  // namespace

bool isCurved(const Shape& shape) {
    if (const auto* rope = std::get_if<Rope>(&shape)) return rope->path.curve == Curve::Bezier;
    const auto* polygon = std::get_if<Polygon>(&shape);
    return polygon != nullptr && !polygon->outline.handles.empty();
}

bool canCurve(const Shape& shape) {
    if (const auto* rope = std::get_if<Rope>(&shape)) return rope->path.isDrawnByHand();
    return std::holds_alternative<Polygon>(shape) && boxOf(shape) == nullptr;
}

std::optional<std::size_t> nextPoint(const Shape& shape, std::size_t point) {
    const auto [first, count] = runAround(shape, point);
    if (point + 1 < first + count) return point + 1;
    return isOpen(shape) ? std::nullopt : std::optional(first);
}

std::optional<std::size_t> previousPoint(const Shape& shape, std::size_t point) {
    const auto [first, count] = runAround(shape, point);
    if (point > first) return point - 1;
    return isOpen(shape) ? std::nullopt : std::optional(first + count - 1);
}

BezierHandles handlesAt(const Shape& shape, std::size_t point) {
    if (!isCurved(shape)) return {};
    if (const auto* rope = std::get_if<Rope>(&shape)) return rope->path.points[point].handles;
    const auto& polygon = std::get<Polygon>(shape);
    const VertexHandles flat = polygon.outline.handlesAt(point);
    return {fromPlane(polygon.plane, flat.in, 0), fromPlane(polygon.plane, flat.out, 0)};
}

void setHandles(Shape& shape, std::size_t point, const BezierHandles& handles) {
    const BezierHandles tidy{tidiedHandle(handles.in), tidiedHandle(handles.out)};
    if (auto* rope = std::get_if<Rope>(&shape)) rope->path.points[point].handles = tidy;
    if (auto* polygon = std::get_if<Polygon>(&shape))
        polygon->outline.setHandles(point,
                                    {toPlane(polygon->plane, tidy.in), toPlane(polygon->plane, tidy.out)});
}

void transformHandles(Shape& shape, const PointSet& chosen, const glm::dmat3& linear) {
    if (!isCurved(shape) || linear == glm::dmat3(1)) return;
    const std::size_t count = pointCount(shape);
    for (std::size_t point = 0; point < count; ++point) {
        const BezierHandles old = handlesAt(shape, point);
        if (!old.empty() && (chosen.empty() || chosen.contains(point)))
            setHandles(shape, point, {linear * old.in, linear * old.out});
    }
}

Cubic edgeAt(const Shape& shape, std::size_t edge) {
    const std::size_t end = nextPoint(shape, edge).value_or(edge);
    return {pointAt(shape, edge), handlesAt(shape, edge).out, handlesAt(shape, end).in, pointAt(shape, end)};
}

std::vector<RopePath> pathsOf(const Polygon& polygon) {
    std::vector<RopePath> paths;
    std::size_t vertex = 0;
    for (const Ring& ring :
         polygon.box() != nullptr ? Rings{polygon.box()->corners()} : polygon.outline.vertices) {
        RopePath& path = paths.emplace_back(RopePath{.curve = Curve::Bezier, .closed = true});
        for (const Vec2 point : ring) {
            const VertexHandles flat = polygon.outline.handlesAt(vertex++);
            path.points.push_back(
                {.position = polygon.toWorld(point),
                 .handles = {fromPlane(polygon.plane, flat.in, 0), fromPlane(polygon.plane, flat.out, 0)}});
        }
    }
    return paths;
}

void setPaths(Polygon& polygon, const std::vector<RopePath>& paths) {
    const double tolerance = polygon.tolerance;
    polygon.setRings({});
    polygon.tolerance = tolerance;
    std::size_t vertex = 0;
    for (const RopePath& path : paths) {
        Ring& ring = polygon.outline.vertices.emplace_back();
        for (const ControlPoint& point : path.points) {
            ring.push_back(toPlane(polygon.plane, point.position));
            polygon.outline.setHandles(vertex++, {toPlane(polygon.plane, point.handles.in),
                                                  toPlane(polygon.plane, point.handles.out)});
        }
    }
}

RopePath tidied(RopePath path) {
    for (ControlPoint& point : path.points) {
        const double reach = std::max(glm::length(point.handles.in), glm::length(point.handles.out));
        if (reach > 0) point.position = roundedTo(point.position, 1e-5 * reach) + 0.0;
        point.handles = {tidiedHandle(point.handles.in), tidiedHandle(point.handles.out)};
    }
    return path;
}

double toleranceOf(const Polygon& polygon) {
    if (polygon.tolerance > 0) return polygon.tolerance;
    Bounds box;
    forEachCubic(polygon, [&](std::size_t /*edge*/, const Cubic& cubic) { box.add(cubic.bounds()); });
    return 0.001 * largestCoordinate(box.size());
}

std::size_t nearestEdge(const Polygon& polygon, Vec3 point) {
    std::pair<double, std::size_t> nearest{std::numeric_limits<double>::infinity(), 0};
    forEachCubic(polygon, [&](std::size_t edge, const Cubic& cubic) {
        const double fromChord = distanceToSegment(point, cubic.start, cubic.end);
        if (fromChord - std::max(glm::length(cubic.out), glm::length(cubic.in)) >= nearest.first) return;
        nearest = std::min(
            nearest,
            {cubic.straight() ? fromChord : glm::distance(point, cubic.at(cubic.nearestTo(point))), edge});
    });
    return nearest.second;
}

}  // namespace ropewalk
