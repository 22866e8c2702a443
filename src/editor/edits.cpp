#include "editor/edits.h"

#include <memory>
#include <string_view>
#include "base/error.h"
#include "base/text.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

/// `change(object, points)` returns false to remove the object.
template <class Change>
Scene withEachSelected(Scene scene, const Selection& selection, const Change& change) {
    for (ObjectPtr& slot : scene.objects) {
        const auto selected = selection.objects.find(slot->id);
        if (selected == selection.objects.end()) continue;
        Object object = *slot;
        slot = change(object, selected->second) ? std::make_shared<const Object>(std::move(object)) : nullptr;
    }
    std::erase(scene.objects, nullptr);
    return scene;
}

Selection asWholeObjects(Selection selection) {
    for (auto& [id, points] : selection.objects) points.clear();
    return selection;
}

void setFlag(Document& document, const Selection& objects, bool Object::*flag, bool value,
             std::string_view verb) {
    const auto set = [&](Object& object, const PointSet& /*points*/) {
        object.*flag = value;
        return true;
    };
    document.apply(fmt::format("{} {}", verb, describeSelection(document.scene(), asWholeObjects(objects))),
                   withEachSelected(document.scene(), objects, set));
}

}  // namespace

Scene withMoved(Scene scene, const Selection& selection, const std::function<Vec3(Vec3)>& move) {
    return withEachSelected(std::move(scene), selection, [&](Object& object, const PointSet& points) {
        if (object.editable()) movePoints(object.shape, points, move);
        return true;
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
    const std::string kind(defaultName(shape));
    const ObjectId id = scene.add({std::move(shape), 0, NameBook(scene).claim(kind)});
    document.apply("Add " + kind, std::move(scene), Selection::of(id));
    return id;
}

void addCopies(Document& document, std::string label, const std::vector<ObjectPtr>& objects) {
    Scene scene = document.scene();
    NameBook names(scene);
    Selection added;
    for (const ObjectPtr& original : objects) {
        Object copy = *original;
        copy.name = names.claim(copy.name);
        added.objects[scene.add(std::move(copy))];
    }
    document.apply(std::move(label), std::move(scene), added);
}

void deleteSelection(Document& document) {
    Selection doomed = document.selection();
    for (const ObjectPtr& object : selectedObjects(document.scene(), doomed)) {
        if (object->locked) doomed.objects.erase(object->id);
    }
    if (doomed.empty() && !document.selection().empty())
        throw Error("The selection is locked. Unlock it to delete it.");
    Selection survivors;
    Scene scene = withEachSelected(document.scene(), doomed, [&](Object& object, const PointSet& points) {
        const bool survives = !points.empty() && erasePoints(object.shape, points);
        if (survives) survivors.objects[object.id];
        return survives;
    });
    document.apply("Delete " + describeSelection(document.scene(), doomed), std::move(scene), survivors);
}

void renameObject(Document& document, ObjectId id, const std::string& name) {
    if (trimmed(name).empty()) throw Error("A name cannot be empty.");
    if (const ObjectPtr other = document.scene().find(name); other && other->id != id) {
        throw Error("Another object is already called {}.", inQuotes(name));
    }
    Scene scene = document.scene();
    scene.rename(id, name);
    document.apply("Rename", std::move(scene));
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

}  // namespace ropewalk
