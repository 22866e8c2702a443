#include "assets/maps/tile_map.h"
#include "base/text.h"
#include "formats/formats.h"
#include "formats/tiled/map_content.h"
#include "scene/checks/validation.h"
#include "scene/inheritance.h"

namespace ropewalk {
namespace {

class TiledImport {
public:
    TiledImport(ImportJob& job, const MapContent& content)
        : job_(job),
          content_(content),
          frame_{job.plane(), job.scale(), [&job](Vec2 pixel) { return job.fromPage(pixel); }},
          groupIds_(content.layers.size()) {}

    void run() {
        job_.expectObjects(content_.entries.size());
        const Path& source = job_.settings().source;
        // It is locked, since dragging it off its objects would shift them all in the next export.
        assignIds(job_.add({.shape = Picture{absolutePath(source).normal().string(), job_.plane()},
                            .name = source.filename(),
                            .locked = true}));
        auto entry = content_.entries.begin();
        for (std::size_t layer = 0; layer < content_.layers.size(); ++layer) {
            if (groupIds_[layer] == 0) continue;
            addGroup(content_.layers[layer]);
            for (; entry != content_.entries.end() && entry->layer == layer; ++entry) addObject(*entry);
        }
        for (std::size_t i = 0; i < content_.texts; ++i) job_.leaveOut("text");
        for (std::size_t i = 0; i < content_.degenerate; ++i) job_.leaveOut("shapes without a size");
    }

private:
    /// A link may point ahead, so the ids that the objects will get are worked out first.
    void assignIds(ObjectId last) {
        std::vector<bool> becomesGroup(content_.layers.size());
        for (std::size_t layer = becomesGroup.size(); layer-- > 0;) {
            if (content_.layers[layer].kind == LayerKind::Objects) becomesGroup[layer] = true;
            if (becomesGroup[layer] && content_.layers[layer].parent)
                becomesGroup[*content_.layers[layer].parent] = true;
        }
        auto entry = content_.entries.begin();
        for (std::size_t layer = 0; layer < becomesGroup.size(); ++layer) {
            if (becomesGroup[layer]) groupIds_[layer] = ++last;
            for (; entry != content_.entries.end() && entry->layer == layer; ++entry)
                idsInScene_.try_emplace(entry->object.id, ++last);
        }
        idsInScene_[0] = 0;
    }

    void addGroup(const MapLayer& layer) {
        const MapElement& element = *layer.element;
        Object group{.shape = Group(),
                     .color = element.color("color"),
                     .visible = element.flag("visible", true),
                     .locked = element.flag("locked", false)};
        if (layer.parent) group.parent = {groupIds_[*layer.parent]};
        const std::string name = validUtf8(element.text("name"));
        identify(group, static_cast<int>(element.count("id")), name, "Layer");
        group.tiled->name = name;
        classify(group, element.text("class"), element.properties());
        job_.add(std::move(group));
    }

    void addObject(const MapContent::Entry& entry) {
        const MapObject& given = entry.object;
        const MapLayer& layer = content_.layers[entry.layer];
        Object object{.shape = sceneShapeOf(given, layer.offset, frame_),
                      .color = layer.element->color("color"),
                      .visible = given.visible,
                      .parent = {groupIds_[entry.layer]}};
        if (const auto fault = validationError(object))
            throw Error("{}: {}", entry.element->location(), *fault);
        const std::string_view kind = given.shape == MapShape::Polyline ? "Path"
                                      : object.as<Probe>() != nullptr   ? "Point"
                                                                        : traitsOf(object.shape).defaultName;
        identify(object, given.id, validUtf8(given.name),
                 trimmed(given.className).empty() ? std::string(kind) : validUtf8(given.className));
        classify(object, given.className, given.properties);
        job_.add(std::move(object));
    }

    static void identify(Object& object, int id, const std::string& name, const std::string& fallback) {
        object.name = trimmed(name).empty() ? fallback : name;
        object.tiled = Boxed<TiledOrigin>({id});
        object.tiled->noteRenamed(name, object.name);
    }

    void classify(Object& object, const std::string& className, const MapProperties& properties) {
        if (const std::string name = validUtf8(className); !trimmed(name).empty()) {
            ClassTable& classes = job_.sceneSettings().classes;
            if (!classes.find(name)) classes.set(ClassPtr({.name = name, .solid = name == solidClass}));
            setClass(object, classes.find(name));
        }
        auto* polygon = std::get_if<Polygon>(&object.shape);
        for (const auto& [key, property] : properties) {
            PropertyValue value = sceneValueOf(property);
            if (polygon != nullptr && key == solidClass && value == PropertyValue(true)) {
                polygon->solid.own = true;
                continue;
            }
            if (const auto* id = std::get_if<std::int64_t>(&value);
                id != nullptr && property.type == "object")
                value = linkTo(*id);
            object.properties[validUtf8(key)] = std::move(value);
        }
    }

    Link linkTo(std::int64_t id) {
        const auto found = idsInScene_.find(id);
        if (found != idsInScene_.end()) return {{found->second}};
        job_.leaveOut("links to tile objects or to nothing");
        return {};
    }

    ImportJob& job_;
    const MapContent& content_;
    MapFrame frame_;
    /// For each layer, or 0 if it holds only artwork.
    std::vector<ObjectId> groupIds_;
    /// By the ids in the map.
    std::unordered_map<std::int64_t, ObjectId> idsInScene_;
};

}  // namespace

void importTiled(ImportJob& job) {
    const Path& source = job.settings().source;
    const MapElementPtr root = openMapFile(source, "map");
    job.progress().reach(0.4);
    MapReadLog log;
    // The scene only refers to the artwork, but what is wrong with that is told now.
    readTileMap(*root, source, log);
    job.progress().reach(0.8);
    const MapContent content(*root, source, log);
    for (std::string& warning : log.warnings) job.warn(std::move(warning));
    // An upright map lies below y = 0.
    job.sceneSettings().ground = job.plane() == Plane::XZ;
    TiledImport(job, content).run();
}

}  // namespace ropewalk
