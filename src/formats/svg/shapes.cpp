#include "formats/svg/shapes.h"

#include "base/text.h"
#include "geometry/regions/convex_pieces.h"
#include "geometry/regions/parts.h"
#include "geometry/rounding.h"
#include "scene/points/curves.h"
#include "shaping/shaping.h"

namespace ropewalk {
namespace {

/// A difference of less than this share of a shape's area is not worth a word.
constexpr double negligible = 0.03;

bool hasCurves(const Subpath& subpath) {
    return std::ranges::any_of(
        subpath.nodes, [](const Subpath::Node& node) { return node.in != Vec2(0) || node.out != Vec2(0); });
}

/// With its first point again if it is closed.
std::vector<Vec2> lineOf(const Subpath& subpath) {
    std::vector<Vec2> line = subpath.points;
    if (subpath.closed) line.push_back(line[0]);
    dropRepeats(line, false);
    return line;
}

double lengthOfLine(const std::vector<Vec2>& line) {
    double length = 0;
    for (std::size_t i = 1; i < line.size(); ++i) length += glm::distance(line[i - 1], line[i]);
    return length;
}

/// The width that a pen has all along a line. Empty if it is stretched so that this varies, or its ends are
/// out of shape.
std::optional<double> evenWidthOf(const std::vector<Vec2>& line, const SvgPen& pen) {
    const double mean = pen.width * std::sqrt(std::abs(glm::determinant(pen.toPage)));
    if (2 * pen.reach() <= mean * (1 + negligible / 2)) return mean;
    const double width = pen.widthAlong(line[1] - line[0]);
    for (std::size_t i = 2; i < line.size(); ++i) {
        if (std::abs(pen.widthAlong(line[i] - line[i - 1]) - width) > negligible * width) return {};
    }
    return 2 * pen.reach() <= negligible * lengthOfLine(line) ? std::optional(width) : std::nullopt;
}

bool differsFrom(const FilledArea& drawn, Rings other) {
    other.insert(other.end(), drawn.rings.begin(), drawn.rings.end());
    // The even-odd rule leaves what only one of them covers.
    return fillRings(other).area > negligible * drawn.area;
}

/// In radians.
double totalTurn(std::vector<Vec2> line, bool closed) {
    if (closed) line.push_back(line[1]);
    double turn = 0;
    for (std::size_t i = 2; i < line.size(); ++i)
        turn += angleBetween(Vec3(line[i - 1] - line[i - 2], 0), Vec3(line[i] - line[i - 1], 0));
    return turn;
}

}  // namespace

FilledArea SvgShapes::strokeArea(std::span<const Subpath> subpaths, const SvgPen& pen) {
    Rings rings;
    for (const Subpath& subpath : subpaths)
        std::ranges::move(strokeRings(subpath.points, subpath.closed, pen, std::max(job_.tolerance(), 1e-6)),
                          std::back_inserter(rings));
    job_.expectPoints(vertexCount(rings) / 2);
    document_.countWork(vertexCount(rings));
    return areas_.filled(std::move(rings), FillRule::NonZero, /*simple=*/true);
}

std::optional<Shape> SvgShapes::polygonOf(Rings onPage) const {
    for (Ring& ring : onPage) {
        for (Vec2& point : ring) point = job_.fromPage(point);
    }
    return job_.polygonOf(std::move(onPage));
}

RopePath SvgShapes::bezierOf(const Subpath& subpath, bool closed) const {
    const auto inScene = [&](Vec2 onPage) { return fromPlane(job_.plane(), job_.fromPage(onPage), 0); };
    RopePath path{.curve = Curve::Bezier, .closed = closed};
    for (const Subpath::Node& node : subpath.nodes)
        path.points.push_back(
            {.position = inScene(node.at), .handles = {inScene(node.in), inScene(node.out)}});
    // A ring needs three points, though two curves can enclose an area.
    while (closed && path.points.size() < 3) {
        const auto [first, second] = path.cubicOf(0).split(0.5);
        path.points[0].handles.out = first.out;
        path.points[path.next(0)].handles.in = second.in;
        path.points.insert(path.points.begin() + 1,
                           {.position = first.end, .handles = {first.in, second.out}});
    }
    return tidied(std::move(path));
}

std::optional<Shape> SvgShapes::trueShapeOf(pugi::xml_node node, const SvgContext& context,
                                            const std::vector<Subpath>& subpaths) const {
    Polygon polygon{.plane = job_.plane()};
    const glm::dmat2 linear =
        glm::dmat2(job_.scale(), 0, 0, job_.scale() * flipForScreen(job_.plane(), Vec2(1)).y) *
        glm::dmat2(context.toPage);
    const bool sheared =
        std::abs(glm::dot(linear[0], linear[1])) > 1e-5 * glm::length(linear[0]) * glm::length(linear[1]);
    if (const std::optional<OrientedBox> own = SvgElement(document_, node, context.basis).box();
        own && (tagOf(node) != "rect" || !sheared)) {
        OrientedBox box =
            tagOf(node) == "rect" ? transformedRectangle(*own, linear) : transformedEllipse(*own, linear);
        box.centre = job_.fromPage(mapped(context.toPage, own->centre));
        if (!sizeRange.holds(box.size.x) || !sizeRange.holds(box.size.y)) return {};
        (tagOf(node) == "rect" ? polygon.rectangle : polygon.ellipse) = BoxShape{box};
        return polygon;
    }
    if (std::ranges::none_of(subpaths, hasCurves)) return {};
    std::vector<RopePath> paths;
    for (const Subpath& subpath : subpaths) {
        if (subpath.points.size() > 2) paths.push_back(bezierOf(subpath, /*closed=*/true));
    }
    setPaths(polygon, paths);
    return polygon;
}

std::optional<std::vector<Shape>> SvgShapes::ofFill(pugi::xml_node node, const SvgContext& context,
                                                    std::vector<Subpath> subpaths,
                                                    const std::optional<SvgPen>& pen) {
    double strokeLength = 0;
    for (const Subpath& subpath : pen ? std::span(subpaths) : std::span<Subpath>())
        strokeLength += lengthOfLine(lineOf(subpath));
    const FilledArea stroke = pen && job_.settings().strokes ? strokeArea(subpaths, *pen) : FilledArea();
    // Unless a tolerance is asked for, a curve's edges are kept long enough for a physics engine.
    const double leastEdge = job_.settings().tolerance ? 0 : 1.02 * leastPieceEdge / job_.scale();
    Rings rings;
    for (Subpath& subpath : subpaths) {
        if (!subpath.closed) subpath.mendClosure(job_.tolerance());
        rings.push_back(subpath.thinned(leastEdge, job_.tolerance()));
    }
    FilledArea area = areas_.filled(
        std::move(rings), context["fill-rule"] == "evenodd" ? FillRule::EvenOdd : FillRule::NonZero);
    if (area.rings.empty()) return {};
    if (!stroke.rings.empty()) {
        Rings both = outlineOf(fillRings(area.rings));
        both.insert(both.end(), stroke.rings.begin(), stroke.rings.end());
        area = areas_.filled(std::move(both), FillRule::NonZero, /*simple=*/true);
    } else if (pen && pen->reach() * (strokeLength + 4 * pen->reach()) > negligible * area.area) {
        ++wideStrokes_;
    }
    area = areas_.clipped(std::move(area), context.clip);
    std::optional<Shape> shape = job_.settings().curves && area.asGiven && !area.rings.empty()
                                     ? trueShapeOf(node, context, subpaths)
                                     : std::nullopt;
    if (!shape) shape = polygonOf(std::move(area.rings));
    std::vector<Shape> shapes;
    if (shape) shapes.push_back(std::move(*shape));
    return shapes;
}

std::optional<Shape> SvgShapes::ropeOf(const Subpath& subpath, const Stroke& stroke) const {
    std::vector<Vec2> points = subpath.points;
    for (Vec2& point : points) point = job_.fromPage(point);
    std::optional<Rope> rope = job_.ropeOf(std::move(points), subpath.closed, stroke);
    if (rope && hasCurves(subpath)) rope->path = bezierOf(subpath, subpath.closed);
    return rope;
}

bool SvgShapes::ropeDiffers(const Subpath& subpath, const SvgPen& pen, double width) {
    // It is slow, and the first thousand lines show whether a file needs the warning.
    constexpr std::size_t mostPoints = 1000;
    if (subpath.points.size() > mostPoints || ++comparedRopes_ > mostPoints) return false;
    std::vector<Vec2> points = subpath.points;
    dropRepeats(points, subpath.closed);
    RopePath path{.closed = subpath.closed};
    for (const Vec2 point : points) path.points.push_back({fromPlane(Plane::XZ, point, 0)});
    const Mesh mesh = sweep(traceCentreLine(path, width),
                            {.width = width, .join = pen.join, .cap = pen.cap, .twoSided = false})
                          .mesh;
    return differsFrom(strokeArea({&subpath, 1}, pen), footprintOf(mesh, Plane::XZ));
}

bool SvgShapes::addRopes(const Subpath& subpath, const SvgPen& pen, const Clip& clip,
                         std::vector<Shape>& shapes) {
    const std::vector<Vec2> line = lineOf(subpath);
    const std::optional<double> width =
        line.size() > (subpath.closed ? 3U : 1U) ? evenWidthOf(line, pen) : std::nullopt;
    if (!width) return false;

    std::vector<Subpath> parts{subpath};
    if (const std::optional<bool> whole = areas_.covers(clip, boundsOfPoints({line}).grown(pen.reach()));
        whole == false) {
        parts.clear();
    } else if (!whole) {
        const FilledArea all = strokeArea({&subpath, 1}, pen);
        const FilledArea visible = areas_.clipped(all, clip);
        if (visible.area < (1 - negligible) * all.area) {
            parts.clear();
            for (std::vector<Vec2>& part : lineWithin(line, *clip)) parts.push_back({std::move(part)});
            // A clip that runs along the line takes some of its width, which cutting it cannot show.
            if (differsFrom(visible, strokeArea(parts, pen).rings)) return false;
        }
    }
    // Only its corners can differ, which matters where a line is wide for its length.
    if (totalTurn(line, subpath.closed) * *width > 2 * negligible * lengthOfLine(line) &&
        ropeDiffers(subpath, pen, *width))
        ++roughRopes_;
    const Stroke stroke{
        .width = sizeRange.nearest(roundedToDigits(std::min(*width * job_.scale(), limits::coordinate), 9)),
        .join = pen.join,
        .cap = pen.cap};
    for (const Subpath& part : parts) {
        if (std::optional<Shape> rope = ropeOf(part, stroke)) shapes.push_back(std::move(*rope));
    }
    return true;
}

std::optional<std::vector<Shape>> SvgShapes::ofStroke(const SvgContext& context,
                                                      const std::vector<Subpath>& subpaths,
                                                      const SvgPen& pen) {
    std::vector<Shape> shapes;
    std::vector<Subpath> others;
    for (const Subpath& subpath : subpaths) {
        job_.expectObjects(shapes.size());
        if (!addRopes(subpath, pen, context.clip, shapes)) others.push_back(subpath);
    }
    FilledArea rest = strokeArea(others, pen);
    if (others.size() == subpaths.size() && rest.rings.empty()) return {};
    if (std::optional<Shape> polygon = polygonOf(areas_.clipped(std::move(rest), context.clip).rings)) {
        shapes.push_back(std::move(*polygon));
        ++outlinedStrokes_;
    }
    return shapes;
}

void SvgShapes::finish() {
    if (wideStrokes_ > 0) {
        job_.warn(fmt::format(
            "{}: left out the wide stroke of {}; to cover that too, import with --strokes, or tick Strokes",
            job_.source(), counted(wideStrokes_, "filled shape")));
    }
    if (outlinedStrokes_ > 0) {
        job_.warn(fmt::format(
            "{}: made a polygon of {}, since a rope cannot be stretched, clipped along its side, or a dot",
            job_.source(), counted(outlinedStrokes_, "stroke")));
    }
    if (roughRopes_ > 0) {
        job_.warn(
            fmt::format("{}: the sharp corners of {} differ: a rope bevels those of under 60°, and narrows "
                        "in a bend that is too tight for it",
                        job_.source(), counted(roughRopes_, "line")));
    }
}

}  // namespace ropewalk
