#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scene/scene.h"

namespace ropewalk {

/// An object's entry in the tree of groups.
struct TreeNode {
    /// In the scene's list.
    std::size_t index;
    /// How many groups it is in.
    std::size_t depth;
    /// How many of the nodes after it are in it, at any depth.
    std::size_t descendants = 0;
};

/// Every object, with each group followed by its members. Siblings keep the order of the list.
std::vector<TreeNode> treeOf(const Scene& scene);
/// Some of the scene's objects, sorted as in `treeOf`.
std::vector<ObjectPtr> inTreeOrder(const Scene& scene, std::span<const ObjectPtr> objects);

/// Whether the object is in the group, at any depth.
bool isWithin(const Scene& scene, const Object& object, ObjectId group);

/// Describes a parent that is missing or is no group, a cycle of groups, or nesting past the limit. The other
/// functions here need a scene that has none of those.
std::optional<std::string> hierarchyError(const Scene& scene);

}  // namespace ropewalk
