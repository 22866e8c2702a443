#include "editor/edits/rope_edits.h"

#include <cmath>
#include <numeric>
#include <string>

#include "assets/builtin_textures.h"
#include "editor/edits/edits.h"
#include "evaluate/kinds/kind_evaluator.h"
#include "geometry/rounding.h"
#include "physics/simulation.h"

namespace ropewalk {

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

void extendPath(RopePath& path, std::span<const Vec3> more, bool fromStart) {
    const Vec3 otherEnd = fromStart ? path.points.back().position : path.position(0);
    path.nodes.clear();
    path.closed = more.back() == otherEnd && path.points.size() + more.size() > 3;
    // New points take the width and slack of the end that they continue.
    const ControlPoint end = fromStart ? path.points.front() : path.points.back();
    std::vector<ControlPoint> added(more.size() - (path.closed ? 1 : 0), {{}, end.widthFactor, end.slack});
    for (std::size_t i = 0; i < added.size(); ++i)
        added[i].position = more[fromStart ? added.size() - 1 - i : i];
    path.points.insert(fromStart ? path.points.begin() : path.points.end(), added.begin(), added.end());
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
    const RopePath bare{
        .curve = path.curve, .focal = path.focal, .slack = path.slackOf(0), .segments = path.segments};
    return {bare, rope.stroke, rope.texture, rope.dynamics};
}

std::optional<double> ArcAim::focalIn(const Scene& scene) const {
    const ObjectPtr object = scene.find(arc);
    const Rope* rope = object ? ropeWithCurve(*object, Curve::Parabola) : nullptr;
    if (rope == nullptr || span >= rope->path.spanCount()) return {};
    const auto curve = Parabola::through(rope->path.position(span), rope->path.spanEnd(span), 0);
    const std::optional<double> focal = curve ? curve->focalFor(aim, scene.settings.gravity) : std::nullopt;
    return focal && focalRange.holds(*focal) ? std::optional(roundedToDigits(*focal, 10)) : std::nullopt;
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

void keepAim(const ArcAim& aim, const Scene& before, Scene& after) {
    const std::optional<double> focal = aim.focalIn(after);
    const ObjectPtr old = before.find(aim.arc);
    if (!focal || !old) return;
    if (!samePositions(old->as<Rope>()->path, after.find(aim.arc)->as<Rope>()->path) ||
        before.settings.gravity != after.settings.gravity)
        after = withChanged<Rope>(after, aim.arc, [&](Rope& rope) { rope.path.focal = *focal; });
}

}  // namespace ropewalk
