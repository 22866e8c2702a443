#include "scene/kinds/rope.h"

#include <fmt/format.h>

#include "base/text.h"
#include "scene/points.h"

namespace ropewalk {

KindTraits Rope::traits() const {
    KindTraits traits{"rope", isArc() ? "Arc" : "Rope", Color::rgb(isArc() ? 0x5fd4c4 : 0xd9b77e)};
    if (stroke.profile == Profile::Ribbon) traits.plane = stroke.plane;
    traits.image = texture;
    traits.draped = isDraped();
    // The colour tints the texture, so white leaves the user's own image as it is.
    if (!texture.empty() && !texture.starts_with("builtin:")) traits.defaultColor = Color::rgb(0xffffff);
    return traits;
}

std::optional<std::string> Rope::validationError() const {
    if (path.points.size() < 2) return "a rope needs two or more points";
    if (path.nodes.empty() || (path.nodes.size() - 1) % path.spanCount() == 0) return {};
    return fmt::format(
        "nodes must give equally many links to each of the {}, and so number one more than a multiple of "
        "that, not {}",
        counted(path.spanCount(), "span"), path.nodes.size());
}

void Rope::movePoints(const PointSet& chosen, const std::function<Vec3(Vec3)>& move) {
    path.nodes.clear();
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        if (chosen.empty() || chosen.contains(i)) path.points[i].position = move(path.position(i));
    }
}

void Rope::insertPoint(std::size_t after, Vec3 position) {
    ControlPoint added{.position = position, .slack = path.points[after].slack};
    if (path.isTapered()) {
        const double share = nearestOnSegment(position, path.position(after), path.spanEnd(after));
        added.widthFactor = std::round(path.widthFactorAlong(after, share) * 1e4) / 1e4;
    }
    path.points.insert(path.points.begin() + static_cast<std::ptrdiff_t>(after + 1), added);
}

bool Rope::erasePoints(const PointSet& chosen) {
    eraseChosen(path.points, chosen, 0);
    if (path.points.size() < 2) return false;
    setSlacks(path, slacksOf(path));
    return true;
}

}  // namespace ropewalk
