#include "assets/maps/tilesets.h"

#include "assets/image.h"
#include "base/limits.h"
#include "base/text.h"
#include "geometry/oriented_box.h"

namespace ropewalk {
namespace {

int pixelsIn(const MapElement& element, const char* key) {
    return static_cast<int>(element.count(key, limits::imageSide));
}

Vec2 anchorOf(const std::string& alignment) {
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5,
            alignment.starts_with("top")      ? 0
            : alignment.starts_with("bottom") ? 1
                                              : 0.5};
}

/// Empty for a shape without an inside.
Ring outlineOfObject(const MapObject& object) {
    constexpr double tolerance = 0.25;
    const OrientedBox box{object.size / 2.0, glm::abs(object.size)};
    Ring ring;
    if (object.shape == MapShape::Polygon) ring = object.vertices;
    if (object.shape == MapShape::Rectangle) ring = box.corners();
    if ((object.shape == MapShape::Ellipse || object.shape == MapShape::Capsule) &&
        box.size.x * box.size.y > 0)
        ring = flattenEllipse(box, std::max(tolerance, glm::length(box.size) / 1000));
    for (Vec2& point : ring) point = object.toLayer(point);
    return signedArea(ring) != 0 ? ring : Ring();
}

}  // namespace

Tilesets::Tilesets(MapElement& root, const Path& path, TileMap& map, MapReadLog& log)
    : path_(path), map_(map), log_(log), lowIds_(1U << 16U) {
    map_.tiles.emplace_back();
    for (const MapElementPtr& element : root.children(MapElement::Part::Tilesets)) {
        const std::string source = element->text("source");
        byFirstId_[std::max(1U, element->count("firstgid"))] =
            source.empty() ? makeTileset(element, path) : external(referencedFile(path, source));
    }
}

std::shared_ptr<Tilesets::Tileset> Tilesets::makeTileset(MapElementPtr element, const Path& file) {
    auto tileset = std::make_shared<Tileset>(Tileset{std::move(element), file});
    for (const MapElementPtr& tile : tileset->element->children(MapElement::Part::Tiles))
        tileset->described[tile->count("id")] = tile;
    return tileset;
}

const std::shared_ptr<Tilesets::Tileset>& Tilesets::external(const Path& file) {
    std::shared_ptr<Tileset>& tileset = externals_[file];
    if (tileset) return tileset;
    log_.noteFile(file);
    try {
        tileset = makeTileset(openMapFile(file, "tileset"), file);
    } catch (const Error& cause) {
        log_.warn(fmt::format("{}; plain squares stand in for this tileset", cause.what()));
        tileset = std::make_shared<Tileset>();
    }
    return tileset;
}

const std::optional<Tilesets::KnownImage>& Tilesets::imageAt(const Path& referrer,
                                                             const std::string& source) {
    const auto [entry, fresh] = images_.try_emplace({referrer, source});
    if (!fresh) return entry->second;
    const Path file = referencedFile(referrer, source);
    log_.noteFile(file);
    try {
        const auto [width, height] = readImageSize(file);
        entry->second = {map_.images.size(), {width, height}};
        map_.images.push_back(file.string());
    } catch (const Error& cause) {
        log_.warn(fmt::format("{}; the map is shown without this image", cause.what()));
    }
    return entry->second;
}

std::uint32_t Tilesets::cellOf(const MapObject& tileObject) {
    if (tileObject.templateTileset.empty()) return cellOf(tileObject.gid);
    return (tileObject.gid & ~cells::indexBits) |
           tileIn(*external(tileObject.templateTileset), (tileObject.gid & cells::indexBits) - 1);
}

std::optional<std::uint32_t> Tilesets::addImage(const ImageReference& image) {
    if (image.source.empty()) return {};
    const std::optional<KnownImage>& known = imageAt(path_, image.source);
    if (!known) return {};
    map_.tiles.push_back({known->index, {0, 0}, known->size, image.transparent});
    return static_cast<std::uint32_t>(map_.tiles.size() - 1);
}

std::uint32_t Tilesets::resolve(std::uint32_t id) {
    const auto after = byFirstId_.upper_bound(id);
    const bool none = after == byFirstId_.begin();
    if (none && missing_ == 0)
        log_.warn(fmt::format("{}: no tileset has the tile {}; a plain square stands in for it",
                              path_.string(), id));
    const std::uint32_t index =
        none ? missingTile() : tileIn(*std::prev(after)->second, id - std::prev(after)->first);
    if (id < lowIds_.size()) lowIds_[id] = index;
    return index;
}

