#include "formats/tiled/map_merge.h"

#include <unordered_set>

#include "base/text.h"
#include "formats/exporting/game_object.h"
#include "formats/tiled/map_edits.h"
#include "formats/tiled/map_matching.h"
#include "geometry/rounding.h"
#include "scene/points/points.h"

namespace ropewalk {
namespace {

/// Hands out the ids of new layers, or of new objects.
class IdCounter {
public:
    IdCounter(MapElement& root, const char* key, int highest)
        : root_(root),
          key_(key),
          next_(std::max<std::int64_t>(root.count(key), std::int64_t{highest} + 1)),
          firstFree_(next_) {}

    /// An object that was imported keeps its id if the map has never given that out.
    void reserve(const Object& object) {
        if (!object.tiled || object.tiled->id < firstFree_) return;
        reserved_.insert(object.tiled->id);
        next_ = std::max(next_, std::int64_t{object.tiled->id} + 1);
    }
    int take(const Object* object) {
        const bool kept = object != nullptr && object->tiled && reserved_.erase(object->tiled->id) > 0;
        if (next_ >= INT32_MAX) throw Error("{}: has no ids left", root_.location());
        const auto id = static_cast<int>(kept ? object->tiled->id : next_++);
        root_.setNumber(key_, static_cast<double>(next_));
        return id;
    }

private:
    MapElement& root_;
    const char* key_;
    std::int64_t next_;
    std::int64_t firstFree_;
    std::unordered_set<int> reserved_;
};

class MapMerge {
public:
    MapMerge(const ExportJob& job, const FlatProjection& projection, MapElement& root)
        : job_(job),
          root_(root),
          map_(root, job.output.target(), log_),
          scene_(job, projection),
          matching_(matchMap(job, scene_, map_)),
          frame_{projection.plane(), 1 / projection.pixelsPerMetre(),
                 [&projection](Vec2 pixel) { return projection.pointAt(pixel); }},
          layerIds_(root, "nextlayerid", map_.highestLayerId),
          objectIds_(root, "nextobjectid", map_.highestObjectId) {}

    void run() {
        for (const MapContent::Entry& entry : map_.entries) shapeIds_.insert(entry.object.id);
        for (const ObjectPtr& object : job_.objects)
            (isGroup(*object) ? layerIds_ : objectIds_).reserve(*object);
        // A link holds its target's id, so all ids are settled first.
        for (std::size_t index = 0; index < scene_.items.size(); ++index) {
            const SceneLayers::Item& item = scene_.items[index];
            const bool inMap = !matching_.entries[index].empty();
            const int id = inMap ? map_.entries[matching_.entries[index][0]].object.id : 0;
            if (inMap || !item.shapes.empty())
                firstIds_[item.source->id] = inMap ? id : objectIds_.take(item.source.get());
            if (!item.omission.empty() && shiftOf(index) != Vec2(0))
                job_.warn(*item.source, item.omission + ", and is left out");
        }
        writeContents(0, {&root_});
        removeTheRest();
        warnOfLayersLeftBehind();
    }

private:
    /// A layer of the map, or its root.
    struct Target {
        MapElement* element;
        Vec2 offset{0};
        /// Unset for the root, and for a new layer.
        std::optional<std::size_t> index;
        bool isNew = false;
    };

    /// Writes a layer's groups, and its own objects in an object layer among them.
    void writeContents(std::size_t index, const Target& holder) {
        const SceneLayers::Layer& layer = scene_.layers[index];
        // A new map gets one layer even if there is nothing to put in it.
        const bool empty = index == 0 && layer.groups.empty() && map_.layers.empty() &&
                           !findMap(job_.scene.scene, job_.output.target());
        for (std::size_t i = 0; i <= layer.groups.size(); ++i) {
            if (i == layer.groupsBefore &&
                (!layer.items.empty() || empty || matching_.layers[index].objectLayer)) {
                const Target own =
                    placeLayer(matching_.layers[index].objectLayer, LayerKind::Objects, holder, nullptr);
                if (own.isNew || (layer.group && looksExported(map_.layers[*own.index])))
                    own.element->setText("name",
                                         layer.group ? nameInMap(*layer.group) : job_.output.target().stem());
                writeItems(layer, own, {});
            }
            if (i < layer.groups.size()) writeGroup(layer.groups[i], holder);
        }
    }

