#pragma once

#include <map>
#include <memory>
#include <variant>

#include "base/generic/boxed.h"
#include "scene/kinds/group.h"
#include "scene/kinds/model.h"
#include "scene/kinds/picture.h"
#include "scene/kinds/polygon.h"
#include "scene/kinds/probe.h"
#include "scene/kinds/rope.h"
#include "scene/object_class.h"
#include "scene/tiled/tiled_origin.h"

namespace ropewalk {

/// The kinds of object. No visit of it has a catch-all, so a new kind fails to compile until it is handled.
using Shape = std::variant<Polygon, Probe, Rope, Picture, Model, Group>;

struct Object {
    Shape shape;
    ObjectId id = 0;
    std::string name;
    std::optional<Color> color;
    bool visible = true;
    bool locked = false;
    /// Only its own. `propertiesOf` adds those of its class.
    Properties properties;
    ObjectRef parent;
    ClassPtr objectClass;
    UnknownKeys unknownKeys;
    Boxed<TiledOrigin> tiled;

    /// The keys that all kinds have, after `type` and `name`.
    template <class Visit, class... Self>
    static void forEachField(Visit&& visit, Self&... self) {
        visit(Field{.key = "parent", .description = "The name of the group that it is in", .since = 2},
              self.parent...);
        visit(Field{.key = "class", .description = "The name of its class", .since = 2}, self.objectClass...);
        visit(Field{"color", "#rrggbb or #rrggbbaa. By default that of its class, or else of its type"},
              self.color...);
        visit(Field{"visible", "A hidden object is still tested and exported"}, self.visible...);
        visit(Field{"locked", "The editor leaves a locked object alone"}, self.locked...);
        visit(Field{"properties", "Your own data, which goes into the exports"}, self.properties...);
        visit(Field{.key = "tiled", .description = "Where in a Tiled map it was imported from", .since = 2},
              self.tiled...);
    }

    /// Null if it is of another kind.
    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&shape);
    }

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
    if (object.color) return *object.color;
    if (object.objectClass && object.objectClass->color) return *object.objectClass->color;
    return traitsOf(object.shape).defaultColor;
}

inline bool isGroup(const Object& object) {
    return object.as<Group>() != nullptr;
}

/// Null unless it is a rectangle or an ellipse.
inline const BoxShape* boxOf(const Shape& shape) {
    const auto* polygon = std::get_if<Polygon>(&shape);
    return polygon != nullptr ? polygon->box() : nullptr;
}

inline bool isEllipse(const Shape& shape) {
    return boxOf(shape) != nullptr && std::get<Polygon>(shape).ellipse;
}
inline bool isBackdrop(const Object& object) {
    return traitsOf(object.shape).backdrop;
}

inline bool isMap(const Object& object) {
    return object.as<Picture>() != nullptr && namesMap(object.as<Picture>()->path);
}

inline bool isModel(const Object& object) {
    return object.as<Model>() != nullptr;
}
inline bool isDraped(const Object& object) {
    return traitsOf(object.shape).draped;
}
inline bool usesModelFiles(const Object& object) {
    return !traitsOf(object.shape).models.empty();
}
/// Whether its shape can change while the object stays the same.
inline bool hasDependentShape(const Object& object) {
    return usesModelFiles(object) || isDraped(object);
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