std::uint32_t Tilesets::missingTile() {
    if (missing_ != 0) return missing_;
    missing_ = static_cast<std::uint32_t>(map_.tiles.size());
    map_.tiles.push_back({.size = map_.cellSize});
    return missing_;
}

std::uint32_t Tilesets::tileIn(Tileset& tileset, std::uint32_t id) {
    if (!tileset.element) return missingTile();
    if (const auto known = tileset.used.find(id); known != tileset.used.end()) return known->second;
    if (map_.tiles.size() > limits::mapObjects)
        throw Error("{}: uses more than the limit of {}", path_.string(),
                    counted(limits::mapObjects, "different tile"));
    MapElement& element = *tileset.element;
    Tile tile{.size = map_.cellSize,
              .anchor = anchorOf(element.text("objectalignment")),
              .fitsCell = element.text("tilerendersize") == "grid",
              .keepsAspect = element.text("fillmode") == "preserve-aspect-fit"};
    if (const MapElementPtr offset = element.child("tileoffset"))
        tile.offset = {offset->number("x"), offset->number("y")};
    std::uint32_t shown = id;
    if (const auto own = tileset.described.find(id); own != tileset.described.end()) {
        tile.className = classNameOf(*own->second);
        tile.properties = own->second->properties();
        // An animated tile shows its first frame.
        if (const auto frames = own->second->children(MapElement::Part::Frames); !frames.empty())
            shown = frames[0]->count("tileid");
        const MapElementPtr shapes = own->second->child("objectgroup");
        MapObjectReader reader(tileset.file, log_);
        for (const MapElementPtr& shape :
             shapes ? shapes->children(MapElement::Part::Objects) : std::vector<MapElementPtr>()) {
            Ring ring = outlineOfObject(reader.read(*shape).value_or(MapObject()));
            if (!ring.empty()) tile.collision.push_back(std::move(ring));
        }
    }
    findPixels(tileset, shown, tile);
    map_.tiles.push_back(std::move(tile));
    return tileset.used[id] = static_cast<std::uint32_t>(map_.tiles.size() - 1);
}

void Tilesets::findPixels(const Tileset& tileset, std::uint32_t id, Tile& tile) {
    const MapElement& element = *tileset.element;
    const auto own = tileset.described.find(id);
    const bool sheet = !element.image().source.empty();
    const ImageReference image =
        sheet || own == tileset.described.end() ? element.image() : own->second->image();
    const glm::ivec2 stated(pixelsIn(element, "tilewidth"), pixelsIn(element, "tileheight"));
    if (sheet && stated.x > 0 && stated.y > 0) tile.size = stated;
    if (!image.source.empty() && !imageAt(tileset.file, image.source)) return;

    const KnownImage known =
        image.source.empty() ? KnownImage{0, {0, 0}} : *imageAt(tileset.file, image.source);
    Vec2 corner(0);
    if (sheet) {
        // Tiled counts the columns in the image as it is now, whatever the file says.
        const int margin = pixelsIn(element, "margin");
        const glm::ivec2 step = tile.size + pixelsIn(element, "spacing");
        const auto columns =
            static_cast<std::uint32_t>(std::max(1, (known.size.x - margin - tile.size.x) / step.x + 1));
        const std::uint32_t row = id / columns;
        corner = Vec2(margin) + Vec2(id % columns, row) * Vec2(step);
    } else if (!image.source.empty()) {
        const MapElement& part = *own->second;
        const glm::ivec2 size(pixelsIn(part, "width"), pixelsIn(part, "height"));
        corner = Vec2(pixelsIn(part, "x"), pixelsIn(part, "y"));
        tile.size = size.x > 0 && size.y > 0 ? size : known.size;
    }
    if (corner.x + tile.size.x > known.size.x || corner.y + tile.size.y > known.size.y)
        return log_.warn(
            fmt::format("{}: the tileset lacks a tile that the map uses; a plain square stands in for it",
                        element.location()));
    tile.image = known.index;
    tile.corner = corner;
    tile.transparent = image.transparent;
}

}  // namespace ropewalk