    void writeGroup(std::size_t index, const Target& holder) {
        const SceneLayers::Layer& layer = scene_.layers[index];
        const Object& group = *layer.group;
        const bool nests = !layer.groups.empty() || matching_.layers[index].groupLayer;
        const Target own =
            nests ? placeGroupLayer(matching_.layers[index], holder, group)
                  : placeLayer(matching_.layers[index].objectLayer, LayerKind::Objects, holder, &group);
        updateText(*own.element, "name", own.element->text("name"), nameInMap(group));
        updateText(*own.element, "class", own.element->text("class"), std::string(group.objectClass.name()));
        if (group.tiled) own.element->setFlag("visible", group.visible, true);
        writeProperties(*own.element, own.element->properties(), group, job_.propertiesOf(group));
        if (nests) return writeContents(index, own);
        writeItems(layer, own, group.color);
    }

    /// A group that has gained groups gets a group layer around its object layer, which keeps its place in
    /// the stack.
    Target placeGroupLayer(const MapMatching::Layers& own, const Target& holder, const Object& group) {
        if (own.groupLayer || !own.objectLayer || holder.isNew ||
            map_.layers[*own.objectLayer].parent != holder.index)
            return placeLayer(own.groupLayer, LayerKind::Group, holder, &group);
        added_.push_back(map_.layers[*own.objectLayer].element->wrapInGroup(layerIds_.take(nullptr)));
        return {added_.back().get(), holder.offset, {}, true};
    }

    /// Makes the layer, or moves it where it belongs. One that is in a group layer of the designer's stays
    /// there.
    Target placeLayer(std::optional<std::size_t> known, LayerKind kind, const Target& holder,
                      const Object* group) {
        if (!known) {
            added_.push_back(holder.element->addLayer(kind, layerIds_.take(group)));
            if (kind == LayerKind::Objects) added_.back()->setText("draworder", "index");
            return {added_.back().get(), holder.offset, {}, true};
        }
        const MapLayer& layer = map_.layers[*known];
        const bool movable = !layer.parent || matching_.layerMatched[*layer.parent];
        if (movable && (holder.isNew || layer.parent != holder.index)) {
            holder.element->adopt(*layer.element);
            // Its tile objects must stay where they are.
            layer.element->setNumber("offsetx", decimalSum(layer.offset.x, -holder.offset.x));
            layer.element->setNumber("offsety", decimalSum(layer.offset.y, -holder.offset.y));
        }
        return {layer.element.get(), layer.offset, known};
    }

    /// Tiled has no colour for one object, so a layer without its own takes that of its first object's class.
    void writeItems(const SceneLayers::Layer& layer, const Target& target, std::optional<Color> color) {
        const ClassPtr first =
            layer.items.empty() ? ClassPtr() : scene_.items[layer.items[0]].source->objectClass;
        const std::optional<Color> present = target.element->color("color");
        if (!color && first && !present && !(layer.group && layer.group->tiled)) color = first->color;
        if (color && color != present) target.element->setText("color", color->opaque().hex());
        for (const std::size_t index : layer.items) writeItem(index, target);
    }

    /// How far an item has been moved from its first entry, in pixels. Empty if its shape differs in any
    /// other way.
    std::optional<Vec2> shiftOf(std::size_t index) const {
        if (matching_.entries[index].empty()) return {};
        const MapContent::Entry& entry = map_.entries[matching_.entries[index][0]];
        const Shape imported = sceneShapeOf(entry.object, map_.layers[entry.layer].offset, frame_);
        const std::optional<Vec3> shift =
            translationBetween(imported, scene_.items[index].source->shape, 1e-6 * frame_.metresPerPixel);
        if (!shift) return {};
        return Vec2(roundedTo(
            Vec3(flipForScreen(frame_.plane, toPlane(frame_.plane, *shift)) / frame_.metresPerPixel, 0),
            1e-5));
    }

