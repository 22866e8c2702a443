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

/// A shape's kind, and its first vertex or its centre in thousandths of a pixel.
using Anchor = std::tuple<MapShape, double, double>;

Anchor anchorOfShape(const MapObject& object, Vec2 offset = Vec2(0)) {
    const bool marker = !hasVertices(object.shape) && object.size == Vec2(0);
    const Vec2 rounded = glm::round(
        (offset + object.toLayer(hasVertices(object.shape) ? object.vertices[0] : object.size / 2.0)) *
        1000.0);
    return {marker ? MapShape::Point : object.shape, rounded.x, rounded.y};
}

class MapMatcher {
    using Entry = MapContent::Entry;
    using Item = SceneLayers::Item;

public:
    MapMatcher(const ExportJob& job, const SceneLayers& scene, const MapContent& map)
        : job_(job),
          scene_(scene),
          map_(map),
          ownMap_(findMap(job.scene.scene, job.output.target()) != nullptr),
          hasOurObjects_(map.layers.size()) {
        matching_.layers.resize(scene.layers.size());
        matching_.entries.resize(scene.items.size());
        matching_.layerMatched.resize(map.layers.size());
        matching_.entryMatched.resize(map.entries.size());
        for (const ObjectPtr& object : job.scene.scene.objects) {
            if (isGroup(*object)) holdsGroups_.insert(object->parent.id);
            if (!isGroup(*object) && object->tiled && object->tiled->id != 0)
                imported_.try_emplace(object->tiled->id, object.get());
        }
    }

    MapMatching run() {
        matchLayersByOrigin();
        matchLayersByName();
        matchLayersByContent();
        for (std::size_t layer = 0; layer < map_.layers.size(); ++layer) {
            if (matching_.layerMatched[layer]) hasOurObjects_[layer] = true;
        }
        matchObjectsByOrigin();
        const auto anchorOfEntry = [&](const Entry& entry) {
            return anchorOfShape(entry.object, map_.layers[entry.layer].offset);
        };
        const auto layerOf = [&](const Item& item) {
            return matching_.layers[item.layer].objectLayer.value_or(map_.layers.size());
        };
        matchObjects([&](const Entry& entry) { return std::pair(entry.object.name, anchorOfEntry(entry)); },
                     [](const Item& item, const MapObject& shape) {
                         return std::pair(nameInMap(*item.source), anchorOfShape(shape));
                     });
        // Of a selection, an empty name says nothing: the rest of the scene may have it too.
        const bool whole = job_.settings.only.empty();
        matchObjects([](const Entry& entry) { return std::pair(entry.layer, entry.object.name); },
                     [&](const Item& item, const MapObject& /*shape*/) {
                         return std::pair(layerOf(item), whole || !nameInMap(*item.source).empty()
                                                             ? nameInMap(*item.source)
                                                             : item.source->name);
                     });
        matchObjects([](const Entry& entry) { return entry.object.name; },
                     [](const Item& item, const MapObject& /*shape*/) { return item.source->name; });
        if (whole) {
            matchObjects([&](const Entry& entry) { return std::pair(entry.layer, anchorOfEntry(entry)); },
                         [&](const Item& item, const MapObject& shape) {
                             return std::pair(layerOf(item), anchorOfShape(shape));
                         });
        }
        return std::move(matching_);
    }

private:
    std::string nameOf(std::size_t layer) const {
        return validUtf8(map_.layers[layer].element->text("name"));
    }

    void matchLayersByOrigin() {
        Candidates<std::pair<int, std::string>> byIdAndName(matching_.layerMatched);
        Candidates<int> byId(matching_.layerMatched);
        for (std::size_t layer = 0; layer < map_.layers.size(); ++layer) {
            if (map_.layers[layer].kind != LayerKind::Objects && map_.layers[layer].kind != LayerKind::Group)
                continue;
            const auto id = static_cast<int>(map_.layers[layer].element->count("id"));
            byIdAndName.add({id, nameOf(layer)}, layer);
            // Tiled gives ids to the layers of an old map when it saves that.
            byIdAndName.add({0, nameOf(layer)}, layer);
            if (ownMap_ && id != 0) byId.add(id, layer);
        }
        for (std::size_t index = 1; index < scene_.layers.size(); ++index) {
            const Object& group = *scene_.layers[index].group;
            if (!group.tiled) continue;
            std::optional<std::size_t> layer =
                byIdAndName.take({group.tiled->id, group.tiled->name.value_or(group.name)});
            if (!layer) layer = byIdAndName.take({group.tiled->id, group.name});
            if (!layer) layer = byId.take(group.tiled->id);
            if (layer)
                (map_.layers[*layer].kind == LayerKind::Group ? matching_.layers[index].groupLayer
                                                              : matching_.layers[index].objectLayer) = layer;
        }
    }

