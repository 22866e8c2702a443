#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/object.h"

namespace ropewalk {

/// Takes text piece by piece.
using TextSink = std::function<void(std::string_view)>;

enum class JsonLayout { Lines, Inline };

/// Streams JSON for people to read: a member per line unless asked otherwise, and each number in the fewest
/// digits that read back exactly.
class JsonWriter {
public:
    explicit JsonWriter(TextSink sink) : sink_(std::move(sink)) {}

    /// Whatever is inside an inline container is inline too.
    JsonWriter& beginObject(JsonLayout layout = JsonLayout::Lines) { return begin('{', '}', layout); }
    JsonWriter& beginArray(JsonLayout layout = JsonLayout::Lines) { return begin('[', ']', layout); }
    JsonWriter& end();
    JsonWriter& key(std::string_view name);

    template <class Value>
    JsonWriter& member(std::string_view name, const Value& content) {
        return key(name).value(content);
    }

    /// A number that is not finite is written as null.
    JsonWriter& value(double number);
    JsonWriter& value(std::integral auto whole) { return raw(std::to_string(whole)); }
    JsonWriter& value(bool flag) { return raw(flag ? "true" : "false"); }
    JsonWriter& value(std::string_view text);
    /// Without this overload, a string literal would convert to `bool`.
    JsonWriter& value(const char* text) { return value(std::string_view(text)); }
    JsonWriter& value(Vec2 point);
    JsonWriter& value(Vec3 point);
    /// The link must hold a name, and not an id.
    JsonWriter& value(const Link& link);
    JsonWriter& value(const Properties& properties, JsonLayout layout = JsonLayout::Lines);
    /// A real number keeps its decimal point, for readers that tell whole numbers from others.
    JsonWriter& property(const PropertyValue& content);
    /// A value that is JSON already.
    JsonWriter& raw(std::string_view json);

    template <class Points>
    JsonWriter& points(const Points& values, JsonLayout layout = JsonLayout::Lines) {
        beginArray(layout);
        for (const auto& point : values) value(point);
        return end();
    }

    void flush();
    /// Ends the text with a line break, and flushes.
    void finish();

private:
    struct Level {
        char closer;
        JsonLayout layout;
        bool empty = true;
    };

    JsonWriter& begin(char opener, char closer, JsonLayout layout);
    void separate();
    void breakLine();

    TextSink sink_;
    std::string buffer_;
    std::vector<Level> levels_;
    bool afterKey_ = false;
};

/// The text as a JSON string, with its quotes. Bytes that are not UTF-8 become U+FFFD.
std::string jsonString(std::string_view text);

/// Appends the fewest digits that read back as this very number.
void appendNumber(std::string& text, double value);

/// Replaces the bytes that are not UTF-8 with U+FFFD.
std::string validUtf8(std::string_view text);

}  // namespace ropewalk
