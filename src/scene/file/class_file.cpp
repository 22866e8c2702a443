#include "scene/file/class_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "scene/file/field_reader.h"
#include "scene/file/field_writer.h"

namespace ropewalk {

ClassTable readClasses(const Json& json, const std::string& location, Warnings& warnings) {
    if (!json.is_object())
        throw Error("{}: must be an object in {{ }}, not {}", location, describeJson(json));
    if (json.contains("format") && json["format"].is_string())
        throw Error("{}: is a scene or another kind of file, and not just names with their classes",
                    location);
    const Path noFolder;
    ClassTable classes;
    for (const auto& [name, members] : json.get_ref<const Json::object_t&>()) {
        if (trimmed(name).empty()) throw Error("{}: a class needs a name", location);
        FieldReader reader(members, fmt::format("{}: {}", location, inQuotes(name)), noFolder, sceneVersion);
        ObjectClass definition{name};
        reader.readAll(definition);
        definition.unknownKeys = reader.leftovers(warnings);
        classes.set(ClassPtr(std::move(definition)));
    }
    return classes;
}

ClassTable loadClassFile(const Path& path, Warnings& warnings) {
    ClassTable classes = readClasses(parseJson(readFile(path), path.string()), path.string(), warnings);
    classes.file = path.string();
    return classes;
}

void saveClassFile(const ClassTable& classes) {
    AtomicFileWriter file(classes.file);
    JsonWriter out([&](std::string_view piece) { file.write(piece); });
    const Scene noObjects;
    FieldWriter(out, noObjects, {}, sceneVersion).writeClasses(classes);
    out.finish();
    file.commit();
}

}  // namespace ropewalk
