#include "formats/exporting/props/deck.h"

namespace ropewalk {

bool isDeck(const PropCopies& set) {
    const PropLayout& layout = set.layout;
    return set.source == "builtin:plank" && set.density > 0.7 && layout.roll == 0 && !layout.upright &&
           !layout.atEnd;
}

Mesh deckSlabOf(const EvaluatedObject& rope, const PropCopies& planks) {
    const Bounds& box = planks.asset->soup.bounds();
    const auto placed = [&](Vec3 corner) {
        return Vec2(corner) * planks.layout.scale + planks.layout.offset;
    };
    const Stroke slab{.profile = Profile::Section,
                      .plane = rope.sweep()->stroke.plane,
                      .width = 1,
                      .section = cornersOf({placed(box.min), placed(box.max)})};
    return sweep(rope.sweep()->line, slab).mesh;
}

}  // namespace ropewalk
