#include "scene/object.h"

#include <array>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>

namespace ropewalk {
namespace {

struct Kind {
    std::string_view type;
    std::string_view name;
    Color color;
};

constexpr std::array<Kind, std::variant_size_v<Shape>> kinds{{
    {"polygon", "Polygon", Color::rgb(0x4c9be8)},
    {"probe", "Probe", Color::rgb(0xf2f5fa)},
    {"rope", "Rope", Color::rgb(0xd9b77e)},
    {"image", "Picture", Color::rgb(0xb9a2f0)},
}};

}  // namespace

Bounds Picture::bounds(std::pair<int, int> pixels, double pixelsPerMetre) const {
    const Vec2 own(pixels.first, pixels.second);
    const Vec2 size = width ? Vec2(*width, *width * own.y / own.x) : own / pixelsPerMetre;
    Bounds box{position, position};
    box.add(position + fromPlane(plane, flipForScreen(plane, size), 0));
    return box;
}

std::string_view typeName(const Shape& shape) {
    return kinds[shape.index()].type;
}

std::string_view defaultName(const Shape& shape) {
    return isArc(shape) ? "Arc" : kinds[shape.index()].name;
}

Color colorOf(const Object& object) {
    if (object.color) return *object.color;
    // The colour tints the texture, so a picture of the user's own is left as it is.
    const Rope* rope = object.as<Rope>();
    if (rope != nullptr && !rope->texture.empty() && !rope->texture.starts_with("builtin:"))
        return Color::rgb(0xffffff);
    return isArc(object.shape) ? Color::rgb(0x5fd4c4) : kinds[object.shape.index()].color;
}

std::string_view imageOf(const Object& object) {
    if (const auto* picture = object.as<Picture>()) return picture->path;
    const auto* rope = object.as<Rope>();
    return rope != nullptr ? std::string_view(rope->texture) : std::string_view();
}

std::optional<Plane> ownPlane(const Shape& shape) {
    if (const auto* polygon = std::get_if<Polygon>(&shape)) return polygon->plane;
    if (const auto* picture = std::get_if<Picture>(&shape)) return picture->plane;
    const auto* rope = std::get_if<Rope>(&shape);
    if (rope != nullptr && rope->stroke.profile == Profile::Ribbon) return rope->stroke.plane;
    return {};
}

bool isEdgeOn(const Stroke& stroke, Plane plane) {
    if (stroke.profile == Profile::Tube) return false;
    return stroke.profile == Profile::Wall ? plane == Plane::XZ : stroke.plane != plane;
}

}  // namespace ropewalk