    void writeItem(std::size_t index, const Target& target) {
        static const MapObject blank;
        const SceneLayers::Item& item = scene_.items[index];
        std::vector<std::size_t>& entries = matching_.entries[index];
        const std::optional<Vec2> shift = shiftOf(index);
        const std::size_t count = shift ? 1 : item.shapes.size();
        for (; entries.size() > count; entries.pop_back()) matching_.entryMatched[entries.back()] = false;
        for (std::size_t i = 0; i < count; ++i) {
            const MapContent::Entry* entry = i < entries.size() ? &map_.entries[entries[i]] : nullptr;
            const MapElementPtr element =
                entry != nullptr ? entry->element
                                 : target.element->addObject(i == 0 ? firstIds_.at(item.source->id)
                                                                    : objectIds_.take(nullptr));
            if (entry != nullptr && entry->layer != target.index) target.element->adopt(*element);
            const MapObject& before = entry != nullptr ? entry->object : blank;
            writeDescription(*element, before, *item.source);
            if (shift) {
                moveObject(*element, before, *shift + (map_.layers[entry->layer].offset - target.offset));
            } else {
                updateGeometry(*element, before, item.shapes[i], target.offset);
            }
            if (element->has("template"))
                checkInstance(*element, *item.source, shift ? before.shape : item.shapes[i].shape);
        }
    }

    /// An instance can add to its template, but cannot take from it.
    void checkInstance(const MapElement& element, const Object& source, MapShape shape) {
        const MapObject now = instances_.read(element).value_or(MapObject());
        const auto isGone = [&](const auto& property) {
            return property.first != solidClass && findProperty(source, validUtf8(property.first)) == nullptr;
        };
        if ((now.shape != shape && source.as<Probe>() == nullptr) ||
            (!source.objectClass && !now.className.empty() && now.className != solidClass) ||
            std::ranges::any_of(now.properties, isGone))
            job_.warn(source,
                      "still has the shape, class or properties of its template; to be rid of them, detach "
                      "it in Tiled");
    }

    void writeDescription(MapElement& element, const MapObject& before, const Object& source) {
        updateText(element, "name", before.name, nameInMap(source));
        Properties properties = job_.propertiesOf(source);
        std::string className(source.objectClass.name());
        if (const auto* polygon = source.as<Polygon>(); polygon != nullptr && polygon->solid) {
            const bool byProperty = before.properties.contains(std::string(solidClass));
            if (className.empty() && !byProperty) className = solidClass;
            if (className != solidClass || byProperty) properties.try_emplace(std::string(solidClass), true);
        }
        const bool asClass = root_.text("version") == "1.9" || !element.text("class").empty();
        updateText(element, asClass ? "class" : "type",
                   trimmed(before.className).empty() ? "" : before.className, className);
        if (source.tiled) element.setFlag("visible", source.visible, before.visible);
        writeProperties(element, before.properties, source, properties);
    }

    void writeProperties(MapElement& element, const MapProperties& before, const Object& owner,
                         const Properties& properties) {
        // The scene has the names in valid UTF-8, which the map may not.
        std::map<std::string, const MapProperty*> stored;
        for (const auto& [name, property] : before) {
            stored[validUtf8(name)] = &property;
            if (!properties.contains(validUtf8(name))) element.eraseProperty(name);
        }
        for (const auto& [name, value] : properties) {
            const MapProperty* old = stored[name];
            const auto* link = std::get_if<Link>(&value);
            if (link == nullptr && old != nullptr && sceneValueOf(*old) == value) continue;
            if (old != nullptr && (old->type == "class" || old->type == "list")) {
                job_.warn(owner,
                          fmt::format("keeps the map's value of {}, which is a {} that only Tiled can change",
                                      inQuotes(name), old->type));
                continue;
            }
            const MapProperty wanted = link != nullptr
                                           ? MapProperty{"object", targetId(owner, name, *link, old)}
                                           : mapPropertyOf(value, old);
            if (old == nullptr || *old != wanted) element.setProperty(name, wanted);
        }
    }

