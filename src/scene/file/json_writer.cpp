#include "scene/file/json_writer.h"

#include <cassert>
#include <charconv>

#include <fmt/compile.h>
#include <nlohmann/json.hpp>

namespace ropewalk {

std::string jsonString(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void appendNumber(std::string& text, double value) {
    std::array<char, 32> digits{};
    // Most coordinates are short decimals. One of up to 15 digits that reads back is the shortest that does.
    const double size = std::abs(value);
    const auto scaled = size >= 1e-4 && size < 1e8 ? static_cast<std::int64_t>(std::lrint(size * 1e7)) : 0;
    if (scaled != 0 && static_cast<double>(scaled) / 1e7 == size) {
        digits[0] = '-';
        char* point =
            std::to_chars(&digits[1], &digits[16], static_cast<std::uint32_t>(scaled / 10'000'000)).ptr;
        char* end =
            std::to_chars(point, point + 8, static_cast<std::uint32_t>(10'000'000 + scaled % 10'000'000)).ptr;
        *point = '.';
        while (end[-1] == '0') --end;
        const char* start = &digits[value < 0 ? 0 : 1];
        text.append(start, static_cast<std::size_t>(end - start - (end == point + 1 ? 1 : 0)));
        return;
    }
    text.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), value));
    // Without its decimal point, a JSON parser would take a negative zero for the integer 0.
    if (value == 0 && std::signbit(value)) text += ".0";
}

JsonWriter& JsonWriter::begin(char opener, char closer, JsonLayout layout) {
    separate();
    buffer_ += opener;
    levels_.push_back({closer, levels_.empty() || levels_.back().layout == JsonLayout::Lines
                                   ? layout
                                   : JsonLayout::Inline});
    return *this;
}

JsonWriter& JsonWriter::end() {
    const Level level = levels_.back();
    levels_.pop_back();
    if (level.layout == JsonLayout::Lines && !level.empty) breakLine();
    buffer_ += level.closer;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    value(name);
    buffer_ += ": ";
    afterKey_ = true;
    return *this;
}

void JsonWriter::separate() {
    if (buffer_.size() > 1U << 15U) flush();
    if (std::exchange(afterKey_, false) || levels_.empty()) return;
    const bool first = std::exchange(levels_.back().empty, false);
    if (!first) buffer_ += ',';
    if (levels_.back().layout == JsonLayout::Lines) {
        breakLine();
    } else if (!first) {
        buffer_ += ' ';
    }
}

void JsonWriter::breakLine() {
    buffer_ += '\n';
    buffer_.append(2 * levels_.size(), ' ');
}

JsonWriter& JsonWriter::value(double number) {
    if (!std::isfinite(number)) return raw("null");
    separate();
    appendNumber(buffer_, number);
    return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
    return raw(jsonString(text));
}

JsonWriter& JsonWriter::value(Vec2 point) {
    return beginArray(JsonLayout::Inline).value(point.x).value(point.y).end();
}

JsonWriter& JsonWriter::value(Vec3 point) {
    return beginArray(JsonLayout::Inline).value(point.x).value(point.y).value(point.z).end();
}

JsonWriter& JsonWriter::value(const Link& link) {
    assert(link.target.id == 0);
    beginObject(JsonLayout::Inline).key("link");
    return (link.target.empty() ? raw("null") : value(link.target.name)).end();
}

JsonWriter& JsonWriter::value(const Properties& properties, JsonLayout layout) {
    beginObject(layout);
    for (const auto& [name, content] : properties) key(name).property(content);
    return end();
}

JsonWriter& JsonWriter::property(const PropertyValue& content) {
    if (!std::holds_alternative<double>(content))
        return *std::visit([this](const auto& other) { return &value(other); }, content);
    std::string digits;
    appendNumber(digits, std::get<double>(content));
    return raw(digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits);
}

JsonWriter& JsonWriter::raw(std::string_view json) {
    separate();
    buffer_ += json;
    return *this;
}

void JsonWriter::flush() {
    sink_(buffer_);
    buffer_.clear();
}

void JsonWriter::finish() {
    buffer_ += '\n';
    flush();
}

std::string validUtf8(std::string_view text) {
    return nlohmann::json::parse(jsonString(text)).get<std::string>();
}

}  // namespace ropewalk
