#include "formats/tiled/map_baseline.h"

#include <chrono>
#include <unordered_set>

#include <boost/crc.hpp>
#include <nlohmann/json.hpp>

#include "base/generic/overloaded.h"
#include "base/platform/platform.h"
#include "base/text.h"
#include "formats/tiled/map_content.h"
#include "scene/file/json_writer.h"

namespace ropewalk {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MapObjectState, id, name, shape, description)

namespace {

std::string crcOf(std::string_view text) {
    boost::crc_32_type crc;
    crc.process_bytes(text.data(), text.size());
    return fmt::format("{:08x}", crc.checksum());
}

/// Tiled rounds its numbers to six digits.
MapObjectState stateOf(const MapObject& object, Vec2 layerOffset) {
    std::string shape = fmt::format("{} {:.6g}", static_cast<int>(object.shape), object.rotation + 0.0);
    const auto add = [&](Vec2 point) {
        fmt::format_to(std::back_inserter(shape), " {:.6g} {:.6g}", point.x + 0.0, point.y + 0.0);
    };
    add(layerOffset);
    add(object.position);
    add(object.size);
    std::ranges::for_each(object.vertices, add);
    std::string description = fmt::format("{} {} {}", object.name, object.className, object.visible);
    for (const auto& [name, property] : object.properties) {
        description +=
            name + std::visit(Overloaded{[](double number) { return fmt::format("{:.6g}", number); },
                                         [](const auto& other) { return fmt::format("{}", other); }},
                              property.value);
    }
    return {object.id, validUtf8(object.name), crcOf(shape), crcOf(description)};
}

/// `file` holds the map that is, or will be, at `map`.
MapState readState(const Path& file, const Path& map) {
    MapReadLog log;
    const MapContent content(*openMapFile(file, "map"), map, log);
    MapState state;
    for (const MapContent::Entry& entry : content.entries)
        state.insert(stateOf(entry.object, content.layers[entry.layer].offset));
    return state;
}

void writeRecord(const Path& file, const MapState& state) try {
    createFolders(file.parent());
    writeFile(file, nlohmann::json(state).dump());
} catch (const Error&) {
    removeFile(file);
}

std::optional<MapState> readRecord(const Path& file) try {
    if (pathKind(file) != PathKind::File) return {};
    return nlohmann::json::parse(readFile(file)).get<MapState>();
} catch (const std::exception&) {
    return {};
}

/// Of those in `now`.
std::vector<std::string> labelsOfUnknown(const MapState& now, const MapState& known) {
    std::vector<std::string> labels;
    for (const MapObjectState& object : now) {
        if (!known.contains(object)) labels.push_back(labelOf({.id = object.id, .name = object.name}));
    }
    return labels;
}

MapChanges changesBetween(const std::optional<MapState>& recorded, const MapState& now) {
    MapChanges changes{.known = recorded.has_value()};
    std::map<int, const MapObjectState*> former;
    if (recorded) {
        for (const MapObjectState& object : *recorded) former[object.id] = &object;
    }
    for (const auto& [id, object] : former) changes.removed[id] = object->name;
    for (const MapObjectState& object : now) {
        changes.removed.erase(object.id);
        if (recorded && recorded->contains(object)) continue;
        MapChanges::Edit& edit = changes.edited[object.id];
        if (const auto was = former.find(object.id); was != former.end())
            edit = {was->second->shape != object.shape, was->second->description != object.description,
                    was->second->name};
    }
    // The objects of a map that is too old for ids cannot be told apart.
    changes.edited.erase(0);
    changes.removed.erase(0);
    return changes;
}

}  // namespace

MapState stateOfMap(const Path& map) try {
    return pathKind(map) == PathKind::File ? readState(map, map) : MapState();
} catch (const Error&) {
    return {};
}

Path MapBaselines::fileFor(const Path& map, const std::string& baseline) const {
    return folder_ / (crcOf(resolvedPath(absolutePath(map)).string()) + crcOf(baseline));
}

Path MapBaselines::fileFor(const Scene& scene, const Path& map) const {
    const ObjectPtr picture = findMap(scene, map);
    return fileFor(map, picture ? picture->as<Picture>()->baseline : "");
}

