#include "editor/document/shared_classes.h"

#include <utility>

#include "base/platform/platform.h"
#include "scene/file/class_file.h"

namespace ropewalk {

ClassTable SharedClasses::merged(const Scene& scene, ClassTable stored) const {
    const ClassTable& own = scene.settings.classes;
    const ClassTable original = read_.file == own.file ? read_ : ClassTable();
    for (const auto& [name, definition] : original.all()) {
        if (!own.find(name)) stored.erase(name);
    }
    for (const auto& [name, definition] : own.all()) {
        if (definition != original.find(name)) stored.set(definition);
    }
    // A class that was deleted elsewhere stays for as long as this scene uses it.
    for (const ObjectPtr& object : scene.objects) {
        if (object->objectClass && !stored.find(object->objectClass.name())) stored.set(object->objectClass);
    }
    return stored;
}

void SharedClasses::save(const Scene& scene) {
    const ClassTable& own = scene.settings.classes;
    if (own.file.empty()) return;
    Warnings unused;
    if (pathKind(own.file) == PathKind::Missing) {
        saveClassFile(own);
    } else if (own != read_ || stampOf(own.file) != stamp_) {
        const ClassTable stored = loadClassFile(own.file, unused);
        if (const ClassTable next = merged(scene, stored); next != stored) saveClassFile(next);
    }
    read_ = own;
}

std::optional<ClassTable> SharedClasses::reload(const Scene& scene, Warnings& warnings) {
    const std::string& file = scene.settings.classes.file;
    const std::string stamp = file.empty() ? "" : stampOf(file);
    if (std::exchange(stamp_, stamp) == stamp || stamp.empty()) return {};
    const ClassTable stored = loadClassFile(file, warnings);
    ClassTable next = merged(scene, stored);
    read_ = stored;
    return next != scene.settings.classes ? std::optional(std::move(next)) : std::nullopt;
}

}  // namespace ropewalk
