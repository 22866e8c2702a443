#include "editor/edits/edits.h"

#include "base/text.h"
#include "geometry/rounding.h"
#include "scene/references.h"

namespace ropewalk {
namespace {

void setFlag(Document& document, const Selection& objects, bool Object::*flag, bool value,
             std::string_view verb) {
    const auto set = [&](Object& object, const PointSet& /*points*/) { object.*flag = value; };
    document.apply(fmt::format("{} {}", verb, describeSelection(document.scene(), asWholeObjects(objects))),
                   withEachSelected(document.scene(), objects, set));
}

}  // namespace

Scene withEachSelected(Scene scene, const Selection& selection,
                       const std::function<void(Object&, const PointSet&)>& change) {
    for (std::size_t index : selectedIndices(scene, selection)) {
        Object object = *scene.objects[index];
        change(object, selection.objects.at(object.id));
        scene.objects.set(index, std::make_shared<const Object>(std::move(object)));
    }
    return scene;
}

Scene without(Scene scene, const std::set<ObjectId>& removed) {
    if (removed.empty()) return scene;
    ObjectList kept;
    for (const ObjectPtr& object : scene.objects) {
        if (!removed.contains(object->id)) kept.append(object);
    }
    scene.objects = std::move(kept);
    return scene;
}

Scene withAdded(Scene scene, Shape shape) {
    scene.add({std::move(shape), 0, "the new shape"});
    return scene;
}

Scene withMoved(Scene scene, const Selection& selection, const std::function<Vec3(Vec3)>& move) {
    return withEachSelected(std::move(scene), selection, [&](Object& object, const PointSet& points) {
        if (object.editable()) movePoints(object.shape, points, move);
    });
}

Scene withShifted(Scene scene, const Selection& selection, Vec3 step) {
    return withMoved(std::move(scene), selection, [&](Vec3 point) { return decimalSum(point, step); });
}

std::string describeSelection(const Scene& scene, const Selection& selection) {
    std::size_t points = 0;
    for (const auto& [id, chosen] : selection.objects) points += chosen.size();
    if (points > 0) return points == 1 ? "Point" : counted(points, "Point");
    const ObjectPtr single = scene.find(selection.single());
    return single ? oneLine(single->name) : counted(selection.objects.size(), "Object");
}

ObjectId addObject(Document& document, Shape shape) {
    Scene scene = document.scene();
    const std::string kind(traitsOf(shape).defaultName);
    const ObjectId id = scene.add({std::move(shape), 0, NameAllocator(scene).claim(kind)});
    document.apply("Add " + kind, std::move(scene), Selection::of(id));
    return id;
}

void addCopies(Document& document, std::string label, const std::vector<ObjectPtr>& objects) {
    Scene scene = document.scene();
    NameAllocator names(scene);
    // One import may bring a name twice. The repeats are numbered last, so that unique names are kept.
    std::map<std::string, std::string> firstNames;
    IdReplacements copyIds;
    ObjectId id = scene.lastId;
    for (const ObjectPtr& original : objects) {
        if (!firstNames.contains(original->name)) firstNames[original->name] = names.claim(original->name);
        copyIds[original->id] = ++id;
    }
    Selection added;
    for (const ObjectPtr& original : objects) {
        Object copy = *original;
        const auto first = firstNames.extract(copy.name);
        copy.name = first ? first.mapped() : names.claim(copy.name);
        retargetReferences(copy, copyIds);
        added.objects[scene.add(std::move(copy))];
    }
    document.apply(std::move(label), std::move(scene), added);
}

void deleteSelection(Document& document) {
    Selection removed = document.selection();
    for (const ObjectPtr& object : selectedObjects(document.scene(), removed)) {
        if (object->locked) removed.objects.erase(object->id);
    }
    if (removed.empty() && !document.selection().empty())
        throw Error("The selection is locked. Unlock it to delete it.");
    Selection survivors;
    std::set<ObjectId> gone;
    const Scene scene =
        withEachSelected(document.scene(), removed, [&](Object& object, const PointSet& points) {
            if (!points.empty() && erasePoints(object.shape, points)) {
                survivors.objects[object.id];
            } else {
                gone.insert(object.id);
            }
        });
    document.apply("Delete " + describeSelection(document.scene(), removed), without(scene, gone), survivors);
}

void renameObject(Document& document, ObjectId id, const std::string& name) {
    if (trimmed(name).empty()) throw Error("A name cannot be empty.");
    if (const ObjectPtr other = document.scene().find(name); other && other->id != id)
        throw Error("Another object is already called {}.", inQuotes(name));
    document.apply("Rename", withChanged(document.scene(), id, [&](Object& object) { object.name = name; }));
}

void setVisible(Document& document, const Selection& objects, bool visible) {
    setFlag(document, objects, &Object::visible, visible, visible ? "Show" : "Hide");
}

void setLocked(Document& document, const Selection& objects, bool locked) {
    setFlag(document, objects, &Object::locked, locked, locked ? "Lock" : "Unlock");
}

void selectAll(Document& document) {
    Selection all;
    for (const ObjectPtr& object : document.scene().objects) {
        if (object->editable()) all.objects[object->id];
    }
    document.select(std::move(all));
}

void moveInOrder(Document& document, std::size_t index) {
    std::vector<ObjectPtr> objects = document.scene().objects.all();
    const auto split = objects.begin() + static_cast<std::ptrdiff_t>(std::min(index, objects.size()));
    const auto selected = [&](const ObjectPtr& object) { return document.selection().has(object->id); };
    std::stable_partition(objects.begin(), split, std::not_fn(selected));
    std::stable_partition(split, objects.end(), selected);
    Scene scene = document.scene();
    scene.objects = ObjectList(objects);
    document.apply("Reorder", std::move(scene));
}

void stepInOrder(Document& document, bool later) {
    const std::vector<std::size_t> indices = selectedIndices(document.scene(), document.selection());
    if (!indices.empty())
        moveInOrder(document, later ? indices.back() + 2 : std::max<std::size_t>(indices.front(), 1) - 1);
}

}  // namespace ropewalk
