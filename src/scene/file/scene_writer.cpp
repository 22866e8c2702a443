#include "scene/file/field_writer.h"
#include "scene/file/input_files.h"
#include "scene/file/scene_file.h"
#include "scene/file/versioning.h"
#include "scene/references.h"

namespace ropewalk {
namespace {

int versionToSave(const Scene& scene) {
    int version = versionNeededBy(scene.settings);
    for (const ObjectPtr& object : scene.objects) {
        if (version == sceneVersion) break;
        const int ofShape =
            std::visit([](const auto& shape) { return versionNeededBy(shape); }, object->shape);
        version = std::max({version, versionNeededBy(*object), ofShape, traitsOf(object->shape).since});
    }
    return version;
}

}  // namespace

Warnings writeScene(const Scene& scene, const Path& path, TextSink sink) {
    const int version = versionToSave(scene);
    JsonWriter out(std::move(sink));
    FieldWriter fields(out, scene, baseFolder(path), version);
    Warnings warnings;
    const auto writeUnknown = [&](UnknownKeys keys, const std::string& location, const auto&... owners) {
        (renameClashingKeys(owners, version, keys, location, warnings), ...);
        for (const auto& [key, json] : keys) out.key(key).raw(json);
    };
    out.beginObject().member("format", "ropewalk").member("version", version);
    fields.writeAll(scene.settings);
    writeUnknown(scene.settings.unknownKeys, path.string(), scene.settings);
    out.key("objects").beginArray();
    for (const ObjectPtr& object : scene.objects) {
        out.beginObject().member("type", traitsOf(object->shape).type).member("name", object->name);
        fields.writeAll(*object);
        std::visit(
            [&](const auto& shape) {
                if (!object->unknownKeys.empty())
                    writeUnknown(object->unknownKeys, path.string() + ": " + inQuotes(object->name), *object,
                                 shape);
                fields.writeAll(shape);
            },
            object->shape);
        out.end();
    }
    out.end().end().finish();
    return warnings;
}

std::string sceneText(const Scene& scene, const Path& path) {
    std::string text;
    writeScene(scene, path, [&](std::string_view piece) { text += piece; });
    return text;
}

Warnings saveScene(const Scene& scene, const Path& path) {
    InputFiles(scene, {}).forbidWriting(path);
    AtomicFileWriter file(path);
    std::size_t size = 0;
    Warnings warnings = writeScene(scene, path, [&](std::string_view piece) {
        size += piece.size();
        if (size > limits::fileBytes) {
            throw Error("{}: the scene would be larger than the limit of {} MB", path.string(),
                        limits::fileMegabytes);
        }
        file.write(piece);
    });
    file.commit();
    return warnings;
}

}  // namespace ropewalk
