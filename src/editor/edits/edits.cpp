#include "editor/edits/edits.h"

#include <ranges>

#include "base/text.h"
#include "geometry/rounding.h"

#include "editor/edits/organising/classes.h"
#include "editor/edits/organising/properties.h"
#include "scene/hierarchy.h"
#include "scene/inheritance.h"

namespace ropewalk {
namespace {

void setFlag(Document& document, const Selection& objects, bool Object::*flag, bool value,
             std::string_view verb) {
    const auto set = [&](Object& object, const PointSet& /*points*/) { object.*flag = value; };
    const Selection topmost = topmostOf(document.scene(), objects);
    document.apply(fmt::format("{} {}", verb, describeSelection(document.scene(), topmost)),
                   withEachSelected(document.scene(), topmost, set));
}

bool isUpright(const Shape& shape) {
    const Rope* rope = std::get_if<Rope>(&shape);
    return rope != nullptr ? rope->stroke.plane == RopePlane::XY : traitsOf(shape).plane == Plane::XY;
}

bool beginsLevel(const ObjectPtr& object) {
    return object->as<Polygon>() != nullptr || object->as<Rope>() != nullptr || isModel(*object);
}

Object drawnObject(const Document& document, Shape shape, const NewLook& look) {
    Object object{std::move(shape)};
    setClass(object, document.scene().settings.classes.find(document.currentClass.name));
    object.name = object.objectClass     ? object.objectClass.name()
                  : look.name != nullptr ? look.name
                                         : traitsOf(object.shape).defaultName;
    if (!object.objectClass) object.color = look.color;
    return object;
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

Scene withAdded(const Document& document, Shape shape, const NewLook& look) {
    Scene scene = document.scene();
    Object object = drawnObject(document, std::move(shape), look);
    object.name = "the new shape";
    scene.add(std::move(object));
    return scene;
}

Scene withMoved(const Scene& scene, const Selection& selection, const std::function<Vec3(Vec3)>& move) {
    return withEachSelected(scene, selection, [&](Object& object, const PointSet& points) {
        if (isMovable(scene, selection, object)) movePoints(object.shape, points, move);
    });
}

Scene withShifted(const Scene& scene, const Selection& selection, Vec3 step) {
    return withMoved(scene, selection, [&](Vec3 point) { return decimalSum(point, step); });
}

std::string describeSelection(const Scene& scene, const Selection& selection) {
    std::size_t points = 0;
    for (const auto& [id, chosen] : selection.objects) points += chosen.size();
    if (points > 0) return points == 1 ? "Point" : counted(points, "Point");
    const std::vector<ObjectPtr> topmost = topmostSelected(scene, selection);
    return topmost.size() == 1 ? oneLine(topmost[0]->name) : counted(topmost.size(), "Object");
}

void sortIntoTree(Scene& scene) {
    const Scene unsorted = scene;
    std::size_t index = 0;
    for (const TreeNode& node : treeOf(unsorted)) {
        if (node.index != index) scene.objects.set(index, unsorted.objects[node.index]);
        ++index;
    }
}

ObjectId addToCurrentGroup(Scene& scene, const Document& document, Object object) {
    object.name = NameAllocator(scene).claim(object.name);
    object.parent = {document.currentGroup()};
    const ObjectId id = scene.add(std::move(object));
    sortIntoTree(scene);
    return id;
}

ObjectId addObject(Document& document, Shape shape, const NewLook& look) {
    Scene scene = document.scene();
    const KindTraits traits = traitsOf(shape);
    // A side-on level has no reason to end at y = 0.
    if (isUpright(shape) && std::ranges::none_of(scene.objects, beginsLevel)) scene.settings.ground = false;
    const ObjectId id = addToCurrentGroup(scene, document, drawnObject(document, std::move(shape), look));
    document.apply(fmt::format("Add {}", traits.defaultName), std::move(scene), Selection::of(id));
    document.currentClass.drawnType = traits.type;
    return id;
}

void deleteSelection(Document& document) {
    Selection removed = document.selection();
    for (const ObjectPtr& object : selectedObjects(document.scene(), removed)) {
        if (!document.scene().isLocked(*object)) continue;
        if (!document.scene().isLocked(topmostAround(document.scene(), document.selection(), *object)))
            throw Error("{} is locked. Unlock it to delete its group.", inQuotes(object->name));
        removed.objects.erase(object->id);
    }
    const auto isCorner = [&](const auto& entry) {
        return !entry.second.empty() && boxOf(document.scene().find(entry.first)->shape) != nullptr;
    };
    if (std::erase_if(removed.objects, isCorner) > 0 && removed.empty())
        throw Error(
            "A rectangle or an ellipse keeps its corners. Use Shape > Convert to Free Outline first.");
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
    Scene scene = withChanged(document.scene(), id, [&](Object& object) { object.name = name; });
    // A class's link holds a name. In a shared file it must stay, since other scenes have their own targets.
    const ObjectPtr renamed = document.scene().find(id);
    const ClassTable& classes = document.scene().settings.classes;
    for (const auto& [className, definition] : classes.all()) {
        for (const auto& [key, value] : definition->properties) {
            if (!renamed || !classes.file.empty() || value != PropertyValue(Link{{0, renamed->name}}))
                continue;
            scene = withClassChanged(std::move(scene), className, [&, &property = key](ObjectClass& changed) {
                changed.properties[property] = Link{{0, name}};
            });
        }
    }
    document.apply("Rename", std::move(scene));
}

void setVisible(Document& document, const Selection& objects, bool visible) {
    setFlag(document, objects, &Object::visible, visible, visible ? "Show" : "Hide");
}

void setLocked(Document& document, const Selection& objects, bool locked) {
    setFlag(document, objects, &Object::locked, locked, locked ? "Lock" : "Unlock");
}

void selectAll(Document& document, std::string_view filter) {
    const Scene& scene = document.scene();
    const std::vector<TreeNode> tree = treeOf(scene);
    Selection all;
    std::set<ObjectId> incomplete;
    for (const TreeNode& node : std::views::reverse(tree)) {
        const Object& object = *scene.objects[node.index];
        const bool wanted = isGroup(object) ? filter.empty() && !incomplete.contains(object.id)
                                            : filter.empty() || matchesFilter(object, filter);
        if (wanted && scene.isEditable(object)) {
            all.objects[object.id];
        } else {
            incomplete.insert(object.parent.id);
        }
    }
    document.select(std::move(all));
}

void convertToOutlines(Document& document, Evaluator& evaluator) {
    const Scene& scene = document.scene();
    const auto convert = [&](Object& object, const PointSet& /*points*/) {
        const BoxShape* box = boxOf(object.shape);
        if (box == nullptr || scene.isLocked(object)) return;
        Rings rings = *EvaluatedScene{scene, evaluator}[scene.find(object.id)].area()->rings;
        const bool exact = !isEllipse(object.shape) && std::fmod(box->angle, 90) == 0;
        const double precision = 1e-6 * std::min(box->size.x, box->size.y);
        for (Vec2& point : rings[0]) point = exact ? point : Vec2(roundedTo(Vec3(point, 0), precision));
        std::get<Polygon>(object.shape).setRings(std::move(rings));
    };
    document.apply("Convert to Free Outline", withEachSelected(scene, document.selection(), convert),
                   asWholeObjects(document.selection()));
}

}  // namespace ropewalk
