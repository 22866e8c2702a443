#include "scene/kinds/rope.h"

#include <fmt/format.h>

#include "base/embedded.h"
#include "base/text.h"
#include "geometry/props/builtin_props.h"
#include "geometry/sweep/section.h"
#include "scene/points/points.h"

namespace ropewalk {

KindTraits Rope::traits() const {
    KindTraits traits{"rope", isArc() ? "Arc" : "Rope", Color::rgb(isArc() ? 0x5fd4c4 : 0xd9b77e)};
    if (stroke.profile == Profile::Ribbon && stroke.plane != RopePlane::Free)
        traits.plane = stroke.flatPlane();
    if (stroke.profile == Profile::None && props.empty() && !isArc()) traits.defaultName = "Path";
    for (const Prop& prop : props) {
        if (findBuiltinProp(prop.model) == nullptr) traits.models.emplace_back(prop.model);
    }
    traits.image = texture;
    traits.draped = isDraped();
    // The colour tints the texture, so white leaves the user's own image as it is.
    if (!texture.empty() && !isBuiltin(texture)) traits.defaultColor = Color::rgb(0xffffff);
    return traits;
}

std::optional<std::string> Rope::validationError() const {
    if (path.points.size() < 2) return "a rope needs two or more points";
    if (const auto error = stroke.section.empty() ? std::nullopt : sectionError(stroke.section))
        return "section " + *error;
    if (props.size() > mostPropsOnARope)
        return fmt::format("props has more than the limit of {}", counted(mostPropsOnARope, "item"));
    for (std::size_t i = 0; i < props.size(); ++i) {
        if (props[i].model.empty()) return fmt::format("props[{}]: model is empty", i);
        if (props[i].colors.size() > mostPropColors)
            return fmt::format("props[{}]: colors has more than the limit of {}", i,
                               counted(mostPropColors, "item"));
    }
    if (path.nodes.empty() || (path.nodes.size() - 1) % path.spanCount() == 0) return {};
    return fmt::format(
        "nodes must give equally many links to each of the {}, and so number one more than a multiple of "
        "that, not {}",
        counted(path.spanCount(), "span"), path.nodes.size());
}

bool Rope::isPinnedUnderground() const {
    bool pinned = false;
    for (std::size_t point = 0; point < path.points.size(); ++point) {
        if (isPinned(point) && path.position(point).y >= -stroke.width) return false;
        pinned = pinned || isPinned(point);
    }
    return pinned;
}

void Rope::movePoints(const PointSet& chosen, const std::function<Vec3(Vec3)>& move) {
    path.nodes.clear();
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        if (chosen.empty() || chosen.contains(i)) path.points[i].position = move(path.position(i));
    }
}

void Rope::insertPoint(std::size_t after, Vec3 position) {
    ControlPoint added{.position = position, .slack = path.points[after].slack};
    const double share = nearestOnSegment(position, path.position(after), path.spanEnd(after));
    if (path.isTapered()) added.widthFactor = std::round(path.widthFactorAlong(after, share) * 1e4) / 1e4;
    added.bank =
        std::round(std::lerp(path.points[after].bank, path.points[path.next(after)].bank, share) * 100) / 100;
    path.points.insert(path.points.begin() + static_cast<std::ptrdiff_t>(after + 1), added);
}

bool Rope::erasePoints(const PointSet& chosen) {
    eraseChosen(path.points, chosen, 0);
    if (path.points.size() < 2) return false;
    setSlacks(path, slacksOf(path));
    return true;
}

}  // namespace ropewalk
