#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "geometry/bounds.h"
#include "geometry/color.h"
#include "geometry/curves/rope_path.h"
#include "geometry/plane.h"
#include "geometry/sweep/stroke.h"

namespace ropewalk {

/// An area under the even-odd rule.
struct Polygon {
    Rings rings;
    Plane plane = Plane::XZ;
    /// Where it lies along its plane's normal.
    double offset = 0;
    /// Whether things collide with it. In the plane xy it then has no end along Z.
    bool solid = false;
    /// A solid on the ground is a prism from `offset` up by this much.
    double height = 1;

    bool isPrism() const { return solid && plane == Plane::XZ; }

    Vec3 toWorld(Vec2 point) const { return fromPlane(plane, point, offset); }

    bool operator==(const Polygon&) const = default;
};

/// The names of the polygons that should hold a probe, their boundary included, and of those that should not.
struct Expectation {
    std::vector<std::string> inside;
    std::vector<std::string> outside;

    bool operator==(const Expectation&) const = default;
};

/// A point that is tested against every polygon.
struct Probe {
    Vec3 position{0};
    Expectation expect;

    bool operator==(const Probe&) const = default;
};

/// How a simulated rope moves.
struct Dynamics {
    /// Whether the last point is not pinned. A closed rope has no end.
    bool freeEnd = false;
    /// In kilograms: of the whole rope, and of a weight on its free end.
    double mass = 1;
    double endMass = 0;
    /// Resistance to bending, from 0 to 1.
    double stiffness = 0;
    /// Velocity decays as exp(−damping·t).
    double damping = 0.5;

    bool operator==(const Dynamics&) const = default;
};

struct Rope {
    RopePath path;
    Stroke stroke;
    /// An image file's absolute path, a built-in name, or nothing.
    std::string texture;
    Dynamics dynamics;

    bool hasFreeEnd() const { return dynamics.freeEnd && !path.closed; }
    bool operator==(const Rope&) const = default;
};

/// Artwork to trace over. It is never exported.
struct Picture {
    /// An image file's absolute path, or a built-in name.
    std::string path;
    Plane plane = Plane::XZ;
    /// Of its top left corner.
    Vec3 position{0};
    /// In metres. By default its pixels have the scene's scale.
    std::optional<double> width;
    double opacity = 1;

    /// Given the size of its image.
    Bounds bounds(std::pair<int, int> pixels, double pixelsPerMetre) const;
    bool operator==(const Picture&) const = default;
};

using Shape = std::variant<Polygon, Probe, Rope, Picture>;

/// Tells an object from the others in its scene, through any edit. It is not saved. No object has id 0.
using ObjectId = std::uint32_t;

using PropertyValue = std::variant<std::string, std::int64_t, double, bool>;
using Properties = std::map<std::string, PropertyValue>;

/// Keys that this version does not know, with their values as JSON text, kept so that a save loses nothing.
using UnknownKeys = std::map<std::string, std::string>;

struct Object {
    Shape shape;
    ObjectId id = 0;
    std::string name;
    /// Empty for the colour of its type.
    std::optional<Color> color;
    /// A hidden object is only out of sight: it is still tested and exported.
    bool visible = true;
    bool locked = false;
    Properties properties;
    UnknownKeys unknownKeys;

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&shape);
    }
    /// Whether the viewport's tools may touch it.
    bool editable() const { return visible && !locked; }

    bool operator==(const Object&) const = default;
};

/// An object in a scene never changes, so the pointer identifies one state of it.
using ObjectPtr = std::shared_ptr<const Object>;

/// As the scene file spells it.
std::string_view typeName(const Shape& shape);
/// What an object of this shape is called until it is given a name.
std::string_view defaultName(const Shape& shape);
Color colorOf(const Object& object);

/// The source of a picture's image or a rope's texture; otherwise empty.
std::string_view imageOf(const Object& object);

/// The plane in which the shape lies flat, if it names one.
std::optional<Plane> ownPlane(const Shape& shape);

inline bool isSolid(const Object& object) {
    return object.as<Polygon>() != nullptr && object.as<Polygon>()->solid;
}
inline bool isSimulated(const Object& object) {
    return object.as<Rope>() != nullptr && object.as<Rope>()->path.curve == Curve::Simulated;
}
inline bool isArc(const Shape& shape) {
    const Rope* rope = std::get_if<Rope>(&shape);
    return rope != nullptr && rope->path.curve == Curve::Parabola;
}
inline bool isArc(const Object& object) {
    return isArc(object.shape);
}
inline bool isPrism(const Object& object) {
    return object.as<Polygon>() != nullptr && object.as<Polygon>()->isPrism();
}

/// How strongly a polygon's colour shows in its fill, from 0 to 1.
inline double fillOpacity(const Polygon& polygon, bool occupied) {
    if (occupied) return 0.8;
    return polygon.solid ? 0.6 : 0.28;
}

/// Whether a rope's mesh has no width in the flat view of a plane.
bool isEdgeOn(const Stroke& stroke, Plane plane);

}  // namespace ropewalk
