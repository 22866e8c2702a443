#include "formats/svg/areas.h"

#include "base/text.h"
#include "geometry/regions/parts.h"
#include "shaping/shaping.h"
#include "shaping/uniting.h"

namespace ropewalk {

FilledArea SvgAreas::filled(Rings rings, FillRule rule, bool simple) {
    for (Ring& ring : rings) dropRepeats(ring, true);
    std::erase_if(rings, [](const Ring& ring) { return ring.size() < 3; });
    const Fill fill = fillRings(rings, rule);
    cuts_ += fill.cuts;
    if (fill.tangled || cuts_ > limits::crossings)
        throw Error("{}: the outlines cross themselves more than the limit of {}", source_,
                    counted(limits::crossings, "time"));
    if (fill.triangles.empty()) return {};
    // Even-odd never fills more than non-zero does, so the same area means the same region.
    if (!simple && (rule == FillRule::EvenOdd || fillRings(rings).area >= fill.area * (1 - 1e-12)))
        return {std::move(rings), fill.area};
    const Rect box = boundsOfPoints(rings);
    return {withoutHairlines(outlineOf(fill), 1e-12 * (glm::length(box.min) + glm::length(box.max))),
            fill.area, false};
}

std::optional<bool> SvgAreas::covers(const Clip& clip, const Rect& box) {
    if (!clip) return true;
    document_.countWork(vertexCount(*clip) / 16);
    const Vec2 middle = box.centre();
    bool inside = false;
    bool crossed = false;
    forEachEdge(*clip, [&](Vec2 from, Vec2 to) {
        const Vec2 low = glm::min(from, to);
        const Vec2 high = glm::max(from, to);
        crossed =
            crossed || (low.x < box.max.x && high.x > box.min.x && low.y < box.max.y && high.y > box.min.y);
        if ((from.y > middle.y) != (to.y > middle.y) &&
            (cross(to - from, middle - from) > 0) == (to.y > from.y))
            inside = !inside;
    });
    return crossed ? std::nullopt : std::optional(inside);
}

FilledArea SvgAreas::clipped(FilledArea area, const Clip& clip) {
    if (area.rings.empty()) return area;
    if (const std::optional<bool> whole = covers(clip, boundsOfPoints(area.rings)))
        return *whole ? std::move(area) : FilledArea();
    document_.countWork(10 * vertexCount(*clip) + 200);
    FilledArea part = filled(combined(Combination::Intersection, {area.rings, *clip}), FillRule::EvenOdd);
    part.asGiven = false;
    return part.area >= area.area * (1 - 1e-9) ? std::move(area) : std::move(part);
}

Clip SvgAreas::narrowed(const Clip& clip, Rings rings) {
    return std::make_shared<const Rings>(clipped(filled(std::move(rings), FillRule::EvenOdd), clip).rings);
}

}  // namespace ropewalk
