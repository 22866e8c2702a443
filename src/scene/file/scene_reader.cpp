
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "scene/checks/scene_limits.h"
#include "scene/checks/validation.h"
#include "scene/file/field_reader.h"
#include "scene/file/scene_file.h"
#include "scene/hierarchy.h"
#include "scene/inheritance.h"
#include "scene/references.h"
#include "scene/ties/tie_follower.h"

namespace ropewalk {
namespace {

Shape readType(FieldReader& reader) {
    std::array<std::string_view, std::variant_size_v<Shape>> names;
    std::ranges::transform(blankShapes, names.begin(),
                           [](const Shape& blank) { return traitsOf(blank).type; });
    return blankShapes[reader.choose("type", *reader.take({"type", {}, {}, KeyPresence::Required}), names)];
}

Object readObject(const Json& json, const std::string& location, const Path& folder, int version,
                  Warnings& warnings) {
    FieldReader reader(json, location, folder, version);
    Object object;
    reader(Field{"name"}, object.name);
    if (!object.name.empty()) reader.setLocation(fmt::format("{} {}", location, inQuotes(object.name)));
    object.shape = readType(reader);
    reader.readAll(object);
    std::visit([&](auto& shape) { reader.readAll(shape); }, object.shape);
    if (const auto error = shapeError(object.shape)) reader.fail(*error);
    object.unknownKeys = reader.leftovers(warnings);
    return object;
}

/// Returns the format version.
int readHeader(FieldReader& reader) {
    const Json* format = reader.take({"format"});
    if (format == nullptr || !format->is_string() ||
        !equalIgnoringCase(format->get<std::string>(), "ropewalk")) {
        reader.fail(R"(is not a Ropewalk scene: it lacks "format": "ropewalk")");
    }
    int version = 0;
    reader(Field{"version", {}, {1, 1e9}, KeyPresence::Required}, version);
    if (version > sceneVersion) {
        reader.fail(
            fmt::format("version {} is newer than this Ropewalk reads ({}); update Ropewalk to open it",
                        version, sceneVersion));
    }
    return version;
}

/// Names that are given and unique are reserved first, so that numbering never takes one of them.
void makeNamesUnique(const std::vector<std::shared_ptr<Object>>& objects, const std::string& source,
                     Warnings& warnings) {
    NameAllocator names;
    std::vector<std::size_t> unnamed;
    for (std::size_t i = 0; i < objects.size(); ++i) {
        if (objects[i]->name.empty() || !names.reserve(objects[i]->name)) unnamed.push_back(i);
    }
    for (std::size_t i : unnamed) {
        std::string& name = objects[i]->name;
        const std::string cause = name.empty() ? "has no name" : "repeats the name " + inQuotes(name);
        name =
            names.claim(name.empty() ? fmt::format("{} 1", traitsOf(objects[i]->shape).defaultName) : name);
        warnings.push_back(
            fmt::format("{}: objects[{}] {}, and is now called {}", source, i, cause, inQuotes(name)));
    }
}

/// Each object's part of the tree is freed as soon as it has been read.
LoadedScene readScene(Json&& root, const Path& path) {
    const std::string source = path.string();
    const Path folder = baseFolder(path);
    FieldReader reader(root, source, folder);
    const int version = readHeader(reader);
    reader.setVersion(version);

    LoadedScene loaded;
    reader.readAll(loaded.scene.settings);
    auto& list = const_cast<Json&>(*reader.take({"objects", {}, {}, KeyPresence::Required}));
    if (!list.is_array()) reader.expected("objects", "a list", list);
    loaded.scene.settings.unknownKeys = reader.leftovers(loaded.warnings);

    std::vector<std::shared_ptr<Object>> objects;
    objects.reserve(list.size());
    for (Json& json : list) {
        const std::string location = fmt::format("{}: objects[{}]", source, objects.size());
        objects.push_back(std::make_shared<Object>(
            readObject(std::exchange(json, nullptr), location, folder, version, loaded.warnings)));
        objects.back()->id = ++loaded.scene.lastId;
    }
    makeNamesUnique(objects, source, loaded.warnings);
    for (std::shared_ptr<Object>& object : objects) loaded.scene.objects.append(std::move(object));
    bindReferences(loaded.scene, {});
    if (const auto fault = hierarchyError(loaded.scene)) reader.fail(*fault);
    if (const auto excess = classLimitError(loaded.scene.settings.classes)) reader.fail(*excess);
    if (const auto fault = bindClasses(loaded.scene, {})) reader.fail(*fault);
    bindGravity(loaded.scene, {});
    if (const auto excess = limitError(loaded.scene)) reader.fail(*excess);
    const Scene recorded = loaded.scene;
    if (const auto fault = TieFollower().followInFile(loaded.scene)) reader.fail(*fault);
    // Following the ties may have made a rope far longer.
    if (!loaded.scene.objects.differences(recorded.objects).empty()) {
        if (const auto excess = limitError(loaded.scene)) reader.fail(*excess);
    }
    return loaded;
}

}  // namespace

LoadedScene parseScene(std::string_view text, const Path& path) {
    return readScene(parseSceneJson(text, path.string(), {}), path);
}

LoadedScene loadScene(const Path& path, const Progress& progress) {
    if (isMapFile(path)) throw Error("{}: is a Tiled map, not a scene; import it to make one", path.string());
    // A separate statement, so that the text is freed before the objects are made.
    Json root = parseSceneJson(readFile(path), path.string(), progress);
    return readScene(std::move(root), path);
}

Path baseFolder(const Path& file) {
    return resolvedPath(file.parent().empty() ? "." : file.parent());
}

std::size_t countWithoutClosing(const Ring& ring) {
    std::size_t count = ring.size();
    while (count > 3 && ring[count - 1] == ring[0]) --count;
    return count;
}

}  // namespace ropewalk
