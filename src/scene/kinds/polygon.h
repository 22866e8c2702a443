#pragma once

#include <map>
#include <span>
#include <utility>

#include "base/generic/boxed.h"
#include "geometry/oriented_box.h"
#include "scene/kinds/solidity.h"
#include "scene/kinds/traits.h"
#include "scene/tiled/tile_source.h"

namespace ropewalk {

/// A vertex's Bézier handles, as offsets in its plane.
struct VertexHandles {
    Vec2 in{0};
    Vec2 out{0};

    bool operator==(const VertexHandles&) const = default;
};

/// A vertex that the file lists as an object.
struct KeyedVertex {
    Vec2 at{0};
    VertexHandles handles;

    template <class Visit, class... Self>
    static void forEachField(Visit&& visit, Self&... self) {
        visit(Field{"at", "[x, z] or [x, y] in metres", coordinateRange, KeyPresence::Required}, self.at...);
        visit(Field{"in", "The Bézier handle before it, as an offset"}, self.handles.in...);
        visit(Field{"out", "The Bézier handle after it, as an offset"}, self.handles.out...);
    }
};

/// A polygon's outline as the user drew it. Only editing and the file use it. Whatever fills, tests or
/// exports a polygon reads the flattened rings of its evaluated `Area`.
struct Outline {
    /// The corners of each closed loop, in plane coordinates.
    Rings vertices;
    /// Those of the vertices that have any, by their number among all. They are kept apart so that an outline
    /// without curves is its own flattened form, and needs no copy.
    std::map<std::size_t, VertexHandles> handles;

    Outline() = default;
    Outline(Rings corners) : vertices(std::move(corners)) {}
    Outline(std::initializer_list<Ring> corners) : vertices(corners) {}

    VertexHandles handlesAt(std::size_t vertex) const {
        const auto found = handles.find(vertex);
        return found == handles.end() ? VertexHandles() : found->second;
    }
    void setHandles(std::size_t vertex, const VertexHandles& changed);

    bool operator==(const Outline&) const = default;
};

inline int versionNeededBy(const Outline& outline) {
    return outline.handles.empty() ? 1 : 2;
}

/// A rectangle or an ellipse.
struct BoxShape : OrientedBox {
    template <class Visit, class... Self>
    static void forEachField(Visit&& visit, Self&... self) {
        visit(Field{"centre", "[x, z] or [x, y] in metres", coordinateRange, KeyPresence::Required},
              self.centre...);
        visit(Field{"size", "Its width and height before it is turned, in metres", sizeRange,
                    KeyPresence::Required},
              self.size...);
        visit(Field{"angle", "Degrees from the plane's first axis towards its second", {-1e6, 1e6}},
              self.angle...);
    }
};

/// An area under the even-odd rule. It has exactly one of `outline`, `rectangle` and `ellipse`.
struct Polygon {
    Outline outline;
    Plane plane = Plane::XZ;
    double offset = 0;
    Solidity solid;
    double height = 1;
    bool volume = false;
    std::optional<BoxShape> rectangle;
    std::optional<BoxShape> ellipse;
    double tolerance = 0;
    Boxed<TileSource> fromTiles;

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
        visit(
            Field{.key = "tolerance",
                  .description =
                      "How far a flattened curve may stray, in metres. 0 is 0.1% of the shape's longer side",
                  .range = {0, limits::coordinate},
                  .since = 2},
            self.tolerance...);
        visit(Field{.key = "from_tiles",
                    .description = "The layer of a Tiled map that it is the collider of",
                    .since = 2},
              self.fromTiles...);
        visit(Field{.key = "rectangle", .description = "A rectangle, instead of rings", .since = 2},
              self.rectangle...);
        visit(Field{.key = "ellipse", .description = "An ellipse, instead of rings", .since = 2},
              self.ellipse...);
        visit(Field{"rings", "Outlines of [x, z] or [x, y], under the even-odd rule"}, self.outline...);
    }

    KindTraits traits() const {
        return {"polygon",
                rectangle ? "Rectangle"
                : ellipse ? "Ellipse"
                          : "Polygon",
                Color::rgb(0x4c9be8), plane, /*planar=*/true};
    }
    std::optional<std::string> validationError() const;
    bool isPrism() const { return solid && plane == Plane::XZ; }
    bool isVolume() const { return volume && plane == Plane::XZ; }
    Vec3 toWorld(Vec2 point) const { return fromPlane(plane, point, offset); }

    /// The rectangle or the ellipse, whose points are its box's four corners. Null for a free outline.
    const BoxShape* box() const { return rectangle ? &*rectangle : ellipse ? &*ellipse : nullptr; }
    /// It must be a rectangle or an ellipse, and stays that.
    void setBox(const OrientedBox& changed) { (rectangle ? rectangle : ellipse) = BoxShape{changed}; }
    /// Turns or scales a rectangle or an ellipse about its centre. A free outline is left alone.
    void transformBox(const glm::dmat2& linear);
    /// Makes it a free outline.
    void setRings(Rings rings);

    std::span<Ring> pointLists() { return outline.vertices; }
    std::span<const Ring> pointLists() const { return outline.vertices; }
    Vec3 positionOf(Vec2 vertex) const { return toWorld(vertex); }
    /// It stays flat: its offset changes only when it moves as a whole. Of a whole rectangle or ellipse only
    /// the centre moves, and a chosen corner takes its two sides with it.
    void movePoints(const PointSet& chosen, const std::function<Vec3(Vec3)>& move);
    void insertPoint(std::size_t after, Vec3 position);
    bool erasePoints(const PointSet& chosen);

    bool operator==(const Polygon&) const = default;
};

}  // namespace ropewalk
