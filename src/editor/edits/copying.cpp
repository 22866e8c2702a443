#include "editor/edits/copying.h"

#include <cmath>
#include <map>

#include "editor/edits/edits.h"
#include "geometry/rounding.h"
#include "scene/file/scene_file.h"
#include "scene/references.h"
#include "scene/ties/tie_graph.h"

namespace ropewalk {
namespace {

/// Paths in the text are relative to this file, and so mean the same in any window.
constexpr const char* clipboardFile = "/clipboard";

/// Layers and objects are numbered apart, and the oldest maps have only names.
using OriginKey = std::tuple<bool, int, std::optional<std::string>>;

OriginKey originKey(const Object& object) {
    return {isGroup(object), object.tiled->id, object.tiled->id == 0 ? object.tiled->name : std::nullopt};
}

/// The clipboard cannot hold a tie to a rope that was not copied. A copy that lies where its original does
/// gets that one's.
void tieLikeOriginal(Object& copy, const Object* original) {
    auto* rope = std::get_if<Rope>(&copy.shape);
    const Rope* source = original != nullptr ? original->as<Rope>() : nullptr;
    if (rope == nullptr || source == nullptr || source->path.points.size() != rope->path.points.size())
        return;
    for (std::size_t index = 0; index < rope->path.points.size(); ++index) {
        ControlPoint& point = rope->path.points[index];
        const ControlPoint& twin = source->path.points[index];
        if (!point.tie && point.position == twin.position) point.tie = twin.tie;
    }
}

}  // namespace

Selection appendCopies(Scene& scene, const std::vector<ObjectPtr>& objects, ObjectId group) {
    NameAllocator names(scene);
    // One import may bring a name twice. The repeats are numbered last, so that unique names are kept.
    std::map<std::string, std::string> firstNames;
    IdReplacements copyIds;
    ObjectId id = scene.lastId;
    for (const ObjectPtr& original : objects) {
        if (!firstNames.contains(original->name)) firstNames[original->name] = names.claim(original->name);
        copyIds[original->id] = ++id;
    }
    std::set<OriginKey> origins;
    std::set<std::string> outlinedLayers;
    for (const ObjectPtr& object : scene.objects) {
        if (object->tiled) origins.insert(originKey(*object));
        if (const Polygon* polygon = object->as<Polygon>(); polygon != nullptr && polygon->fromTiles)
            outlinedLayers.insert(polygon->fromTiles->layer);
    }
    Selection added;
    for (const ObjectPtr& original : objects) {
        Object copy = *original;
        const auto first = firstNames.extract(copy.name);
        copy.name = first ? first.mapped() : names.claim(copy.name);
        // A second copy of something from a map is new to that map.
        if (copy.tiled && origins.contains(originKey(copy))) copy.tiled = {};
        if (copy.tiled) copy.tiled->noteRenamed(original->name, copy.name);
        if (auto* polygon = std::get_if<Polygon>(&copy.shape);
            polygon != nullptr && polygon->fromTiles && outlinedLayers.contains(polygon->fromTiles->layer))
            polygon->fromTiles = {};
        retargetReferences(copy, copyIds);
        if (copy.parent.empty()) copy.parent = {group};
        if (copy.objectClass && !scene.settings.classes.find(copy.objectClass.name()))
            scene.settings.classes.set(copy.objectClass);
        added.objects[scene.add(std::move(copy))];
    }
    sortIntoTree(scene);
    return added;
}

std::vector<ObjectPtr> shiftedCopies(const Scene& scene, const Selection& selection, Vec3 step) {
    std::vector<ObjectPtr> copies;
    for (const ObjectPtr& original : selectedObjects(scene, selection)) {
        Object copy = *original;
        copy.locked = copy.locked && selection.has(copy.parent.id);
        if (step != Vec3(0)) movePoints(copy.shape, {}, [&](Vec3 point) { return decimalSum(point, step); });
        copies.push_back(std::make_shared<const Object>(std::move(copy)));
    }
    return copies;
}

std::string copiedText(const Document& document) {
    Scene copied;
    for (const ObjectPtr& original : selectedObjects(document.scene(), document.selection())) {
        Object copy = *original;
        if (!document.selection().has(copy.parent.id)) copy.parent = {};
        if (Rope* rope = std::get_if<Rope>(&copy.shape)) {
            for (ControlPoint& point : rope->path.points) {
                if (point.tie && !document.selection().has(point.tie->to.id)) point.tie = {};
            }
        }
        if (copy.objectClass) copied.settings.classes.set(copy.objectClass);
        unbindReferences(copy, document.scene());
        copied.add(std::move(copy));
    }
    return sceneText(copied, clipboardFile);
}

void prepareCut(Document& document) {
    document.select(asWholeObjects(document.selection()));
    document.cutWithTies = selectedObjects(document.scene(), document.selection());
    std::erase_if(document.cutWithTies, [](const ObjectPtr& object) { return !hasTies(*object); });
}

Warnings pasteText(Document& document, std::string_view text) {
    if (text.find("\"objects\"") == std::string_view::npos)
        throw Error("The clipboard holds no Ropewalk objects.");
    const LoadedScene pasted = parseScene(text, clipboardFile);
    Scene scene = document.scene();
    Selection added = appendCopies(scene, pasted.scene.objects.all(), document.currentGroup());
    std::map<std::string, ObjectPtr> cutByName;
    for (const ObjectPtr& rope : document.cutWithTies) cutByName[rope->name] = rope;
    // The copies have the next ids, in the clipboard's order.
    ObjectId id = document.scene().lastId;
    for (const ObjectPtr& source : pasted.scene.objects) {
        ++id;
        const auto cut = cutByName.find(source->name);
        const ObjectPtr original = cut != cutByName.end() ? cut->second : document.scene().find(source->name);
        if (original && hasTies(*original))
            scene = withChanged(std::move(scene), id,
                                [&](Object& copy) { tieLikeOriginal(copy, original.get()); });
    }
    document.apply("Paste", std::move(scene), std::move(added));
    return pasted.warnings;
}

void duplicateSelection(Workspace& workspace) {
    const Plane plane = workspace.camera.workPlane();
    const double step = workspace.snapStep();
    const double distance =
        step * std::ceil(14 * workspace.camera.metresPerPixel(workspace.camera.target()) / step);
    std::vector<ObjectPtr> copies;
    for (const ObjectPtr& original : shiftedCopies(workspace.scene(), workspace.selection(), Vec3(0))) {
        Object copy = *original;
        const Plane own = traitsOf(copy.shape).plane.value_or(plane);
        movePoints(copy.shape, {}, [&](Vec3 point) {
            return decimalSum(point, fromPlane(own, flipForScreen(own, tidied(Vec2(distance))), 0));
        });
        copies.push_back(std::make_shared<const Object>(std::move(copy)));
    }
    Scene scene = workspace.scene();
    Selection added = appendCopies(scene, copies);
    workspace.document.apply("Duplicate", std::move(scene), std::move(added));
}

}  // namespace ropewalk
