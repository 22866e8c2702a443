#include "scene/file/json_parser.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"
#include "scene/file/json_writer.h"

namespace ropewalk {
namespace {

std::size_t itemCount(const Json& list) {
    const PackedPoints packed(list);
    return packed.count + packed.rest(list).size();
}

Error pastTheLimits(const std::string& source) {
    return Error("{}: holds more than the limits of {} and {}", source, counted(limits::points, "point"),
                 counted(limits::objects, "object"));
}

/// Refuses text with more values than any file within the limits has, before a tree is built for them.
/// Returns the number of lists and objects.
std::size_t prescanJson(std::string_view text, const std::string& source) {
    if (trimmed(text).empty()) throw Error("{}: the file is empty", source);
    if (text.find('\0') != std::string_view::npos)
        throw Error("{}: is not UTF-8 text; if it is UTF-16, save it as UTF-8", source);
    std::size_t containers = 0;
    std::size_t commas = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view bare = text.substr(at, text.find('"', at) - at);
        for (char byte : bare) {
            containers += static_cast<std::size_t>((byte | 0x20) == '{');  // or '['

            commas += static_cast<std::size_t>(byte == ',');
        }
        for (at += bare.size() + 1; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1 : 0;
    }
    // A point is a list of up to three numbers, and perhaps a width and a slack.
    if (commas > 5 * limits::points + 50 * limits::objects ||
        containers > limits::points + limits::points / 3 + 10 * limits::objects)
        throw pastTheLimits(source);
    return containers;
}

/// Builds the tree as the library would, but stops at a limit before the memory is spent.
class GuardedBuilder final : public nlohmann::json_sax<Json> {
public:
    GuardedBuilder(std::string_view text, const std::string& source, const Progress& progress, bool scene)
        : text_(text),
          source_(source),
          progress_(progress),
          scene_(scene),
          allContainers_(prescanJson(text, source)) {}

    Json run() {
        Json root;
        slot_ = &root;
        Json::sax_parse(text_, this);
        return root;
    }

