#pragma once

#include <map>
#include <optional>
#include <string>

namespace ropewalk {

/// What has been done to a map's objects in Tiled since a scene last had them all. The numbers are their ids
/// there.
struct MapChanges {
    struct Edit {
        bool shape = true;
        /// Its name, class, properties or visibility.
        bool description = true;
        /// Its name in the map before. Empty for an object that was added.
        std::optional<std::string> formerName;
    };

    /// If not, there is no record to compare with, and every object counts as edited.
    bool known = false;
    std::map<int, Edit> edited;
    /// With the names that they had.
    std::map<int, std::string> removed;
};

}  // namespace ropewalk
