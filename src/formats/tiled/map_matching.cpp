#include "formats/tiled/map_matching.h"

#include "scene/file/json_writer.h"

namespace ropewalk {
namespace {

/// Hands out indices by a key, each once.
template <class Key>
class Candidates {
public:
    /// `taken` may be shared by several.
    explicit Candidates(std::vector<bool>& taken) : taken_(taken) {}

    void add(Key key, std::size_t index) { waiting_.emplace(std::move(key), index); }
    std::optional<std::size_t> take(const Key& key) {
        for (auto next = waiting_.lower_bound(key); next != waiting_.end() && next->first == key;) {
            const std::size_t index = next->second;
            next = waiting_.erase(next);
            if (taken_[index]) continue;
            taken_[index] = true;
            return index;
        }
        return {};
    }

private:
    std::vector<bool>& taken_;
    std::multimap<Key, std::size_t> waiting_;
};

/// A position to a thousandth of a pixel, and the kind of shape there.
using Place = std::tuple<double, double, MapShape>;

Place placeOf(const MapObject& object, Vec2 offset) {
    const Vec2 rounded = glm::round((object.position + offset) * 1000.0);
    return {rounded.x, rounded.y, object.shape};
}

class MapMatcher {
public:
    MapMatcher(const SceneLayers& scene, const MapContent& map, const MatchingFacts& facts)
        : scene_(scene),
          map_(map),
          facts_(facts),
          hasOurIds_(map.layers.size(), facts.ownMap),
          hasOurObjects_(map.layers.size()) {
        found_.layers.resize(scene.layers.size());
        found_.entries.resize(scene.items.size());
        found_.layerMatched.resize(map.layers.size());
        found_.entryMatched.resize(map.entries.size());
    }

    MapMatching run() {
        matchLayersByOrigin();
        matchLayersByName();
        matchLayersByContent();
        for (std::size_t layer = 0; layer < map_.layers.size(); ++layer) {
            if (found_.layerMatched[layer]) hasOurObjects_[layer] = true;
        }
        matchObjectsByOrigin();
        const auto layerOf = [&](const SceneLayers::Item& item) {
            return found_.layers[item.layer].ofObjects.value_or(map_.layers.size());
        };
        matchObjects([](const MapContent::Entry& entry) { return std::pair(entry.layer, entry.object.name); },
                     [&](const SceneLayers::Item& item, const MapObject& /*shape*/) {
                         return std::pair(layerOf(item), nameInMap(*item.source));
                     });
        matchObjects(
            [](const MapContent::Entry& entry) { return entry.object.name; },
            [](const SceneLayers::Item& item, const MapObject& /*shape*/) { return item.source->name; });
        matchObjects(
            [&](const MapContent::Entry& entry) {
                return std::pair(entry.layer, placeOf(entry.object, map_.layers[entry.layer].offset));
            },
            [&](const SceneLayers::Item& item, const MapObject& shape) {
                return std::pair(layerOf(item), placeOf(shape, Vec2(0)));
            });
        return std::move(found_);
    }

private:
    std::string nameOf(std::size_t layer) const {
        return validUtf8(map_.layers[layer].element->text("name"));
    }
    bool holdsShapes(std::size_t layer) const {
        return map_.layers[layer].kind == LayerKind::Objects || map_.layers[layer].kind == LayerKind::Group;
    }

    void matchLayersByOrigin() {
        Candidates<std::pair<int, std::string>> byIdAndName(found_.layerMatched);
        Candidates<int> byId(found_.layerMatched);
        for (std::size_t layer = 0; layer < map_.layers.size(); ++layer) {
            if (!holdsShapes(layer)) continue;
            const auto id = static_cast<int>(map_.layers[layer].element->count("id"));
            byIdAndName.add({id, nameOf(layer)}, layer);
            // Tiled gives ids to the layers of an old map when it saves that.
            byIdAndName.add({0, nameOf(layer)}, layer);
            if (facts_.ownMap && id != 0) byId.add(id, layer);
        }
        for (std::size_t index = 1; index < scene_.layers.size(); ++index) {
            const Object& group = *scene_.layers[index].group;
            if (!group.tiled) continue;
            std::optional<std::size_t> layer =
                byIdAndName.take({group.tiled->id, group.tiled->name.value_or(group.name)});
            if (!layer) layer = byIdAndName.take({group.tiled->id, group.name});
            if (!layer) layer = byId.take(group.tiled->id);
            if (!layer) continue;
            (map_.layers[*layer].kind == LayerKind::Group ? found_.layers[index].ofGroups
                                                          : found_.layers[index].ofObjects) = layer;
            hasOurIds_[*layer] = true;
        }
    }

