#include "editor/edits/rope_edits.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>
#include <vector>

#include "assets/builtin_textures.h"
#include "evaluate/shape_cache.h"
#include "geometry/rounding.h"
#include "scene/fields.h"

namespace ropewalk {

void setSpanSlack(RopePath& path, std::size_t span, double slack) {
    path.slack.resize(path.spanCount(), path.slack.back());
    path.slack[span] = fields::slack.range.nearest(slack);
    if (std::ranges::count(path.slack, path.slack[0]) == std::ssize(path.slack)) path.slack.resize(1);
}

void setWidthFactor(RopePath& path, std::size_t point, double factor) {
    path.widths.resize(path.points.size(), 1);
    path.widths[point] = fields::widths.range.nearest(factor);
    if (std::ranges::count(path.widths, 1.0) == std::ssize(path.widths)) path.widths.clear();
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
        // The mesh's own v, since a tube's elbows make it shorter than its centre line.
        Rope unscaled = rope;
        unscaled.stroke.uvScale = Vec2(1);
        const RopeGeometry geometry = buildRope(unscaled);
        const bool tube = stroke.profile == Profile::Tube && !geometry.mesh.vertices.empty();
        const double length =
            tube ? std::ranges::max(geometry.mesh.vertices, {}, [](const Vertex& v) { return v.uv.y; }).uv.y
                 : geometry.length;
        if (length > 0) repeat = roundedToDigits(std::max(1.0, std::round(repeat * length)) / length, 8);
    }
    stroke.uvScale.y = fields::uvScale.range.nearest(std::copysign(repeat, stroke.uvScale.y));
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
    return {{.curve = path.curve, .focal = path.focal, .slack = {path.slack[0]}, .segments = path.segments},
            rope.stroke,
            rope.texture,
            rope.dynamics};
}

}  // namespace ropewalk
