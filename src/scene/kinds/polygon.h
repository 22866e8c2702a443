#pragma once

#include <span>
#include <utility>

#include "scene/kinds/traits.h"

namespace ropewalk {

/// A polygon's outline as the user drew it. Only editing and the file use it. Whatever fills, tests or
/// exports a polygon reads the flattened rings of its evaluated `Area`.
struct Outline {
    /// The corners of each closed loop, in plane coordinates.
    Rings vertices;

    Outline() = default;
    Outline(Rings corners) : vertices(std::move(corners)) {}
    Outline(std::initializer_list<Ring> corners) : vertices(corners) {}

    bool operator==(const Outline&) const = default;
};

/// An area under the even-odd rule.
struct Polygon {
    Outline outline;
    Plane plane = Plane::XZ;
    double offset = 0;
    bool solid = false;
    double height = 1;
    bool volume = false;

    template <class Visit, class... Self>
    static void forEachField(Visit&& visit, Self&... self) {
        visit(Field{"plane", "The ground, or the upright plane of a 2D game", coordinateRange,
                    KeyPresence::AlwaysSaved},
              self.plane...);
        visit(Field{"offset", "Where it lies along its plane's normal, in metres"}, self.offset...);
        visit(Field{"solid",
                    "Ropes and throws collide with a solid, and Godot gets a static body instead of an area"},
              self.solid...);
        visit(Field{"height",
                    "The height of a solid or a volume on the ground, or of a zone's 3D trigger, in metres",
                    sizeRange},
              self.height...);
        visit(
            Field{.key = "volume",
                  .description =
                      "On the ground, it contains only what is between its offset and its height above that",
                  .since = 2},
            self.volume...);
        visit(Field{"rings", "Outlines of [x, z] or [x, y], under the even-odd rule", coordinateRange,
                    KeyPresence::Required},
              self.outline...);
    }

    KindTraits traits() const { return {"polygon", "Polygon", Color::rgb(0x4c9be8), plane, /*planar=*/true}; }
    std::optional<std::string> validationError() const;
    bool isPrism() const { return solid && plane == Plane::XZ; }
    bool isVolume() const { return volume && plane == Plane::XZ; }
    Vec3 toWorld(Vec2 point) const { return fromPlane(plane, point, offset); }

    std::span<Ring> pointLists() { return outline.vertices; }
    std::span<const Ring> pointLists() const { return outline.vertices; }
    Vec3 positionOf(Vec2 vertex) const { return toWorld(vertex); }
    /// It stays flat: its offset changes only when it moves as a whole.
    void movePoints(const PointSet& chosen, const std::function<Vec3(Vec3)>& move);
    void insertPoint(std::size_t after, Vec3 position);
    bool erasePoints(const PointSet& chosen);

    bool operator==(const Polygon&) const = default;
};

}  // namespace ropewalk
