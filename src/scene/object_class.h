#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "geometry/color.h"
#include "scene/fields.h"
#include "scene/properties.h"

namespace ropewalk {

/// For some properties, the texts that each may be.
using Choices = std::map<std::string, std::vector<std::string>>;

/// What the objects of one class have unless they say otherwise.
struct ObjectClass {
    std::string name;
    std::optional<Color> color;
    bool solid = false;
    Properties properties;
    Choices choices;
    UnknownKeys unknownKeys;

    template <class Visit, class... Self>
    static void forEachField(Visit&& visit, Self&... self) {
        visit(Field{"color", "The colour of its objects"}, self.color...);
        visit(Field{"solid", "Whether its polygons and ropes are solid"}, self.solid...);
        visit(Field{"properties", "The default of each property, which also gives its type"},
              self.properties...);
        visit(Field{"choices", "For a property, the texts that it may be"}, self.choices...);
    }

    bool operator==(const ObjectClass&) const = default;
};

/// Points at one state of a class, or at none. Editing a class replaces it and its objects, so whatever was
/// computed from those objects is computed again.
struct ClassPtr : std::shared_ptr<const ObjectClass> {
    ClassPtr() = default;
    explicit ClassPtr(ObjectClass definition)
        : shared_ptr(std::make_shared<const ObjectClass>(std::move(definition))) {}

    /// Empty for none.
    std::string_view name() const { return *this ? std::string_view((*this)->name) : std::string_view(); }
    /// Compares the classes themselves.
    bool operator==(const ClassPtr& other) const {
        return get() == other.get() || (*this && other && **this == *other);
    }
};

/// A scene's classes, by name. Copies are cheap.
class ClassTable {
public:
    using Map = std::map<std::string, ClassPtr, std::less<>>;

    /// The absolute path of the file that holds them for several scenes. Empty if the scene itself does.
    std::string file;

    const Map& all() const { return *classes_; }
    /// Null if there is none of this name.
    ClassPtr find(std::string_view name) const;
    /// Adds a class, or replaces the one of its name.
    void set(const ClassPtr& definition) { owned()[definition->name] = definition; }
    void erase(const std::string& name) { owned().erase(name); }

    bool hasSameClasses(const ClassTable& other) const {
        return classes_ == other.classes_ || all() == other.all();
    }
    bool operator==(const ClassTable& other) const { return file == other.file && hasSameClasses(other); }

private:
    Map& owned();

    std::shared_ptr<Map> classes_ = std::make_shared<Map>();
};

}  // namespace ropewalk
