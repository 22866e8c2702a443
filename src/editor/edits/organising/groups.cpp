#include "editor/edits/organising/groups.h"

#include <algorithm>
#include <vector>

#include "base/text.h"
#include "editor/edits/edits.h"
#include "scene/hierarchy.h"

namespace ropewalk {
namespace {

/// The innermost group that holds all the objects, or 0.
ObjectId commonGroup(const Scene& scene, const std::vector<ObjectPtr>& objects) {
    const Object* group = scene.parentOf(*objects[0]);
    for (const ObjectPtr& object : objects) {
        while (group != nullptr && !isWithin(scene, *object, group->id)) group = scene.parentOf(*group);
    }
    return group != nullptr ? group->id : 0;
}

/// The members of a moved group need no moving, since sorting puts them behind it.
Scene withMovedInTree(const Scene& scene, const Selection& moved, ObjectId group, ObjectId before) {
    const Scene reparented = withEachSelected(
        scene, moved, [&](Object& object, const PointSet& /*points*/) { object.parent = {group}; });
    std::vector<ObjectPtr> objects = reparented.objects.all();
    const auto split = std::ranges::find(objects, before, &Object::id);
    const auto isMoved = [&](const ObjectPtr& object) { return moved.has(object->id); };
    std::stable_partition(objects.begin(), split, std::not_fn(isMoved));
    std::stable_partition(split, objects.end(), isMoved);
    Scene sorted{scene.settings, ObjectList(objects), scene.lastId};
    sortIntoTree(sorted);
    return sorted;
}

}  // namespace

ObjectId groupSelection(Document& document) {
    Scene scene = document.scene();
    const std::vector<ObjectPtr> members = topmostSelected(scene, document.selection());
    Object group{Group(), 0, NameAllocator(scene).claim("Group")};
    if (const ObjectPtr current = scene.find(document.currentGroup())) group.parent = current->parent;
    if (!members.empty()) group.parent = {commonGroup(scene, members)};
    const ObjectId parent = group.parent.id;
    const ObjectId id = scene.add(std::move(group));
    if (!members.empty()) scene = withMovedInTree(scene, Selection::of(id), parent, members[0]->id);
    scene = withMovedInTree(scene, topmostOf(scene, document.selection()), id, 0);
    document.apply(members.empty() ? "Add Group" : "Group", std::move(scene), Selection::of(id));
    return id;
}

void ungroupSelection(Document& document) {
    const Scene& before = document.scene();
    std::set<ObjectId> groups;
    Selection rest = document.selection();
    for (const ObjectPtr& object : topmostSelected(before, document.selection())) {
        if (!isGroup(*object)) continue;
        if (before.isLocked(*object))
            throw Error("{} is locked. Unlock it to ungroup it.", inQuotes(object->name));
        groups.insert(object->id);
        rest.objects.erase(object->id);
    }
    // Once sorted, the members stand where their group did.
    Scene scene = before;
    sortIntoTree(scene);
    scene = withEachSelected(std::move(scene), rest, [&](Object& object, const PointSet& /*points*/) {
        if (groups.contains(object.parent.id)) object.parent = before.parentOf(object)->parent;
    });
    document.apply("Ungroup", without(std::move(scene), groups), std::move(rest));
}

void moveInTree(Document& document, ObjectId group, ObjectId before) {
    if (document.selection().has(group)) throw Error("A group cannot be moved into itself.");
    const Scene& scene = document.scene();
    const bool regroups =
        std::ranges::any_of(topmostSelected(scene, document.selection()),
                            [&](const ObjectPtr& object) { return object->parent.id != group; });
    document.apply(regroups ? "Change Group" : "Reorder",
                   withMovedInTree(scene, topmostOf(scene, document.selection()), group, before),
                   document.selection());
}

void stepInOrder(Document& document, bool later) {
    const std::vector<ObjectPtr> moved = topmostSelected(document.scene(), document.selection());
    if (moved.empty()) return;
    const ObjectPtr& leader = later ? moved.back() : moved.front();
    std::vector<ObjectId> siblings;
    Selection among;
    for (const ObjectPtr& object : document.scene().objects) {
        if (object->parent != leader->parent) continue;
        siblings.push_back(object->id);
        if (document.selection().has(object->id)) among.objects[object->id];
    }
    const auto position =
        static_cast<std::size_t>(std::ranges::find(siblings, leader->id) - siblings.begin());
    const std::size_t before = later ? position + 2 : std::max<std::size_t>(position, 1) - 1;
    document.apply("Reorder", withMovedInTree(document.scene(), among, leader->parent.id,
                                              before < siblings.size() ? siblings[before] : 0));
}

}  // namespace ropewalk