    /// A name counts only in the group layer where ours would be, since another may use it for something
    /// else.
    void matchLayersByName() {
        Candidates<std::tuple<std::optional<std::size_t>, LayerKind, std::string>> byName(
            found_.layerMatched);
        for (std::size_t layer = 0; layer < map_.layers.size(); ++layer)
            byName.add({map_.layers[layer].parent, map_.layers[layer].kind, nameOf(layer)}, layer);
        for (std::size_t index = 1; index < scene_.layers.size(); ++index) {
            MapMatching::Layers& own = found_.layers[index];
            const std::string& name = nameInMap(*scene_.layers[index].group);
            const std::optional<std::size_t> around = found_.layers[scene_.layers[index].parent].ofGroups;
            if (!around && scene_.layers[index].parent != 0) continue;
            if (!own.ofGroups && facts_.holdsGroups[index])
                own.ofGroups = byName.take({around, LayerKind::Group, name});
            if (!own.ofObjects && !own.ofGroups)
                own.ofObjects = byName.take({around, LayerKind::Objects, name});
        }
        for (std::size_t index = 1; index < scene_.layers.size(); ++index) {
            MapMatching::Layers& own = found_.layers[index];
            if (own.ofGroups && !own.ofObjects)
                own.ofObjects =
                    byName.take({own.ofGroups, LayerKind::Objects, nameInMap(*scene_.layers[index].group)});
        }
        // With no loose objects left, a layer of that name is ours to empty only in a map that an export has
        // made.
        const bool artwork = std::ranges::any_of(map_.layers, [](const MapLayer& layer) {
            return layer.kind == LayerKind::Tiles || layer.kind == LayerKind::Image;
        });
        if (!scene_.layers[0].items.empty() || !artwork)
            found_.layers[0].ofObjects = byName.take({std::nullopt, LayerKind::Objects, facts_.looseName});
    }

    /// A layer is ours if most of its objects have the name and the place of one in the scene.
    void matchLayersByContent() {
        std::map<std::pair<std::string, Place>, std::size_t> sceneLayerOf;
        std::vector<std::size_t> sizes(map_.layers.size());
        for (const MapContent::Entry& entry : map_.entries)
            sizes[entry.layer] += found_.layerMatched[entry.layer] ? 0 : 1;
        if (std::ranges::all_of(sizes, [](std::size_t size) { return size == 0; })) return;
        for (const SceneLayers::Item& item : scene_.items) {
            for (const MapObject& shape : item.shapes)
                sceneLayerOf[{item.source->name, placeOf(shape, Vec2(0))}] = item.layer;
        }
        std::vector<std::map<std::size_t, std::size_t>> votes(map_.layers.size());
        std::vector<std::size_t> known(map_.layers.size());
        for (const MapContent::Entry& entry : map_.entries) {
            const auto twin = sceneLayerOf.find(
                {entry.object.name, placeOf(entry.object, map_.layers[entry.layer].offset)});
            if (twin == sceneLayerOf.end() || sizes[entry.layer] == 0) continue;
            ++known[entry.layer];
            ++votes[entry.layer][twin->second];
        }
        for (std::size_t layer = 0; layer < map_.layers.size(); ++layer) {
            hasOurObjects_[layer] = 2 * known[layer] > sizes[layer];
            for (const auto& [index, count] : votes[layer]) {
                // Claiming it would remove the rest, which need not be ours.
                if (count < sizes[layer] || found_.layers[index].ofObjects) continue;
                found_.layers[index].ofObjects = layer;
                found_.layerMatched[layer] = true;
            }
        }
    }

    void matchObjectsByOrigin() {
        Candidates<int> byId(found_.entryMatched);
        for (std::size_t index = 0; index < map_.entries.size(); ++index) {
            const MapContent::Entry& entry = map_.entries[index];
            if (hasOurIds_[entry.layer] && entry.object.id != 0) byId.add(entry.object.id, index);
        }
        for (std::size_t index = 0; index < scene_.items.size(); ++index) {
            const Object& source = *scene_.items[index].source;
            if (const auto entry = source.tiled ? byId.take(source.tiled->id) : std::nullopt)
                found_.entries[index].push_back(*entry);
        }
    }

    /// Gives each shape that has no entry yet the first free one with the same key.
    template <class OfEntry, class OfShape>
    void matchObjects(const OfEntry& keyOfEntry, const OfShape& keyOfShape) {
        Candidates<std::invoke_result_t<OfEntry, const MapContent::Entry&>> free(found_.entryMatched);
        for (std::size_t index = 0; index < map_.entries.size(); ++index) {
            if (hasOurObjects_[map_.entries[index].layer] && !found_.entryMatched[index])
                free.add(keyOfEntry(map_.entries[index]), index);
        }
        for (std::size_t index = 0; index < scene_.items.size(); ++index) {
            const SceneLayers::Item& item = scene_.items[index];
            for (std::vector<std::size_t>& own = found_.entries[index]; own.size() < item.shapes.size();) {
                const std::optional<std::size_t> entry = free.take(keyOfShape(item, item.shapes[own.size()]));
                if (!entry) break;
                own.push_back(*entry);
            }
        }
    }

    const SceneLayers& scene_;
    const MapContent& map_;
    const MatchingFacts& facts_;
    MapMatching found_;
    /// For each of the map's layers: whether its objects' ids are those that an import has recorded, and
    /// whether its objects may be the scene's at all.
    std::vector<bool> hasOurIds_;
    std::vector<bool> hasOurObjects_;
};

}  // namespace

MapMatching matchMap(const SceneLayers& scene, const MapContent& map, const MatchingFacts& facts) {
    return MapMatcher(scene, map, facts).run();
}

}  // namespace ropewalk
