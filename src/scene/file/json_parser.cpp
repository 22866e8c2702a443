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
#include "base/parsing/json_builder.h"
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

/// Refuses text with more values than any file within the limits has. Returns its number of lists and
/// objects.
std::size_t countContainers(std::string_view text, const std::string& source) {
    const auto [containers, commas] = prescanJson(text, source);
    // A point is a list of up to three numbers, and perhaps a width and a slack.
    if (commas > 5 * limits::points + 50 * limits::objects ||
        containers > limits::points + limits::points / 3 + 10 * limits::objects)
        throw pastTheLimits(source);
    return containers;
}

/// Reports its progress. For a scene it also packs the points, and stops at a limit before the memory is
/// spent.
class GuardedBuilder final : public JsonBuilder {
public:
    GuardedBuilder(std::string_view text, const std::string& source, const Progress& progress, bool scene)
        : JsonBuilder(text, source, limits::nesting),
          progress_(progress),
          scene_(scene),
          allContainers_(countContainers(text, source)) {}

    // NOLINTBEGIN(readability-identifier-naming): the library calls these by name.
    bool start_object(std::size_t size) {
        countContainer();
        return JsonBuilder::start_object(size);
    }
    bool start_array(std::size_t size) {
        countContainer();
        return JsonBuilder::start_array(size);
    }
    bool end_array() {
        Json& list = *unfinished().back();
        JsonBuilder::end_array();
        if (inObjects_ && unfinished().size() == 1) requireRoomFor(list.size());
        if (unfinished().size() + 1 == pointDepth_ && PackedPoints(list).count > 0)
            list[0].get_binary().shrink_to_fit();
        if (unfinished().size() == pointDepth_) pack(*unfinished().back());
        return true;
    }
    // NOLINTEND(readability-identifier-naming)

    bool key(std::string& name) {
        const std::size_t depth = unfinished().size();
        if (depth == 1) inObjects_ = scene_ && equalIgnoringCase(name, "objects");
        if (depth <= 3) pointDepth_ = inObjects_ && depth == 3 ? pointDepthUnder(name) : noDepth;
        return JsonBuilder::key(name);
    }

private:
    void requireRoomFor(std::size_t objects) const {
        if (objects > limits::objects)
            throw Error("{}: holds more than the limit of {}", source(), counted(limits::objects, "object"));
    }

    void countContainer() {
        if (inObjects_ && unfinished().size() == 2) requireRoomFor(unfinished().back()->size() + 1);
        if (++containers_ % 4096 == 0) progress_.reach(containers_, allContainers_);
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
        if (++points_ > limits::points + limits::points / 3 + 2 * limits::ropeLinks)
            throw pastTheLimits(source());
        auto& items = list.get_ref<Json::array_t&>();
        items.pop_back();
        if (items.empty()) items.push_back(Json::binary({}, width));
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(point.data());
        Json::binary_t& packed = items[0].get_binary();
        packed.insert(packed.end(), bytes, bytes + width * sizeof(double));
    }

    static constexpr std::size_t noDepth = limits::nesting + 2;

    const Progress& progress_;
    bool scene_;
    std::size_t allContainers_;
    std::size_t containers_ = 0;
    std::size_t points_ = 0;
    bool inObjects_ = false;
    std::size_t pointDepth_ = noDepth;
};

Json buildJson(std::string_view text, GuardedBuilder&& builder) {
    Json::sax_parse(text, &builder);
    return builder.takeRoot();
}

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
    return buildJson(text, GuardedBuilder(text, source, progress, false));
}

Json parseSceneJson(std::string_view text, const std::string& source, const Progress& progress) {
    return buildJson(text, GuardedBuilder(text, source, progress, true));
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
