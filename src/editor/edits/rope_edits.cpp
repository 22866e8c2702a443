#include "editor/edits/rope_edits.h"

#include <cmath>
#include <numeric>
#include <string>

#include "assets/builtin_textures.h"
#include "base/embedded.h"
#include "editor/edits/curve_edits.h"
#include "editor/edits/edits.h"
#include "evaluate/kinds/kind_evaluator.h"
#include "geometry/curves/bezier_path.h"
#include "geometry/regions/parts.h"
#include "geometry/rounding.h"
#include "geometry/sweep/section.h"
#include "physics/simulation.h"
#include "shaping/shaping.h"

namespace ropewalk {
namespace {

int sidesFor(double diameter) {
    return diameter >= 0.2 ? Stroke().sides : diameter >= 0.12 ? 8 : diameter >= 0.08 ? 6 : 5;
}

}  // namespace

void setSpanSlack(RopePath& path, std::size_t span, double slack) {
    path.points[span].slack = slackRange.nearest(slack);
    std::vector<double> slacks = slacksOf(path);
    if (std::ranges::count(slacks, slacks[0]) == std::ssize(slacks)) slacks.resize(1);
    setSlacks(path, slacks);
}

void setWidthFactor(RopePath& path, std::size_t point, double factor) {
    path.points[point].widthFactor = widthFactorRange.nearest(factor);
    std::vector<double> factors = widthFactorsOf(path);
    if (std::ranges::count(factors, 1.0) == std::ssize(factors)) factors.clear();
    setWidthFactors(path, factors);
}

void setClosed(RopePath& path, bool closed) {
    path.closed = closed;
    setSlacks(path, slacksOf(path));
}

void setWidth(Rope& rope, double width) {
    Stroke& stroke = rope.stroke;
    if (stroke.profile == Profile::Tube && stroke.sides == sidesFor(stroke.width))
        stroke.sides = sidesFor(width);
    if (stroke.profile == Profile::None || stroke.profile == Profile::Section)
        scaleProps(rope, width / stroke.width);
    stroke.width = width;
}

void setBank(Rope& rope, std::size_t point, double degrees, bool ground) {
    ControlPoint& own = rope.path.points[point];
    const auto restingHeight = [&] {
        return roundedTo(rope.stroke.depth(own.bank * degree) * rope.path.widthFactor(point), 1e-6);
    };
    const bool rests = ground && rope.stroke.plane != RopePlane::XY && !rope.isDraped() &&
                       std::abs(own.position.y - restingHeight()) < 1e-4;
    own.bank = bankRange.nearest(degrees) + 0.0;
    if (rests) own.position.y = restingHeight();
}

void setCurve(Rope& rope, Curve curve) {
    if (curve == Curve::Bezier) {
        Shape shape = std::move(rope);
        makeBezier(shape);
        rope = std::get<Rope>(std::move(shape));
        return;
    }
    for (ControlPoint& point : rope.path.points) point.handles = {};
    rope.path.curve = curve;
    applyDefaultDetail(rope);
    // At a cord's weight, planks would stream in the wind like a ribbon.
    constexpr double deckMassPerMetre = 2.5;
    if (curve == Curve::Simulated && rope.dynamics.mass == Rope().dynamics.mass &&
        std::ranges::count(rope.props, "builtin:plank", &Prop::model) > 0)
        rope.dynamics.mass = std::clamp(std::round(deckMassPerMetre * roughLength(rope.path)), 1.0, 1000.0);
}

void setProfile(Rope& rope, Profile profile) {
    rope.stroke.profile = profile;
    applyDefaultDetail(rope);
}

void applyDefaultDetail(Rope& rope) {
    RopePath& path = rope.path;
    const bool tube = rope.stroke.profile == Profile::Tube;
    const bool curves = path.curve == Curve::Catenary ||
                        (tube && (path.curve == Curve::Spline || path.curve == Curve::Bezier));
    if (curves && path.tolerance == 0 && path.segments == 0) path.tolerance = 0.01;
    if (tube && rope.stroke.sides == Stroke().sides) rope.stroke.sides = sidesFor(rope.stroke.width);
}

bool isLamp(const Rope& rope) {
    return rope.path.curve == Curve::Simulated && rope.hasFreeEnd() &&
           std::ranges::any_of(rope.props, [](const Prop& prop) { return prop.layout.atEnd; });
}

void setPinned(Rope& rope, std::size_t point, bool pinned) {
    const bool end = point + 1 == rope.path.points.size() && !rope.path.closed;
    rope.path.points[point].pinned = pinned || end;
    if (end) rope.dynamics.freeEnd = !pinned;
}

void setWeight(Rope& rope, std::size_t point, double kilograms) {
    if (kilograms > 0 && rope.isPinned(point)) setPinned(rope, point, false);
    const bool end = point + 1 == rope.path.points.size() && rope.hasFreeEnd();
    rope.path.points[point].mass = end ? 0 : kilograms;
    if (end) rope.dynamics.endMass = kilograms;
}

void scaleProps(Rope& rope, double factor) {
    const auto scaled = [&](double length) { return roundedToDigits(length * factor, 8); };
    for (Prop& prop : rope.props) {
        PropLayout& layout = prop.layout;
        layout.spacing = sizeRange.nearest(scaled(layout.spacing));
        layout.scale = propScaleRange.nearest(scaled(layout.scale));
        layout.offset = {scaled(layout.offset.x), scaled(layout.offset.y)};
    }
}

void mirrorSides(Rope& rope, bool upsideDown) {
    for (ControlPoint& point : rope.path.points) point.bank = 0 - point.bank;
    if (upsideDown) return;
    for (Vec2& point : rope.stroke.section) point.x = 0 - point.x;
    // Reversed, a symmetrical preset is itself again.
    std::ranges::reverse(rope.stroke.section);
    for (Prop& prop : rope.props) prop.layout.offset.x = 0 - prop.layout.offset.x;
}

Prop newProp(const std::string& model) {
    if (model == "builtin:link") return {model, {.spacing = 0.12, .scale = 0.4, .roll = 90}};
    if (model == "builtin:lantern") return {model, {.atEnd = true}};
    if (model == "builtin:post") return {model, {.spacing = 1.5, .upright = true}};
    if (model == "builtin:bulb") return {model, {.spacing = 0.6, .scale = 1.5, .upright = true}};
    return {model, {.spacing = isBuiltin(model) ? PropLayout().spacing : 1}};
}

Ring sectionFrom(const Fill& fill, Plane plane) {
    const std::vector<Rings> parts = partsOf(fill);
    if (parts.empty()) throw Error("Nothing was changed: that polygon has no area.");
    Ring ring =
        (*std::ranges::max_element(parts, {}, [](const Rings& part) { return signedArea(part[0]); }))[0];
    Rect box;
    for (const Vec2 point : ring) box.add(point);
    for (Vec2& point : ring) point = flipForScreen(plane, point - box.centre()) * Vec2(1, -1) / box.size().x;
    // A flattened curve has more points than can be edited by hand, or are worth their triangles.
    if (ring.size() > 32) ring = simplified({ring}, 0.004).at(0);
    for (double tolerance = 0.008; ring.size() > mostSectionPoints; tolerance *= 2)
        ring = simplified({ring}, tolerance).at(0);
    for (Vec2& point : ring) point = Vec2(roundedTo(Vec3(point, 0), 1e-5)) + 0.0;
    return ring;
}

void extendPath(RopePath& path, RopePath more) {
    // A rope that physics shapes stays so, and has no use for handles.
    if (path.isDrawnByHand() && more.hasHandles()) path = asBezier(path);
    if (!path.isDrawnByHand()) {
        for (ControlPoint& point : more.points) point.handles = {};
    }
    const bool fromStart = path.points.back().position != more.position(0);
    path.nodes.clear();
    path.closed =
        more.points.back().position == (fromStart ? path.points.back() : path.points.front()).position &&
        path.points.size() + more.points.size() > 4;
    // New points take the width, slack and bank of the end that they continue.
    ControlPoint& end = fromStart ? path.points.front() : path.points.back();
    if (!more.points[0].handles.empty())
        (fromStart ? end.handles.in : end.handles.out) = more.points[0].handles.out;
    if (path.closed) more.points.pop_back();
    more.points.erase(more.points.begin());
    for (ControlPoint& point : more.points) {
        if (fromStart) std::swap(point.handles.in, point.handles.out);
        point = {point.position, end.widthFactor, end.slack, point.handles, end.bank, point.tie};
    }
    if (fromStart) std::ranges::reverse(more.points);
    path.points.insert(fromStart ? path.points.begin() : path.points.end(), more.points.begin(),
                       more.points.end());
}

void makeTextureSquare(Rope& rope, ImageCache& images) {
    const auto [pixelsAcross, pixelsAlong] =
        images.size(rope.texture.empty() ? std::string(checkerTexture) : rope.texture);
    Stroke& stroke = rope.stroke;
    if (stroke.uvScale.x == 0) stroke.uvScale.x = 1;
    const double across =
        stroke.width * (stroke.profile == Profile::Tube ? stroke.sides * std::sin(pi / stroke.sides) : 1);
    double repeat = roundedToDigits(std::abs(stroke.uvScale.x) / across * pixelsAcross / pixelsAlong, 4);
    if (rope.path.closed) {
        // A tube is measured by its mesh's v coordinate, since elbows make it shorter than its centre line.
        Rope unscaled = rope;
        unscaled.stroke.uvScale = Vec2(1);
        const SweptLine geometry = buildRope(unscaled);
        const bool tube = stroke.profile == Profile::Tube && !geometry.mesh.vertices.empty();
        const double length =
            tube ? std::ranges::max(geometry.mesh.vertices, {}, [](const Vertex& v) { return v.uv.y; }).uv.y
                 : geometry.length;
        if (length > 0) repeat = roundedToDigits(std::max(1.0, std::round(repeat * length)) / length, 8);
    }
    stroke.uvScale.y = uvScaleRange.nearest(std::copysign(repeat, stroke.uvScale.y));
}

std::vector<std::size_t> spansInFocus(const RopePath& path, const PointSet& selected, std::size_t most) {
    std::vector<std::size_t> spans;
    if (path.spanCount() <= most) {
        spans.resize(path.spanCount());
        std::iota(spans.begin(), spans.end(), 0);
        return spans;
    }
    for (std::size_t point : selected) {
        if (point > 0 && (spans.empty() || spans.back() != point - 1)) spans.push_back(point - 1);
        if (point < path.spanCount()) spans.push_back(point);
        if (spans.size() >= most) break;
    }
    return spans;
}

Rope styleWithoutPoints(const Rope& rope) {
    const RopePath& path = rope.path;
    const RopePath bare{.curve = path.curve,
                        .focal = path.focal,
                        .slack = path.slackOf(0),
                        .segments = path.segments,
                        .tolerance = path.tolerance,
                        .drag = path.drag,
                        .gravity = path.gravity};
    return {.path = bare,
            .stroke = rope.stroke,
            .texture = rope.texture,
            .dynamics = rope.dynamics,
            .props = rope.props,
            .ball = rope.ball};
}

void dropStalePoses(const Scene& before, Scene& after) {
    for (std::size_t index : after.objects.differences(before.objects)) {
        const Rope* rope = index < after.objects.size() ? after.objects[index]->as<Rope>() : nullptr;
        const ObjectPtr old =
            rope != nullptr && !rope->path.nodes.empty() ? before.find(after.objects[index]->id) : nullptr;
        if (!old || old->as<Rope>()->path.nodes != rope->path.nodes ||
            samePoseFits(old->as<Rope>()->path, rope->path))
            continue;
        after = withChanged<Rope>(after, old->id, [](Rope& changed) { changed.path.nodes.clear(); });
    }
}

}  // namespace ropewalk
