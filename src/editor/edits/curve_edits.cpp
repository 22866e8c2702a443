#include "editor/edits/curve_edits.h"

#include "editor/edits/edits.h"
#include "geometry/curves/bezier_path.h"
#include "geometry/rounding.h"
#include "scene/points/points.h"

namespace ropewalk {
namespace {

BezierHandles smoothHandlesAt(const Shape& shape, std::size_t point) {
    const auto towards = [&](std::optional<std::size_t> other) {
        return other ? pointAt(shape, *other) - pointAt(shape, point) : Vec3(0);
    };
    const Vec3 back = towards(previousPoint(shape, point));
    const Vec3 on = towards(nextPoint(shape, point));
    const Vec3 direction = unitOr(unitOr(on, Vec3(0)) - unitOr(back, Vec3(0)), Vec3(0));
    return {direction * (glm::length(back) / -3), direction * (glm::length(on) / 3)};
}

}  // namespace

void makeBezier(Shape& shape) {
    auto* rope = std::get_if<Rope>(&shape);
    if (rope == nullptr || rope->path.curve == Curve::Bezier) return;
    rope->path = asBezier(rope->path);
    // That is exact but for rounding, which would fill the file with digits.
    for (ControlPoint& point : rope->path.points) {
        const double precision = 1e-12 * glm::length(point.handles.in - point.handles.out);
        if (precision > 0)
            point.handles = {roundedTo(point.handles.in, precision) + 0.0,
                             roundedTo(point.handles.out, precision) + 0.0};
    }
}

void setHandle(Shape& shape, std::size_t point, HandleSide side, Vec3 offset, bool alone) {
    makeBezier(shape);
    BezierHandles handles = handlesAt(shape, point);
    Vec3& other = side == HandleSide::In ? handles.out : handles.in;
    if (!alone && handles.smooth()) other = unitOr(-offset, glm::normalize(other)) * glm::length(other);
    (side == HandleSide::In ? handles.in : handles.out) = offset;
    setHandles(shape, point, handles);
}

void bendEdge(Shape& shape, std::size_t edge, double t, Vec3 step) {
    makeBezier(shape);
    const Cubic bent = edgeAt(shape, edge).bent(t, step);
    setHandle(shape, edge, HandleSide::Out, bent.out, /*alone=*/false);
    setHandle(shape, nextPoint(shape, edge).value_or(edge), HandleSide::In, bent.in, /*alone=*/false);
}

void setSmooth(Shape& shape, const PointSet& chosen, bool smooth) {
    makeBezier(shape);
    const std::size_t count = pointCount(shape);
    for (std::size_t point = 0; point < count; ++point) {
        if (!chosen.empty() && !chosen.contains(point)) continue;
        if (!smooth || !handlesAt(shape, point).smooth())
            setHandles(shape, point, smooth ? smoothHandlesAt(shape, point) : BezierHandles());
    }
}

void setSelectionSmooth(Document& document, bool smooth) {
    const auto change = [&](Object& object, const PointSet& points) {
        if (canCurve(object.shape) && !document.scene().isLocked(object))
            setSmooth(object.shape, points, smooth);
    };
    document.apply(smooth ? "Make Smooth" : "Make Corner",
                   withEachSelected(document.scene(), document.selection(), change));
}

void insertPointAt(Document& document, ObjectId id, std::size_t edge, Vec3 position) {
    const auto insert = [&](Object& object) { insertPoint(object.shape, edge, position); };
    document.apply("Insert Point", withChanged(document.scene(), id, insert), Selection::of(id, {edge + 1}));
}

}  // namespace ropewalk
