
#include "scene/file/input_files.h"
#include "scene/file/scene_file.h"
#include "scene/file/versioning.h"
#include "scene/references.h"

namespace ropewalk {
namespace {

/// The visitor of `forEachField` that writes each member unless it has its default.
class FieldWriter {
public:
    FieldWriter(JsonWriter& out, const Scene& scene, Path folder, int version)
        : out_(out), scene_(scene), folder_(std::move(folder)), version_(version) {}

    template <class Value>
    void operator()(const Field& field, const Value& value, const Value& fallback) {
        // An older version has no use for a newer field, even one that is always saved.
        if (value == fallback && (field.presence == KeyPresence::Optional || field.since > version_)) return;
        out_.key(field.key);
        write(field, value);
    }

    template <class Owner>
    void writeAll(const Owner& owner) {
        static const Owner defaults{};
        forEachField(*this, owner, defaults);
    }

private:
    template <class Value>
    void write(const Field& /*field*/, const Value& value) {
        if constexpr (std::is_enum_v<Value>) {
            out_.value(wordFor(value));
        } else {
            out_.value(value);
        }
    }

    void write(const Field& /*field*/, Color value) { out_.value(value.hex()); }
    void write(const Field& /*field*/, const std::vector<Vec3>& points) { out_.points(points); }

    void write(const Field& field, const std::vector<double>& values) {
        if (field.notation == Notation::NumberOrList && values.size() == 1) return write(field, values[0]);
        out_.beginArray(values.size() <= 12 ? JsonLayout::Inline : JsonLayout::Lines);
        for (double value : values) out_.value(value);
        out_.end();
    }

    void write(const Field& /*field*/, const std::vector<ObjectRef>& references) {
        out_.beginArray(references.size() <= 3 ? JsonLayout::Inline : JsonLayout::Lines);
        for (const ObjectRef& reference : references) out_.value(nameOf(reference, scene_));
        out_.end();
    }

    void write(const Field& /*field*/, const Expectation& expectation) {
        out_.beginObject();
        writeAll(expectation);
        out_.end();
    }

    void write(const Field& /*field*/, const Outline& outline) {
        out_.beginArray();
        for (const Ring& ring : outline.vertices)
            out_.points(std::span(ring).first(countWithoutClosing(ring)));
        out_.end();
    }

    void write(const Field& field, const std::string& text) {
        const bool relative = field.notation == Notation::Path && Path(text).isAbsolute();
        out_.value(relative ? Path(text).relativeTo(folder_).portableString() : text);
    }

    void write(const Field& /*field*/, const std::vector<ControlPoint>& points) {
        out_.beginArray();
        for (const ControlPoint& point : points) out_.value(point.position);
        out_.end();
    }

    template <class Value>
    void write(const Field& field, const std::optional<Value>& value) {
        write(field, *value);
    }

    JsonWriter& out_;
    const Scene& scene_;
    Path folder_;
    int version_;
};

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
