#pragma once

#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "scene/file/scene_file.h"
#include "scene/references.h"

namespace ropewalk {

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

    void operator()(const Field& field, const Solidity& solid, const Solidity& /*fallback*/) {
        if (solid.isStated()) out_.member(field.key, *solid.own);
    }

    void writeClasses(const ClassTable& classes) {
        out_.beginObject();
        for (const auto& [name, definition] : classes.all()) {
            out_.key(name).beginObject();
            writeAll(*definition);
            for (const auto& [key, json] : definition->unknownKeys) out_.key(key).raw(json);
            out_.end();
        }
        out_.end();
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

    template <HasFields Owner>
    void writeInline(const Owner& owner) {
        out_.beginObject(JsonLayout::Inline);
        writeAll(owner);
        out_.end();
    }
    void write(const Field& /*field*/, const ThrowExpectation& expectation) { writeInline(expectation); }
    void write(const Field& /*field*/, const BoxShape& box) { writeInline(box); }
    void write(const Field& /*field*/, const Boxed<Tie>& tie) { writeInline(KeyedTie{*tie}); }
    void write(const Field& /*field*/, const Boxed<TiledOrigin>& origin) { writeInline(*origin); }
    void write(const Field& /*field*/, const Boxed<TileSource>& source) { writeInline(*source); }
    void write(const Field& /*field*/, const Ring& section) { out_.points(section); }
    void write(const Field& /*field*/, const Rings& rings) {
        out_.beginArray();
        for (const Ring& ring : rings) out_.points(ring);
        out_.end();
    }
    void write(const Field& /*field*/, const std::vector<Color>& colors) {
        out_.beginArray(JsonLayout::Inline);
        for (const Color color : colors) out_.value(color.hex());
        out_.end();
    }
    void write(const Field& /*field*/, const std::vector<Prop>& props) {
        out_.beginArray();
        for (const Prop& prop : props) writeInline(prop);
        out_.end();
    }
    void write(const Field& /*field*/, const ObjectRef& reference) { out_.value(nameOf(reference, scene_)); }
    void write(const Field& /*field*/, const ClassPtr& definition) { out_.value(definition->name); }
    void write(const Field& /*field*/, const Properties& properties) {
        out_.beginObject();
        for (const auto& [key, value] : properties) {
            const auto* link = std::get_if<Link>(&value);
            out_.key(key).property(link != nullptr ? Link{{0, nameOf(link->target, scene_)}} : value);
        }
        out_.end();
    }
    void write(const Field& /*field*/, const Choices& choices) {
        out_.beginObject();
        for (const auto& [key, texts] : choices) out_.key(key).points(texts, JsonLayout::Inline);
        out_.end();
    }
    void write(const Field& /*field*/, const ClassTable& classes) {
        if (classes.file.empty()) return writeClasses(classes);
        write({.notation = Notation::Path}, classes.file);
    }
    void write(const Field& /*field*/, const Outline& outline) {
        out_.beginArray();
        std::size_t first = 0;
        for (const Ring& ring : outline.vertices) {
            out_.beginArray();
            const std::size_t count = outline.handles.empty() ? countWithoutClosing(ring) : ring.size();
            for (std::size_t i = 0; i < count; ++i) {
                // A plain repeat of the first vertex would be read as merely closing the ring.
                if (outline.handles.contains(first + i) ||
                    (i > 2 && i + 1 == ring.size() && ring[i] == ring[0])) {
                    writeInline(KeyedVertex{ring[i], outline.handlesAt(first + i)});
                } else {
                    out_.value(ring[i]);
                }
            }
            out_.end();
            first += ring.size();
        }
        out_.end();
    }

    void write(const Field& field, const std::string& text) {
        const bool relative = field.notation == Notation::Path && Path(text).isAbsolute();
        out_.value(relative ? Path(text).relativeTo(folder_).portableString() : text);
    }

    void write(const Field& /*field*/, const std::vector<ControlPoint>& points) {
        out_.beginArray();
        for (const ControlPoint& point : points) {
            if (point.isPlain()) {
                out_.value(point.position);
            } else {
                writeInline(KeyedPoint{point});
            }
        }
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

}  // namespace ropewalk
