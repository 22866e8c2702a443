#include "formats/godot/godot_metadata.h"

#include <set>

#include <fmt/ranges.h>

#include "base/text.h"
#include "formats/exporting/game_object.h"
#include "formats/godot/godot_text.h"

namespace ropewalk {
namespace {

/// The values are in Godot's syntax.
using Metadata = std::map<std::string, std::string>;

constexpr const char* allPropertiesKey = "ropewalk_properties";

/// Godot 4 takes only ASCII identifiers as the keys of metadata.
std::string identifierFor(std::string key) {
    key = replacedIf(key, '_', [](unsigned char c) { return c >= 0x80 || std::isalnum(c) == 0; });
    return key.empty() || std::isdigit(key[0]) != 0 ? '_' + key : key;
}

std::string dictionaryOf(const Metadata& values) {
    std::string entries;
    for (const auto& [key, value] : values)
        entries += fmt::format("{}\n{}: {}", entries.empty() ? "" : ",", godotString(key), value);
    return fmt::format("{{{}\n}}", entries);
}

/// The first span's launch in pixels and seconds, and a list of all launches if there are several.
Metadata launchValues(const std::vector<EngineLaunch>& throws, const FlatProjection& projection,
                      Engine engine) {
    Metadata first;
    std::vector<std::string> all;
    for (const EngineLaunch& launch : throws) {
        Metadata values{{"start", godotVector(projection.pixel(launch.start))},
                        {"gravity", godotVector(projection.pixel(launch.gravity))},
                        {"time", godotReal(launch.time)},
                        {"linear_damp", godotReal(launch.drag)}};
        // Release 1 gave Godot 3 the ideal velocity, and games may rely on that.
        for (const auto& [key, velocity] : launch.velocities(engine == Engine::Godot4))
            values[key] = godotVector(projection.pixel(velocity));
        if (first.empty()) first = values;
        all.push_back(dictionaryOf(values));
    }
    if (all.size() > 1) first["launches"] = fmt::format("[{}]", fmt::join(all, ", "));
    return first;
}

/// `values` includes the properties.
std::string forGodot4(Metadata values, const Metadata& properties) {
    if (!properties.empty()) values[allPropertiesKey] = dictionaryOf(properties);
    std::string lines;
    for (const auto& [key, value] : values) {
        if (identifierFor(key) == key) lines += fmt::format("metadata/{} = {}\n", key, value);
    }
    return lines;
}

/// A Godot 3 scene opens in Godot 4 too, which reads other lines. There each key is made an identifier.
std::string forBothVersions(const Metadata& values) {
    std::string lines = fmt::format("__meta__ = {}\n", dictionaryOf(values));
    std::set<std::string> renamed;
    for (const auto& [key, value] : values) {
        std::string identifier = identifierFor(key);
        for (int number = 2;
             identifier != key && (values.contains(identifier) || !renamed.insert(identifier).second);
             ++number) {
            identifier = fmt::format("{}_{}", identifierFor(key), number);
        }
        lines += fmt::format("metadata/{} = {}\n", identifier, value);
    }
    return lines;
}

}  // namespace

GodotMetadata::GodotMetadata(const ExportJob& job, const FlatProjection& projection, const GodotPaths& paths,
                             const EvaluatedObject& item)
    : engine_(job.settings.engine),
      values_(launchValues(throwsOf(job, item, EngineStep::Godot), projection, engine_)),
      properties_(job.propertiesOf(*item.object)) {
    const Object& object = *item.object;
    if (isArch(item)) {
        for (const auto& [key, value] : ballValuesOf(item.flights()[0].ball, projection.pixelsPerMetre()))
            values_[key] = godotReal(value);
    }
    if (paths.nameOf(object) != object.name) values_["original_name"] = godotString(object.name);
    for (const auto& [key, value] : properties_) {
        if (const auto* link = std::get_if<Link>(&value)) targets_[key] = paths.targetOf(object, key, *link);
        if (values_.contains(key))
            job.warn(object, fmt::format("has a property {}, which replaces Ropewalk's metadata of that name",
                                         inQuotes(key)));
    }
    if (engine_ == Engine::Godot4 && properties_.contains(allPropertiesKey))
        job.warn(object,
                 fmt::format("has a property {}, which is found only inside Ropewalk's metadata of that name",
                             inQuotes(allPropertiesKey)));
}

std::string GodotMetadata::operator()(const std::string& path) const {
    Metadata values = values_;
    Metadata properties;
    for (const auto& [key, value] : properties_) {
        const auto target = targets_.find(key);
        const bool linked = target != targets_.end() && !target->second.empty();
        values[key] = properties[key] =
            linked ? godotNodePath(relativeNodePath(path, target->second)) : godotValue(value);
    }
    if (values.empty()) return {};
    if (engine_ == Engine::Godot3) return forBothVersions(values);
    return forGodot4(std::move(values), properties);
}

std::string godot4Metadata(const Properties& properties) {
    Metadata values;
    for (const auto& [key, value] : properties) values[key] = godotValue(value);
    return forGodot4(values, values);
}

}  // namespace ropewalk
