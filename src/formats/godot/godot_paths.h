#pragma once

#include <string>
#include <unordered_set>

#include "formats/exporting/flat_projection.h"
#include "formats/exporting/safe_names.h"

namespace ropewalk {

/// Where each object's node is in an exported Godot scene.
class GodotPaths {
public:
    GodotPaths(const ExportJob& job, const FlatProjection& projection);

    const std::string& nameOf(const Object& object) const { return names_.of(object); }
    /// The path from the root to the node of its group, or "." if it is in none.
    std::string parentOf(const Object& object) const;
    /// The path from the root to a link's target. It is empty for a link that is unset or broken, and, with a
    /// warning, for one whose target has no node.
    std::string targetOf(const Object& owner, const std::string& key, const Link& link) const;

private:
    std::string pathOf(const Object& object) const;

    const ExportJob& job_;
    const FlatProjection& projection_;
    SafeNames names_;
    std::unordered_set<ObjectPtr> chosen_;
};

/// The path from one node to another, given the path of each from the root.
std::string relativeNodePath(std::string from, const std::string& to);

}  // namespace ropewalk