std::string MapBaselines::startRecord(const Picture& map, const std::set<int>& refused) const {
    const auto isRefused = [&](const MapObjectState& object) { return refused.contains(object.id); };
    MapState state = stateOfMap(map.path);
    std::erase_if(state, isRefused);
    if (const std::optional<MapState> old =
            refused.empty() ? std::nullopt : readRecord(fileFor(map.path, map.baseline)))
        std::ranges::copy_if(*old, std::inserter(state, state.end()), isRefused);
    std::string baseline =
        crcOf(fmt::format("{}", std::chrono::system_clock::now().time_since_epoch().count()));
    writeRecord(fileFor(map.path, baseline), state);
    return baseline;
}

void MapBaselines::startRecords(Scene& imported) const {
    for (const ObjectPtr& object : mapsOf(imported)) {
        Object map = *object;
        auto& picture = std::get<Picture>(map.shape);
        picture.baseline = startRecord(picture);
        imported.replace(std::move(map));
    }
}

void MapBaselines::recordExport(const Scene& scene, const Path& map, const MapState& before) const {
    const Path file = fileFor(scene, map);
    const std::optional<MapState> old = readRecord(file);
    std::unordered_set<int> origins;
    std::unordered_set<std::string_view> names;
    for (const ObjectPtr& object : scene.objects) {
        if (object->tiled && !isGroup(*object)) origins.insert(object->tiled->id);
        if (!object->tiled) names.insert(object->name);
    }
    const auto isKnown = [&](const MapObjectState& object) {
        return old ? old->contains(object) : origins.contains(object.id) || names.contains(object.name);
    };
    MapState state;
    std::unordered_set<int> recorded;
    std::unordered_set<int> untouchedInTiled;
    for (const MapObjectState& object : stateOfMap(map)) {
        if (before.contains(object) && !isKnown(object)) continue;
        state.insert(object);
        recorded.insert(object.id);
    }
    for (const MapObjectState& object : before) {
        if (isKnown(object)) untouchedInTiled.insert(object.id);
    }
    // What Tiled has changed or deleted, and the export has not put back, keeps its former state.
    for (const MapObjectState& object : old.value_or(MapState())) {
        if (!recorded.contains(object.id) && !untouchedInTiled.contains(object.id) &&
            (origins.contains(object.id) || names.contains(object.name)))
            state.insert(object);
    }
    writeRecord(file, state);
}

MapChanges MapBaselines::changesIn(const Picture& map) const {
    return changesBetween(readRecord(fileFor(map.path, map.baseline)), readState(map.path, map.path));
}

Warnings MapBaselines::noticesFor(const Scene& scene) const {
    Warnings notices;
    for (const ObjectPtr& object : mapsOf(scene)) {
        const Picture* map = object->as<Picture>();
        // A map that was added only as a picture has no baseline, and its objects are not wanted.
        const auto recorded =
            map->baseline.empty() ? std::nullopt : readRecord(fileFor(map->path, map->baseline));
        if (!recorded) continue;
        try {
            MapState now = readState(map->path, map->path);
            std::erase_if(now, [](const MapObjectState& state) { return state.id == 0; });
            std::vector<std::string> labels = labelsOfUnknown(now, *recorded);
            if (const std::size_t removed = changesBetween(recorded, now).removed.size(); removed > 0)
                labels.push_back(counted(removed, "deleted object"));
            if (!labels.empty())
                notices.push_back(fmt::format(
                    "{} has changes that the scene lacks: {}. File > Update from the Map takes them in.",
                    Path(map->path).filename(), firstFew(std::move(labels))));
        } catch (const Error&) {
            // A map that cannot be read is among the scene's problems.
            continue;
        }
    }
    return notices;
}

std::string MapBaselines::editsLostTo(const Scene& scene, const Path& map, const Path& replacement) const {
    std::optional<MapState> safe = readRecord(fileFor(scene, map));
    if (!safe || !isMapFile(map)) return {};
    safe->merge(readState(replacement, map));
    std::vector<std::string> labels = labelsOfUnknown(stateOfMap(map), *safe);
    return labels.empty() ? "" : firstFew(std::move(labels));
}

}  // namespace ropewalk
