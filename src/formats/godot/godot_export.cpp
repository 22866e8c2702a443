
#include <fmt/format.h>

#include "base/text.h"
#include "formats/exporting/safe_names.h"
#include "formats/formats.h"
#include "formats/godot/godot_line.h"
#include "formats/godot/godot_text.h"
#include "geometry/predicates.h"

namespace ropewalk {
namespace {

/// A property as the user would type it.
std::optional<std::string> typedProperty(const Object& object, const std::string& key) {
    const auto found = object.properties.find(key);
    if (found == object.properties.end()) return {};
    return std::visit([](const auto& value) { return fmt::format("{}", value); }, found->second);
}

std::string groupsOf(const Object& object) {
    std::string list;
    for (const std::string& name : splitTrimmed(typedProperty(object, "groups").value_or(""), ','))
        list += (list.empty() ? "" : ", ") + godotString(name);
    return list.empty() ? "" : fmt::format(" groups=[{}]", list);
}

/// Rounds a convex piece to floats, and drops the corners that this makes straight or concave.
std::vector<Vec2> inSinglePrecision(std::vector<Vec2> piece, int turn) {
    for (Vec2& point : piece) point = Vec2(glm::vec2(point));
    for (std::size_t i = 0; piece.size() > 2 && i < piece.size();) {
        const bool kept = orientation(piece[(i + piece.size() - 1) % piece.size()], piece[i],
                                      piece[(i + 1) % piece.size()]) == turn;
        if (!kept) piece.erase(piece.begin() + static_cast<std::ptrdiff_t>(i));
        i = kept ? i + 1 : 0;
    }
    return piece;
}

class GodotScene {
public:
    explicit GodotScene(const ExportJob& job)
        : job_(job),
          projection_(job),
          lines_(job, projection_),
          names_(job.scene.scene.objects.all(), godotNodeName) {}

    void write() {
        projection_.forEachObject([&](const EvaluatedObject& item) { addNode(item); });
        const TextSink out = job_.output.open();
        out(fmt::format("[gd_scene load_steps={} format=2]\n", lines_.resourceCount() + 1));
        out(lines_.resources());
        out(fmt::format("\n[node name={} type=\"Node2D\"]\n",
                        godotString(godotNodeName(job_.output.target().stem().string()))));
        out(nodes_);
    }

private:
    using Metadata = std::map<std::string, std::string>;

    void addNode(const EvaluatedObject& item) {
        const ObjectPtr& object = item.object;
        const std::optional<Area> area = item.area();
        const SweptLine* sweep = item.sweep();
        const char* type = sweep != nullptr ? "Line2D" : "Position2D";
        if (area) type = area->solid ? "StaticBody2D" : "Area2D";
        const std::string& name = names_.of(*object);
        nodes_ += fmt::format("\n[node name={} type=\"{}\" parent=\".\"{}]\n", godotString(name), type,
                              groupsOf(*object));
        if (area)
            nodes_ += layerSetting(*object, "collision_layer") + layerSetting(*object, "collision_mask");
        if (sweep != nullptr) nodes_ += lines_.settingsFor(*object, *sweep);
        if (const std::optional<Vec3> marker = item.marker())
            nodes_ += fmt::format("position = {}\n", godotVector(projection_.pixel(*marker)));

        Metadata metadata = launchValues(item.flights());
        if (name != object->name) metadata["original_name"] = godotString(object->name);
        for (const auto& [key, value] : object->properties) metadata[key] = godotValue(value);
        nodes_ += godotMetadata(metadata);
        if (area) addPieces(item);
    }

    std::string layerSetting(const Object& object, const std::string& key) const {
        const std::optional<std::string> typed = typedProperty(object, key);
        if (!typed) return {};
        const double bits = parseNumber(trimmed(*typed)).value_or(-1);
        if (bits >= 0 && bits <= UINT32_MAX && bits == std::floor(bits))
            return fmt::format("{} = {:.0f}\n", key, bits);
        job_.warn(object,
                  fmt::format("keeps Godot's default {}: it must be a whole number from 0 to {}, not {}", key,
                              UINT32_MAX, inQuotes(*typed)));
        return {};
    }

    void addPieces(const EvaluatedObject& item) {
        const ObjectPtr& object = item.object;
        const std::string typed = lowerCase(trimmed(typedProperty(*object, "one_way").value_or("false")));
        const bool oneWay = typed == "true" || typed == "1";
        if (!oneWay && typed != "false" && typed != "0")
            job_.warn(*object, "is not one-way: one_way must be true or false, not " + inQuotes(typed));
        std::size_t count = 0;
        for (const Ring& piece : item.convexPieces()) {
            const std::vector<Vec2> points =
                inSinglePrecision(projection_.pixels(piece), projection_.plane() == Plane::XZ ? 1 : -1);
            if (points.size() < 3) continue;
            nodes_ += fmt::format(
                "\n[node name=\"Piece{}\" type=\"CollisionPolygon2D\" parent={}]\npolygon = {}\n{}", ++count,
                godotString(names_.of(*object)), godotPoints(points),
                oneWay ? "one_way_collision = true\n" : "");
        }
        if (count == 0)
            job_.warn(*object,
                      "has no collider: it is too small for Godot's precision this far from the origin");
    }

    /// The first span's launch in pixels and seconds, and a list of all launches if there are several.
    Metadata launchValues(std::span<const Flight> flights) const {
        Metadata first;
        std::vector<std::string> all;
        const double gravity = job_.scene.scene.settings.gravity;
        for (const auto& [span, arc, launch, hit] : flights) {
            if (!launch) continue;
            const Metadata values{{"start", godotVector(projection_.pixel(arc.at(0)))},
                                  {"velocity", godotVector(projection_.pixel(launch->velocity))},
                                  {"gravity", godotVector(projection_.pixel(-unitY * gravity))},
                                  {"time", godotReal(launch->time)}};
            if (first.empty()) first = values;
            all.push_back(fmt::format(R"({{ "start": {}, "time": {}, "velocity": {} }})", values.at("start"),
                                      values.at("time"), values.at("velocity")));
        }
        if (all.size() > 1) first["launches"] = fmt::format("[ {} ]", fmt::join(all, ", "));
        return first;
    }

    const ExportJob& job_;
    FlatProjection projection_;
    GodotLines lines_;
    SafeNames names_;
    std::string nodes_;
};

}  // namespace

void exportGodot(const ExportJob& job) {
    GodotScene(job).write();
}

}  // namespace ropewalk
