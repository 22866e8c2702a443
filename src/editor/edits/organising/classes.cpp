#include "editor/edits/organising/classes.h"

#include <array>

#include "base/text.h"
#include "editor/edits/edits.h"
#include "editor/edits/organising/properties.h"
#include "scene/file/class_file.h"
#include "scene/file/input_files.h"
#include "scene/inheritance.h"

namespace ropewalk {
namespace {

/// For new classes in turn. None is the red of containment, or the yellow of the selection.
constexpr std::array classColors{Color::rgb(0x5fd068), Color::rgb(0xff8a3d), Color::rgb(0xc77dff),
                                 Color::rgb(0x3fd4e0), Color::rgb(0xff7ac8), Color::rgb(0x2ec4a5),
                                 Color::rgb(0x8c9eff), Color::rgb(0xc9a27e)};

ObjectClass classLike(const Object& object) {
    ObjectClass definition{.color = object.color, .properties = propertiesOf(object)};
    if (const Solidity* solid = solidityOf(object.shape)) definition.solid = *solid;
    if (object.objectClass) definition.choices = object.objectClass->choices;
    for (auto& [key, value] : definition.properties) {
        if (std::holds_alternative<Link>(value)) value = Link();
    }
    return definition;
}

Scene withEachOfClass(const Scene& scene, const std::string& name,
                      const std::function<void(Object&)>& change) {
    return withEachSelected(scene, objectsOfClasses(scene, {name}),
                            [&](Object& object, const PointSet& /*points*/) { change(object); });
}

void setClassTable(Document& document, std::string label, ClassTable classes) {
    Scene scene = document.scene();
    scene.settings.classes = std::move(classes);
    document.apply(std::move(label), std::move(scene));
}

}  // namespace

void assignClass(Object& object, const ClassPtr& definition) {
    Solidity* solid = solidityOf(object.shape);
    if (solid != nullptr && (!solid->isStated() || (definition && solid->own == definition->solid)))
        solid->own.reset();
    setClass(object, definition);
    if (!definition) return;
    if (object.color == definition->color) object.color.reset();
    std::erase_if(object.properties, [&](const auto& own) {
        const auto fallback = definition->properties.find(own.first);
        return fallback != definition->properties.end() && fallback->second == own.second;
    });
}

std::string addClass(Document& document, bool fromSelection) {
    Scene scene = document.scene();
    const Selection targets = fromSelection ? settingTargets(scene, document.selection()) : Selection();
    const ObjectPtr example = targets.empty() ? nullptr : selectedObjects(scene, targets)[0];
    ObjectClass definition = example ? classLike(*example) : ObjectClass();
    NameAllocator names;
    for (const auto& [name, other] : scene.settings.classes.all()) names.reserve(name);
    // "Coin 3" suggests "Coin", but "Polygon 3" nothing.
    const std::string stem =
        example ? example->name.substr(0, example->name.find_last_not_of(" 0123456789") + 1) : "";
    definition.name =
        names.claim(stem.empty() || stem == traitsOf(example->shape).defaultName ? "class" : stem);
    if (!definition.color)
        definition.color = classColors[scene.settings.classes.all().size() % classColors.size()];
    const ClassPtr added(std::move(definition));
    scene.settings.classes.set(added);
    scene = withEachSelected(scene, targets, [&](Object& object, const PointSet& /*points*/) {
        if (!document.scene().isLocked(object)) assignClass(object, added);
    });
    document.apply("Add Class", std::move(scene));
    document.currentClass = {added->name, example ? traitsOf(example->shape).type : ""};
    return added->name;
}

void renameClass(Document& document, const std::string& name, const std::string& newName) {
    const ClassTable& classes = document.scene().settings.classes;
    if (newName == name || !classes.find(name)) return;
    if (trimmed(newName).empty()) throw Error("A name cannot be empty.");
    if (classes.find(newName)) throw Error("Another class is already called {}.", inQuotes(newName));
    ObjectClass definition = *classes.find(name);
    definition.name = newName;
    const ClassPtr renamed(std::move(definition));
    Scene scene = withEachOfClass(document.scene(), name, [&](Object& object) { setClass(object, renamed); });
    scene.settings.classes.erase(name);
    scene.settings.classes.set(renamed);
    document.apply("Rename Class", std::move(scene));
    if (document.currentClass.name == name) document.currentClass.name = newName;
}

void deleteClass(Document& document, const std::string& name) {
    Scene scene = withEachOfClass(document.scene(), name, [](Object& object) {
        if (!object.color) object.color = object.objectClass->color;
        if (Solidity* solid = solidityOf(object.shape)) solid->own = static_cast<bool>(*solid);
        object.properties = propertiesOf(object);
        setClass(object, {});
    });
    scene.settings.classes.erase(name);
    document.apply("Delete Class " + oneLine(name), std::move(scene));
}

Scene withClassChanged(Scene scene, const std::string& name,
                       const std::function<void(ObjectClass&)>& change) {
    if (const ClassPtr original = scene.settings.classes.find(name)) {
        ObjectClass definition = *original;
        change(definition);
        scene.settings.classes.set(ClassPtr(std::move(definition)));
    }
    return scene;
}

void renameClassProperty(Document& document, const std::string& name, const std::string& key,
                         const std::string& newKey) {
    Scene scene = withEachOfClass(document.scene(), name,
                                  [&](Object& object) { renameProperty(object.properties, key, newKey); });
    scene = withClassChanged(std::move(scene), name, [&](ObjectClass& definition) {
        renameProperty(definition.properties, key, newKey);
        if (auto choices = definition.choices.extract(key))
            definition.choices[newKey] = std::move(choices.mapped());
    });
    document.apply("Rename " + oneLine(key), std::move(scene));
}

Selection objectsOfClasses(const Scene& scene, const std::set<std::string>& names) {
    Selection found;
    for (const ObjectPtr& object : scene.objects) {
        if (object->objectClass && names.contains(object->objectClass->name)) found.objects[object->id];
    }
    return found;
}

void selectSameClass(Document& document) {
    std::set<std::string> names;
    for (const ObjectPtr& object : selectedObjects(document.scene(), document.selection())) {
        if (object->objectClass) names.insert(object->objectClass->name);
    }
    document.select(objectsOfClasses(document.scene(), names));
}

void moveClassesToFile(Document& document, const Path& path) {
    InputFiles(document.scene(), document.path()).forbidWriting(path);
    ClassTable classes = document.scene().settings.classes;
    classes.file = absolutePath(path).normal().string();
    saveClassFile(classes);
    document.noteClassFile(classes);
    setClassTable(document, "Move Classes to a File", std::move(classes));
}

Warnings useClassFile(Document& document, const Path& path) {
    Warnings warnings;
    const ClassTable stored = loadClassFile(absolutePath(path).normal(), warnings);
    ClassTable classes = stored;
    for (const auto& [name, own] : document.scene().settings.classes.all()) {
        if (!stored.find(name)) {
            classes.set(own);
        } else if (stored.find(name) != own) {
            warnings.push_back(
                fmt::format("The class {} is now the one in {}.", inQuotes(name), path.filename()));
        }
    }
    setClassTable(document, "Use a Class File", std::move(classes));
    document.noteClassFile(stored);
    return warnings;
}

void keepClassesInScene(Document& document) {
    ClassTable classes = document.scene().settings.classes;
    classes.file.clear();
    setClassTable(document, "Keep Classes in the Scene", std::move(classes));
}

}  // namespace ropewalk
