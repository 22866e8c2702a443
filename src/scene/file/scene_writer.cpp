#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/error.h"
#include "scene/fields.h"
#include "scene/file/input_files.h"
#include "scene/file/scene_file.h"

namespace ropewalk {
namespace {

/// The visitor of `forEachField` that writes each member unless it has its default.
class FieldWriter {
public:
    FieldWriter(JsonWriter& out, Path folder) : out_(out), folder_(std::move(folder)) {}

    template <class Kind, class Value>
    void operator()(const Kind& field, const Value& value, const Value& fallback) {
        if (field.presence == Presence::Optional && value == fallback) return;
        out_.key(field.key);
        write(field, value);
    }

    template <class Owner>
    void writeAll(const Owner& owner) {
        static const Owner defaults{};
        forEachField(*this, owner, defaults);
    }

    void writeUnknown(const UnknownKeys& keys) {
        for (const auto& [key, json] : keys) out_.key(key).raw(json);
    }

private:
    void write(const Field& /*field*/, bool value) { out_.flag(value); }
    void write(const Field& /*field*/, int value) { out_.number(value); }
    void write(const Field& /*field*/, double value) { out_.number(value); }
    void write(const Field& /*field*/, const std::string& text) { out_.text(text); }
    void write(const Field& /*field*/, Color value) { out_.text(value.hex()); }
    void write(const Field& /*field*/, Vec2 value) { out_.point(value); }
    void write(const Field& /*field*/, Vec3 value) { out_.point(value); }
    void write(const Field& /*field*/, const std::vector<Vec3>& points) { out_.points(points); }
    void write(const Field& /*field*/, const Properties& properties) { out_.properties(properties); }

    void write(const Field& /*field*/, const std::vector<double>& values) {
        out_.beginArray(values.size() <= 12 ? Layout::Inline : Layout::Lines);
        for (double value : values) out_.number(value);
        out_.end();
    }

    void write(const Field& /*field*/, const std::vector<std::string>& names) {
        out_.beginArray(names.size() <= 3 ? Layout::Inline : Layout::Lines);
        for (const std::string& name : names) out_.text(name);
        out_.end();
    }

    void write(const Field& /*field*/, const Expectation& expectation) {
        out_.beginObject();
        writeAll(expectation);
        out_.end();
    }

    void write(const Field& /*field*/, const Rings& rings) {
        out_.beginArray();
        for (const Ring& ring : rings) out_.points(std::span(ring).first(countWithoutClosing(ring)));
        out_.end();
    }

    void write(const SpreadField& field, const std::vector<double>& values) {
        values.size() == 1 ? write(field, values[0]) : write(Field(field), values);
    }

    void write(const PathField& /*field*/, const std::string& path) {
        out_.text(Path(path).is_absolute() ? Path(path).lexically_proximate(folder_).generic_string() : path);
    }

    template <class Kind, class Value>
    void write(const Kind& field, const std::optional<Value>& value) {
        write(field, *value);
    }

    template <std::size_t Count, class Choice>
        requires std::is_enum_v<Choice>
    void write(const ChoiceField<Count>& field, Choice value) {
        out_.text(field.words[static_cast<std::size_t>(value)]);
    }

    JsonWriter& out_;
    Path folder_;
};

}  // namespace

void writeScene(const Scene& scene, const Path& path, TextSink sink) {
    JsonWriter out(std::move(sink));
    FieldWriter fields(out, baseFolder(path));
    out.beginObject().key("format").text("ropewalk").key("version").number(sceneVersion);
    fields.writeAll(scene.settings);
    fields.writeUnknown(scene.settings.unknownKeys);
    out.key("objects").beginArray();
    for (const ObjectPtr& object : scene.objects) {
        out.beginObject().key("type").text(typeName(object->shape)).key("name").text(object->name);
        fields.writeAll(*object);
        fields.writeUnknown(object->unknownKeys);
        std::visit([&](const auto& shape) { fields.writeAll(shape); }, object->shape);
        out.end();
    }
    out.end().end().finish();
}

std::string sceneText(const Scene& scene, const Path& path) {
    std::string text;
    writeScene(scene, path, [&](std::string_view piece) { text += piece; });
    return text;
}

void saveScene(const Scene& scene, const Path& path) {
    InputFiles(scene, {}).forbidWriting(path);
    SafeFile file(path);
    std::size_t size = 0;
    writeScene(scene, path, [&](std::string_view piece) {
        size += piece.size();
        if (size > limits::fileBytes) {
            throw Error("{}: the scene would be larger than the limit of {} MB", path.string(),
                        limits::fileMegabytes);
        }
        file.write(piece);
    });
    file.commit();
}

}  // namespace ropewalk