    /// A name counts only in the group layer where ours would be, since another may use it for something
    /// else.
    void matchLayersByName() {
        Candidates<std::tuple<std::optional<std::size_t>, LayerKind, std::string>> byName(
            matching_.layerMatched);
        for (std::size_t layer = 0; layer < map_.layers.size(); ++layer)
            byName.add({map_.layers[layer].parent, map_.layers[layer].kind, nameOf(layer)}, layer);
        for (std::size_t index = 1; index < scene_.layers.size(); ++index) {
            MapMatching::Layers& own = matching_.layers[index];
            const Object& group = *scene_.layers[index].group;
            const std::optional<std::size_t> around =
                matching_.layers[scene_.layers[index].parent].groupLayer;
            if (!around && scene_.layers[index].parent != 0) continue;
            if (!own.groupLayer && holdsGroups_.contains(group.id))
                own.groupLayer = byName.take({around, LayerKind::Group, nameInMap(group)});
            if (!own.objectLayer && !own.groupLayer)
                own.objectLayer = byName.take({around, LayerKind::Objects, nameInMap(group)});
        }
        for (std::size_t index = 1; index < scene_.layers.size(); ++index) {
            MapMatching::Layers& own = matching_.layers[index];
            if (own.groupLayer && !own.objectLayer)
                own.objectLayer =
                    byName.take({own.groupLayer, LayerKind::Objects, nameInMap(*scene_.layers[index].group)});
        }
        // The objects that are in no group have a layer named after the file.
        const std::optional<std::size_t> loose =
            byName.take({std::nullopt, LayerKind::Objects, job_.output.target().stem()});
        if (!loose) return;
        matching_.layerMatched[*loose] =
            !scene_.layers[0].items.empty() || looksExported(map_.layers[*loose]);
        if (matching_.layerMatched[*loose]) matching_.layers[0].objectLayer = loose;
    }

    /// Finds the layer of a group that was renamed, by the names of its objects. Unless the layer looks
    /// exported, their positions must agree too.
    void matchLayersByContent() {
        std::unordered_map<std::string_view, const Item*> byName;
        for (const Item& item : scene_.items) byName[item.source->name] = &item;
        // For each of the map's layers, how many of its objects each of the scene's has, and how many none
        // has.
        std::vector<std::map<std::size_t, std::size_t>> shared(map_.layers.size());
        std::vector<std::size_t> strangers(map_.layers.size());
        for (const Entry& entry : map_.entries) {
            if (matching_.layerMatched[entry.layer]) continue;
            const auto twin = byName.find(entry.object.name);
            const auto agrees = [&](const MapObject& shape) {
                return anchorOfShape(shape) == anchorOfShape(entry.object, map_.layers[entry.layer].offset);
            };
            const bool known = twin != byName.end() &&
                               (looksExported(map_.layers[entry.layer]) ||
                                (twin->second->shapes.size() == 1 && agrees(twin->second->shapes[0])));
            ++(known ? shared[entry.layer][twin->second->layer] : strangers[entry.layer]);
        }
        for (std::size_t layer = 0; layer < map_.layers.size(); ++layer) {
            std::size_t known = 0;
            for (const auto& [index, count] : shared[layer]) known += count;
            hasOurObjects_[layer] = known > strangers[layer];
            // Taking the whole layer would remove any stranger, which need not be ours.
            if (shared[layer].size() != 1 || strangers[layer] > 0 ||
                matching_.layers[shared[layer].begin()->first].objectLayer)
                continue;
            matching_.layers[shared[layer].begin()->first].objectLayer = layer;
            matching_.layerMatched[layer] = true;
        }
    }

    /// Another map than the scene's own has its ids only if it is a copy, which the names tell.
    bool hasImportedIds() const {
        std::ptrdiff_t agreement = 0;
        for (const Entry& entry : map_.entries) {
            const auto found = imported_.find(entry.object.id);
            if (found == imported_.end()) continue;
            const Object& object = *found->second;
            agreement += entry.object.name == object.tiled->name || entry.object.name == object.name ? 1 : -1;
        }
        return ownMap_ || agreement > 0;
    }

    void matchObjectsByOrigin() {
        reserved_.resize(map_.entries.size());
        if (!hasImportedIds()) return;
        Candidates<int> byId(matching_.entryMatched);
        for (std::size_t index = 0; index < map_.entries.size(); ++index) {
            const Entry& entry = map_.entries[index];
            reserved_[index] =
                imported_.contains(entry.object.id) && (ownMap_ || hasOurObjects_[entry.layer]);
            if (reserved_[index]) byId.add(entry.object.id, index);
        }
        for (std::size_t index = 0; index < scene_.items.size(); ++index) {
            const Object& source = *scene_.items[index].source;
            if (const auto entry = source.tiled ? byId.take(source.tiled->id) : std::nullopt)
                matching_.entries[index].push_back(*entry);
        }
    }

    /// Gives each shape that has no entry yet the first free one with the same key.
    template <class OfEntry, class OfShape>
    void matchObjects(const OfEntry& keyOfEntry, const OfShape& keyOfShape) {
        Candidates<std::invoke_result_t<OfEntry, const Entry&>> free(matching_.entryMatched);
        for (std::size_t index = 0; index < map_.entries.size(); ++index) {
            if (hasOurObjects_[map_.entries[index].layer] && !matching_.entryMatched[index] &&
                !reserved_[index])
                free.add(keyOfEntry(map_.entries[index]), index);
        }
        for (std::size_t index = 0; index < scene_.items.size(); ++index) {
            const Item& item = scene_.items[index];
            for (std::vector<std::size_t>& own = matching_.entries[index]; own.size() < item.shapes.size();) {
                const std::optional<std::size_t> entry = free.take(keyOfShape(item, item.shapes[own.size()]));
                if (!entry) break;
                own.push_back(*entry);
            }
        }
    }

    const ExportJob& job_;
    const SceneLayers& scene_;
    const MapContent& map_;
    /// Whether the scene shows this very map.
    bool ownMap_;
    // These two are of the whole scene, exported or not.
    std::unordered_set<ObjectId> holdsGroups_;
    std::unordered_map<int, const Object*> imported_;
    /// For each of the map's layers, whether its objects may be the scene's.
    std::vector<bool> hasOurObjects_;
    /// For each entry, whether an object was imported from it, so that no other may have it.
    std::vector<bool> reserved_;
    MapMatching matching_;
};

}  // namespace

MapMatching matchMap(const ExportJob& job, const SceneLayers& scene, const MapContent& map) {
    return MapMatcher(job, scene, map).run();
}

}  // namespace ropewalk
