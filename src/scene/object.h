#pragma once

#include <map>
#include <memory>
#include <variant>

#include "scene/kinds/model.h"
#include "scene/kinds/picture.h"
#include "scene/kinds/polygon.h"
#include "scene/kinds/probe.h"
#include "scene/kinds/rope.h"

namespace ropewalk {

/// The kinds of object. No visit of it has a catch-all, so a new kind fails to compile until it is handled.
using Shape = std::variant<Polygon, Probe, Rope, Picture, Model>;

using PropertyValue = std::variant<std::string, std::int64_t, double, bool>;
using Properties = std::map<std::string, PropertyValue>;
/// Keys that this version does not know, with their values as JSON text, kept so that a save loses nothing.
using UnknownKeys = std::map<std::string, std::string>;

struct Object {
    Shape shape;
    ObjectId id = 0;
    std::string name;
    std::optional<Color> color;
    bool visible = true;
    bool locked = false;
    Properties properties;
    UnknownKeys unknownKeys;

    /// The keys that all kinds have, after `type` and `name`.
    template <class Visit, class... Self>
    static void forEachField(Visit&& visit, Self&... self) {
        visit(Field{"color", "#rrggbb or #rrggbbaa. By default that of its type"}, self.color...);
        visit(Field{"visible", "A hidden object is still tested and exported"}, self.visible...);
        visit(Field{"locked", "The editor leaves a locked object alone"}, self.locked...);
        visit(Field{"properties", "Your own data, which goes into the exports"}, self.properties...);
    }

    /// Null if it is of another kind.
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

/// A default-constructed shape of each kind.
inline const auto blankShapes = []<class... Kinds>(std::type_identity<std::variant<Kinds...>>) {
    return std::array{Shape(Kinds())...};
}(std::type_identity<Shape>());

inline KindTraits traitsOf(const Shape& shape) {
    return std::visit([](const auto& kind) { return kind.traits(); }, shape);
}
inline Color colorOf(const Object& object) {
    return object.color ? *object.color : traitsOf(object.shape).defaultColor;
}
inline bool isBackdrop(const Object& object) {
    return traitsOf(object.shape).backdrop;
}

inline bool isModel(const Object& object) {
    return object.as<Model>() != nullptr;
}
inline bool isDraped(const Object& object) {
    return traitsOf(object.shape).draped;
}
/// Whether its shape can change while the object stays the same.
inline bool hasDependentShape(const Object& object) {
    return isModel(object) || isDraped(object);
}

/// The object's rope if it has this curve, and otherwise null.
inline const Rope* ropeWithCurve(const Object& object, Curve curve) {
    const Rope* rope = object.as<Rope>();
    return rope != nullptr && rope->path.curve == curve ? rope : nullptr;
}
inline bool isSimulated(const Object& object) {
    return ropeWithCurve(object, Curve::Simulated) != nullptr;
}
inline bool isArc(const Object& object) {
    return ropeWithCurve(object, Curve::Parabola) != nullptr;
}

}  // namespace ropewalk
