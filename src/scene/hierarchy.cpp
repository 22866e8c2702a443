#include "scene/hierarchy.h"

#include <algorithm>
#include <unordered_set>

#include <fmt/format.h>

#include "base/text.h"

namespace ropewalk {
namespace {

/// The indices of each object's members. Those without a parent are in one more list at the end.
using MemberLists = std::vector<std::vector<std::size_t>>;

void addMembers(const MemberLists& members, std::size_t parent, std::size_t depth,
                std::vector<TreeNode>& tree) {
    for (const std::size_t index : members[parent]) {
        const std::size_t position = tree.size();
        tree.push_back({index, depth});
        addMembers(members, index, depth + 1, tree);
        tree[position].descendants = tree.size() - position - 1;
    }
}

/// For a group that has too many others above it.
std::string describeEndlessChain(const Scene& scene, const Object& group) {
    std::unordered_set<const Object*> seen;
    const Object* first = &group;
    while (first != nullptr && seen.insert(first).second) first = scene.parentOf(*first);
    if (first == nullptr) {
        return fmt::format("the group {} is nested deeper than the limit of {}", inQuotes(group.name),
                           counted(limits::groupDepth, "group"));
    }
    std::vector<std::string> cycle{inQuotes(first->name)};
    for (const Object* next = scene.parentOf(*first); next != first; next = scene.parentOf(*next))
        cycle.push_back(inQuotes(next->name));
    if (cycle.size() == 1) return fmt::format("the group {} is its own parent", cycle[0]);
    if (const std::size_t count = cycle.size(); count > 8) {
        cycle.resize(7);
        cycle.push_back(counted(count - 7, "other"));
    }
    return fmt::format("the groups {} form a cycle: each is the parent of another", listed(cycle, "and"));
}

}  // namespace

std::vector<TreeNode> treeOf(const Scene& scene) {
    const ObjectList& objects = scene.objects;
    MemberLists members(objects.size() + 1);
    for (std::size_t i = 0; i < objects.size(); ++i)
        members[objects.indexOf(objects[i]->parent.id).value_or(objects.size())].push_back(i);
    std::vector<TreeNode> tree;
    tree.reserve(objects.size());
    addMembers(members, objects.size(), 0, tree);
    return tree;
}

std::vector<ObjectPtr> inTreeOrder(const Scene& scene, std::span<const ObjectPtr> objects) {
    const std::unordered_set<ObjectPtr> wanted(objects.begin(), objects.end());
    std::vector<ObjectPtr> sorted;
    for (const TreeNode& node : treeOf(scene)) {
        if (wanted.contains(scene.objects[node.index])) sorted.push_back(scene.objects[node.index]);
    }
    return sorted;
}

bool isWithin(const Scene& scene, const Object& object, ObjectId group) {
    const Object* next = scene.parentOf(object);
    while (next != nullptr && next->id != group) next = scene.parentOf(*next);
    return next != nullptr;
}

std::optional<std::string> hierarchyError(const Scene& scene) {
    for (const ObjectPtr& object : scene.objects) {
        if (object->parent.empty()) continue;
        const Object* parent = scene.parentOf(*object);
        if (parent == nullptr) {
            return fmt::format("{} has the parent {}, but no group has that name", inQuotes(object->name),
                               inQuotes(object->parent.name));
        }
        if (!isGroup(*parent))
            return fmt::format("{} has the parent {}, which is not a group", inQuotes(object->name),
                               inQuotes(parent->name));
        for (std::size_t depth = 2; isGroup(*object) && parent != nullptr;
             ++depth, parent = scene.parentOf(*parent)) {
            if (depth > limits::groupDepth) return describeEndlessChain(scene, *object);
        }
    }
    return {};
}

}  // namespace ropewalk
