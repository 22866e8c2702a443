#include "editor/document/shared_classes.h"

#include "base/platform/platform.h"
#include "scene/file/class_file.h"
#include "scene/inheritance.h"

namespace ropewalk {
namespace {

/// A three-way merge: `theirs`, with what the scene has changed since `original`.
ClassTable mergedClasses(const Scene& scene, const ClassTable& original, ClassTable theirs) {
    const ClassTable& own = scene.settings.classes;
    for (const auto& [name, definition] : original.all()) {
        if (!own.find(name)) theirs.erase(name);
    }
    for (const auto& [name, definition] : own.all()) {
        if (definition != original.find(name)) theirs.set(definition);
    }
    // A class that was deleted elsewhere stays for as long as this scene uses it.
    for (const ObjectPtr& object : scene.objects) {
        if (object->objectClass && !theirs.find(object->objectClass.name())) theirs.set(object->objectClass);
    }
    return theirs;
}

}  // namespace

ClassTable SharedClasses::stored(const std::string& file) const {
    const auto found = stored_.find(file);
    ClassTable classes = found == stored_.end() ? ClassTable() : found->second;
    classes.file = file;
    return classes;
}

void SharedClasses::save(const Scene& scene) {
    const ClassTable& own = scene.settings.classes;
    if (own.file.empty()) return;
    if (pathKind(own.file) == PathKind::Missing) {
        saveClassFile(own);
        return noteStored(own);
    }
    const ClassTable original = stored(own.file);
    Warnings unused;
    ClassTable theirs;
    try {
        theirs = loadClassFile(own.file, unused);
    } catch (const Error& cause) {
        if (own == original) return;
        throw Error(
            "The changed classes cannot be saved. {}. Mend that file, or choose File > Shared Classes > Keep "
            "Classes in the Scene.",
            cause.what());
    }
    if (const ClassTable next = mergedClasses(scene, original, theirs); next != theirs) saveClassFile(next);
    // Whatever else the file holds now is for the next `reload` to find.
    noteStored(own);
    stamps_.erase(own.file);
}

void SharedClasses::reload(const std::string& file, Warnings& warnings) {
    const std::string stamp = file.empty() ? "" : stampOf(file);
    if (std::exchange(stamps_[file], stamp) == stamp || stamp.empty()) return;
    Warnings found;
    const ClassTable theirs = loadClassFile(file, found);
    if (theirs == stored(file)) return;
    if (const auto excess = classLimitError(theirs)) throw Error("{}: {}", file, *excess);
    changes_.emplace_back(stored(file), theirs);
    noteStored(theirs);
    warnings.insert(warnings.end(), found.begin(), found.end());
}

void SharedClasses::catchUp(Scene& scene, std::size_t seen) const {
    if (seen == changes_.size()) return;
    for (; seen < changes_.size(); ++seen) {
        const auto& [before, after] = changes_[seen];
        if (after.file == scene.settings.classes.file)
            scene.settings.classes = mergedClasses(scene, before, after);
    }
    bindClasses(scene, {});
}

}  // namespace ropewalk