    /// Tiled takes 0 for unset.
    double targetId(const Object& owner, const std::string& key, const Link& link, const MapProperty* old) {
        const double* stored =
            old != nullptr && old->type == "object" ? std::get_if<double>(&old->value) : nullptr;
        const ObjectPtr target = job_.scene.scene.find(link.target);
        // The scene cannot hold a link to a tile object.
        if (!target)
            return stored != nullptr && std::abs(*stored) < INT32_MAX &&
                           !shapeIds_.contains(static_cast<int>(*stored))
                       ? *stored
                       : 0;
        if (const auto found = firstIds_.find(target->id); found != firstIds_.end()) return found->second;
        if (isGroup(*target)) {
            job_.warn(owner, fmt::format("has its link {} left unset, since Tiled cannot link to a layer",
                                         inQuotes(key)));
            return 0;
        }
        for (const MapContent::Entry& entry : map_.entries) {
            if (target->tiled
                    ? entry.object.id == target->tiled->id && entry.object.name == nameInMap(*target)
                    : entry.object.name == target->name)
                return entry.object.id;
        }
        warnOfLostLink(job_, owner, key, *target);
        return 0;
    }

    /// An export of a selection removes only the pieces that its own objects no longer have.
    void removeTheRest() {
        std::unordered_set<std::string_view> exported;
        for (const SceneLayers::Item& item : scene_.items) {
            if (!nameInMap(*item.source).empty() && (job_.settings.only.empty() || !item.source->tiled))
                exported.insert(nameInMap(*item.source));
        }
        std::vector<std::string> names;
        for (std::size_t index = 0; index < map_.entries.size(); ++index) {
            const MapContent::Entry& entry = map_.entries[index];
            const bool piece = exported.contains(entry.object.name);
            if (matching_.entryMatched[index] || !matching_.layerMatched[entry.layer] ||
                !(piece || job_.settings.only.empty()))
                continue;
            entry.element->remove();
            // In a layer that an export has made, that is only to be expected.
            if (!piece && !looksExported(map_.layers[entry.layer])) names.push_back(labelOf(entry.object));
        }
        if (names.empty()) return;

        job_.warnings.push_back(fmt::format("{}: removed what the scene does not have from its layers: {}",
                                            job_.output.target().filename(), firstFew(std::move(names))));
    }

    /// Deleting a group does not delete its layer, since nothing says for sure that the layer is ours.
    void warnOfLayersLeftBehind() const {
        if (!job_.settings.only.empty() || !findMap(job_.scene.scene, job_.output.target())) return;
        std::set<std::size_t> told;
        for (std::size_t index = 0; index < map_.entries.size(); ++index) {
            const std::size_t layer = map_.entries[index].layer;
            if (matching_.entryMatched[index] || matching_.layerMatched[layer] ||
                !looksExported(map_.layers[layer]) || !told.insert(layer).second)
                continue;
            job_.warnings.push_back(
                fmt::format("{}: the layer {} has no group in the scene, and stays as it is; if you have "
                            "deleted the group, delete the layer in Tiled",
                            job_.output.target().filename(),
                            inQuotes(validUtf8(map_.layers[layer].element->text("name")))));
        }
    }

    const ExportJob& job_;
    MapElement& root_;
    MapReadLog log_;
    MapContent map_;
    MapObjectReader instances_{job_.output.target(), log_};
    SceneLayers scene_;
    MapMatching matching_;
    MapFrame frame_;
    IdCounter layerIds_;
    IdCounter objectIds_;
    /// The ids of the map's entries.
    std::unordered_set<int> shapeIds_;
    /// The id of each object's first shape.
    std::unordered_map<ObjectId, int> firstIds_;
    std::vector<MapElementPtr> added_;
};

}  // namespace

void mergeIntoMap(const ExportJob& job, const FlatProjection& projection, MapElement& root) {
    MapMerge(job, projection, root).run();
}

}  // namespace ropewalk