    bool null() override { return put(nullptr); }
    bool boolean(bool value) override { return put(value); }
    bool number_integer(number_integer_t value) override { return put(value); }
    bool number_unsigned(number_unsigned_t value) override { return put(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return put(value); }
    bool string(string_t& value) override { return put(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override {
        Json& list = *open_.back();
        close();
        if (open_.size() + 1 == pointDepth_ && PackedPoints(list).count > 0)
            list[0].get_binary().shrink_to_fit();
        if (open_.size() == pointDepth_) pack(*open_.back());
        return true;
    }

    bool key(string_t& name) override {
        const auto [entry, fresh] = open_.back()->get_ref<Json::object_t&>().try_emplace(name);
        if (!fresh) throw Error("{}: {}the key {} is given twice", source_, location(), inQuotes(name));
        slot_ = &entry->second;
        if (open_.size() == 1) inObjects_ = scene_ && equalIgnoringCase(name, "objects");
        if (open_.size() <= 3)
            pointDepth_ = inObjects_ && open_.size() == 3 ? pointDepthUnder(name) : noDepth;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& error) override {
        const std::string_view before = text_.substr(0, position == 0 ? 0 : position - 1);
        const auto line = std::ranges::count(before, '\n') + 1;
        const std::size_t column = before.size() - before.rfind('\n');
        throw Error("{}: line {}, column {}: {}", source_, line, column, causeOf(error.what(), before));
    }

private:
    std::string causeOf(std::string_view message, std::string_view before) const {
        if (before.size() >= text_.size()) return "the JSON ends too early; the file may have been cut short";
        const char found = text_[before.size()];
        if ((found == ']' || found == '}') && trimmed(before).ends_with(',')) {
            return fmt::format("JSON allows no comma before {}", found);
        }
        if (found == '/' || found == '#') return "JSON allows no comments";
        if (message.find("UTF-8") != std::string_view::npos)
            return "the text is not UTF-8; save the file as UTF-8";
        // Drop the library's own prefix, and its echo of input that may be long or not text.
        const std::size_t dash = message.find(" - ");
        message.remove_prefix(dash == std::string_view::npos ? message.find("] ") + 2 : dash + 3);
        return fmt::format("not valid JSON: {}",
                           message.substr(0, std::min<std::size_t>(message.find("; last read"), 120)));
    }

    /// The path to the innermost open value, such as `objects[2]: `.
    std::string location() const {
        std::string path;
        for (std::size_t depth = 0; depth + 1 < open_.size(); ++depth) {
            if (open_[depth]->is_array()) {
                path += fmt::format("[{}]", itemCount(*open_[depth]) - 1);
                continue;
            }
            for (const auto& [name, value] : open_[depth]->get_ref<const Json::object_t&>()) {
                if (&value == open_[depth + 1]) path += (path.empty() ? "" : ".") + oneLine(name);
            }
        }
        return path.empty() ? path : path + ": ";
    }

    bool put(Json value) {
        if (inObjects_ && open_.size() == 2 && open_.back()->size() == limits::objects)
            throw Error("{}: holds more than the limit of {}", source_, counted(limits::objects, "object"));
        if (!open_.empty() && open_.back()->is_array()) slot_ = &open_.back()->emplace_back();
        *slot_ = std::move(value);
        return true;
    }

    bool open(Json container) {
        if (open_.size() == limits::nesting) {
            throw Error("{}: lists and objects are nested deeper than the limit of {}", source_,
                        limits::nesting);
        }
        if (++containers_ % 4096 == 0) progress_.reach(containers_, allContainers_);
        put(std::move(container));
        open_.push_back(slot_);
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    /// How many containers are open around a point under this key of an object.
    static std::size_t pointDepthUnder(std::string_view key) {
        if (equalIgnoringCase(key, "rings")) return 5;
        return equalIgnoringCase(key, "points") || equalIgnoringCase(key, "nodes") ? 4 : noDepth;
    }

    /// Moves a list's last item into its packed points, if it is the next of those.
    void pack(Json& list) {
        if (!list.is_array()) return;
        const auto& numbers = list.back().get_ref<const Json::array_t&>();
        const std::size_t width = numbers.size();
        if ((width != 2 && width != 3) ||
            (list.size() != 1 && (list.size() != 2 || PackedPoints(list).width != width)))
            return;
        std::array<double, 3> point{};
        for (std::size_t axis = 0; axis < width; ++axis) {
            if (!numbers[axis].is_number()) return;
            point[axis] = numbers[axis].get<double>();
            if (std::abs(point[axis]) > limits::coordinate) return;
        }
        // Each ring may repeat its first point, and a simulated rope has nodes too.
        if (++points_ > limits::points + limits::points / 3 + 2 * limits::links) throw pastTheLimits(source_);
        auto& items = list.get_ref<Json::array_t&>();
        items.pop_back();
        if (items.empty()) items.push_back(Json::binary({}, width));
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(point.data());
        Json::binary_t& packed = items[0].get_binary();
        packed.insert(packed.end(), bytes, bytes + width * sizeof(double));
    }

    static constexpr std::size_t noDepth = limits::nesting + 2;

    std::string_view text_;
    const std::string& source_;
    const Progress& progress_;
    bool scene_;
    std::size_t allContainers_;
    std::size_t containers_ = 0;
    std::size_t points_ = 0;
    Json* slot_ = nullptr;
    std::vector<Json*> open_;
    bool inObjects_ = false;
    std::size_t pointDepth_ = noDepth;
};

void writeJson(JsonWriter& out, const Json& value) {
    if (value.is_object()) {
        out.beginObject(JsonLayout::Inline);
        for (const auto& [name, member] : value.items()) writeJson(out.key(name), member);
        out.end();
    } else if (value.is_array()) {
        out.beginArray(JsonLayout::Inline);
        const PackedPoints packed(value);
        for (std::size_t i = 0; i < packed.count; ++i) {
            Vec3 point(0);
            std::memcpy(&point.x, &packed.bytes[i * packed.width * sizeof(double)],
                        packed.width * sizeof(double));
            if (packed.width == 2) out.value(Vec2(point));
            if (packed.width == 3) out.value(point);
        }
        for (const Json& item : packed.rest(value)) writeJson(out, item);
        out.end();
    } else if (value.is_number_float()) {
        out.property(value.get<double>());
    } else {
        out.raw(value.dump());
    }
}

}  // namespace

Json parseJson(std::string_view text, const std::string& source, const Progress& progress) {
    return GuardedBuilder(text, source, progress, false).run();
}

Json parseSceneJson(std::string_view text, const std::string& source, const Progress& progress) {
    return GuardedBuilder(text, source, progress, true).run();
}

PackedPoints::PackedPoints(const Json& list) {
    if (!list.is_array() || list.empty() || !list[0].is_binary()) return;
    const Json::binary_t& packed = list[0].get_binary();
    bytes = packed;
    width = packed.subtype();
    count = bytes.size() / (width * sizeof(double));
}

std::string describeJson(const Json& value) {
    if (value.is_string()) return "the text " + inQuotes(value.get_ref<const std::string&>());
    if (value.is_array())
        return value.empty() ? "an empty list" : fmt::format("a list of {}", itemCount(value));
    return value.is_object() ? "an object" : compactJson(value);
}

std::string compactJson(const Json& value) {
    std::string text;
    JsonWriter out([&](std::string_view piece) { text += piece; });
    writeJson(out, value);
    out.flush();
    return text;
}

std::optional<PropertyValue> asProperty(const Json& value) {
    if (value.is_string()) return value.get<std::string>();
    if (value.is_boolean()) return value.get<bool>();
    if (value.is_number_integer() && (!value.is_number_unsigned() || value.get<std::int64_t>() >= 0))
        return value.get<std::int64_t>();
    if (value.is_number()) return value.get<double>();
    return {};
}

std::optional<Link> asLink(const Json& value) {
    if (!value.is_object() || value.size() != 1 || !equalIgnoringCase(value.begin().key(), "link")) return {};
    const Json& target = value.front();
    if (!target.is_null() && !target.is_string()) return {};
    return Link{{0, target.is_null() ? "" : target.get<std::string>()}};
}

std::span<const Json> PackedPoints::rest(const Json& list) const {
    return std::span(list.get_ref<const Json::array_t&>()).subspan(count > 0 ? 1 : 0);
}

}  // namespace ropewalk
