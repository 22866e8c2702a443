#include "assets/maps/map_objects.h"

#include "base/limits.h"
#include "base/platform/platform.h"
#include "base/text.h"

namespace ropewalk {
namespace {

/// Applies what an element says on top of its template, or of the defaults.
MapObject overlaid(MapObject object, const MapElement& element) {
    object.id = static_cast<int>(element.count("id"));
    if (std::string name = element.text("name"); !name.empty()) object.name = std::move(name);
    if (std::string name = classNameOf(element); !name.empty()) object.className = std::move(name);
    object.position = {element.number("x"), element.number("y")};
    if (const Vec2 size(element.number("width"), element.number("height")); size != Vec2(0))
        object.size = size;
    object.rotation = element.number("rotation", object.rotation);
    object.visible = element.flag("visible", object.visible);
    object.opacity = std::clamp(element.number("opacity", object.opacity), 0.0, 1.0);
    if (element.shape() != MapShape::Rectangle) {
        object.shape = element.shape();
        object.vertices = element.vertices();
    }
    for (const Vec2 vertex : object.vertices) {
        if (std::max(std::abs(vertex.x), std::abs(vertex.y)) > limits::coordinate)
            throw Error("{}: a point is past the limit of ±{:g}", element.location(), limits::coordinate);
    }
    if (const std::uint32_t gid = element.count("gid", UINT32_MAX); gid != 0) {
        object.gid = gid;
        object.templateTileset = {};
    }
    MapProperties own = element.properties();
    own.merge(object.properties);
    object.properties = std::move(own);
    return object;
}

std::size_t textSizeOf(const MapObject& object) {
    std::size_t size = object.name.size() + object.className.size();
    for (const auto& [name, property] : object.properties) {
        const auto* text = std::get_if<std::string>(&property.value);
        size += 100 + name.size() + (text != nullptr ? text->size() : 0);
    }
    return size;
}

void appendLayers(MapElement& holder, std::optional<std::size_t> parent, std::size_t depth,
                  std::vector<MapLayer>& layers) {
    for (const MapElementPtr& element : holder.children(MapElement::Part::Layers)) {
        if (depth > limits::groupDepth)
            throw Error("{}: layers are nested deeper than the limit of {}", element->location(),
                        limits::groupDepth);
        if (layers.size() == limits::objects)
            throw Error("{}: is past the limit of {}", element->location(),
                        counted(limits::objects, "layer"));
        MapLayer layer = parent ? layers[*parent] : MapLayer();
        layer.element = element;
        layer.kind = element->layerKind();
        layer.parent = parent;
        layer.offset += Vec2(element->number("offsetx"), element->number("offsety"));
        layer.visible = layer.visible && element->flag("visible", true);
        const Color tint = element->color("tintcolor").value_or(Color::rgb(0xffffff));
        layer.tint *= glm::vec4(tint.red, tint.green, tint.blue,
                                tint.alpha * std::clamp(element->number("opacity", 1), 0.0, 1.0)) /
                      255.0F;
        layers.push_back(layer);
        if (layer.kind == LayerKind::Group) appendLayers(*element, layers.size() - 1, depth + 1, layers);
    }
}

}  // namespace

Vec2 MapObject::toLayer(Vec2 local) const {
    const Vec2 heading = headingAt(rotation);
    return position + heading * local.x + Vec2(-heading.y, heading.x) * local.y;
}

void MapReadLog::noteFile(const Path& path) {
    if (!files.contains(path)) files[path] = stampOf(path);
}

void MapReadLog::warn(std::string warning) {
    constexpr std::size_t most = 10;
    if (warnings.size() < most && std::ranges::count(warnings, warning) == 0)
        warnings.push_back(std::move(warning));
}

std::optional<MapObject> MapObjectReader::read(const MapElement& element) {
    static const std::optional<MapObject> defaults = MapObject();
    const std::string source = element.text("template");
    const std::optional<MapObject>& base = source.empty() ? defaults : templateNamed(source);
    if (++objects_ > limits::mapObjects)
        throw Error("{}: holds more than the limit of {}", file_.string(),
                    counted(limits::mapObjects, "object"));
    if (!base) return {};
    inherited_ += textSizeOf(*base);
    if (inherited_ > limits::fileBytes)
        throw Error("{}: its templates multiply past the limit of {} MB", file_.string(),
                    limits::fileMegabytes);
    MapObject object = overlaid(*base, element);
    points_ += object.vertices.size();
    if (points_ > limits::points + limits::objects)
        throw Error("{}: holds more than the limit of {}", file_.string(), counted(limits::points, "point"));
    return object;
}

const std::optional<MapObject>& MapObjectReader::templateNamed(const std::string& source) {
    const auto [entry, fresh] = templates_.try_emplace(source);
    if (!fresh) return entry->second;
    const Path path = referencedFile(file_, source);
    log_.noteFile(path);
    try {
        const MapElementPtr root = openMapFile(path, "template");
        const MapElementPtr element = root->child("object");
        if (!element) throw Error("{}: the template has no object", path.string());
        MapObject object = overlaid({}, *element);
        if (const MapElementPtr tileset = root->child("tileset"); tileset && object.gid != 0) {
            object.templateTileset = referencedFile(path, tileset->text("source"));
            object.gid -= std::max(1U, tileset->count("firstgid")) - 1;
        }
        entry->second = std::move(object);
    } catch (const Error& cause) {
        log_.warn(fmt::format("{}; the objects made from this template are left out", cause.what()));
    }
    return entry->second;
}

std::vector<MapLayer> layersOf(MapElement& map) {
    std::vector<MapLayer> layers;
    appendLayers(map, {}, 0, layers);
    return layers;
}

std::string classNameOf(const MapElement& object) {
    const std::string name = object.text("class");
    return name.empty() ? object.text("type") : name;
}

}  // namespace ropewalk
