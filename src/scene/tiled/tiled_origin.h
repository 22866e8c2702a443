#pragma once

#include <optional>
#include <string>

#include "scene/fields.h"

namespace ropewalk {

/// The object or layer of a Tiled map that an object was imported from. An export finds it again by this.
struct TiledOrigin {
    /// 0 in a map that is too old to have ids.
    int id = 0;
    /// A name in Tiled may be empty or repeated, and ours may not. An object that is still called
    /// `importedAs` goes back under `name`.
    std::optional<std::string> name;
    std::string importedAs;

    template <class Visit, class... Self>
    static void forEachField(Visit&& visit, Self&... self) {
        visit(Field{"id", "The id of the object or layer in the map", {0, 2147483647}}, self.id...);
        visit(Field{"name", "Its name in the map"}, self.name...);
        visit(Field{"imported_as", "The name that the import gave it instead"}, self.importedAs...);
    }

    /// Records that the import has had to change the object's name.
    void noteRenamed(const std::string& from, const std::string& to) {
        if (from == to) return;
        if (!name) name = from;
        importedAs = to;
    }
    const std::string& nameInMap(const std::string& present) const {
        return name && present == importedAs ? *name : present;
    }

    bool operator==(const TiledOrigin&) const = default;
};

}  // namespace ropewalk
