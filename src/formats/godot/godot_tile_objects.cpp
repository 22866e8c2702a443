#include "formats/godot/godot_tile_objects.h"

#include <fmt/format.h>

#include "assets/maps/map_rasterizer.h"
#include "base/text.h"
#include "formats/godot/godot_collider.h"
#include "formats/godot/godot_metadata.h"
#include "formats/godot/godot_text.h"
#include "formats/godot/godot_textures.h"
#include "formats/tiled/map_content.h"
#include "geometry/rounding.h"
#include "scene/file/json_writer.h"

namespace ropewalk {
namespace {

/// The tile alone, at its own size.
Image imageOfTile(const TileMap& map, Tile tile, ImageCache& images) {
    const Rect box{Vec2(0), Vec2(tile.size)};
    TileMap alone{.extent = box};
    if (tile.image) alone.images = {map.images[*std::exchange(tile.image, 0)]};
    alone.tiles = {Tile(), std::move(tile)};
    alone.layers = {{.kind = LayerKind::Objects, .sprites = {{1, TilePlacement(1), box}}}};
    return MapRasterizer(std::make_shared<const TileMap>(std::move(alone))).draw(Vec2(0), box.max, 0, images);
}

class TileObjectWriter {
public:
    TileObjectWriter(const ExportJob& job, const FlatProjection& projection, const PlacedPicture& picture,
                     const std::string& parent, GodotScene& scene)
        : job_(job),
          projection_(projection),
          picture_(picture),
          map_(*picture.map),
          scene_(scene),
          holder_{.name = "Objects", .type = "Node2D", .parent = parent} {}

    void add(const Sprite& sprite, glm::vec4 tint) {
        if (textures_.empty()) scene_.add(holder_);
        const Tile& tile = map_.tiles[sprite.tile];
        const Vec2 size(tile.size);
        const Vec2 across = sprite.placement[0];
        const Vec2 down = sprite.placement[1];
        const Vec2 scale(glm::length(across), std::copysign(glm::length(down), cross(across, down)));
        const Trigger trigger = triggerOf(sprite, size, glm::abs(scale));
        const GodotNode area{
            .name = nameFor(*sprite.object),
            .type = "Area2D",
            .parent = holder_.path(),
            .position = inSinglePrecision(sprite.placement * Vec3(size / 2.0, 1)),
            .groups = {validUtf8(sprite.object->className)},
            .settings = trigger.monitorableSetting + godot4Metadata(propertiesOf(*sprite.object, tile))};
        scene_.add(area);
        const std::string rotation =
            fmt::format("rotation = {}\n", godotReal(std::atan2(across.y, across.x)));
        const glm::u8vec4 color(glm::clamp(tint, 0.0F, 1.0F) * 255.0F + 0.5F);
        scene_.add({.name = "Sprite",
                    .type = "Sprite2D",
                    .parent = area.path(),
                    .settings = fmt::format("modulate = {}\n{}scale = {}\ntexture = {}\n",
                                            godotColor({color.r, color.g, color.b, color.a}), rotation,
                                            godotVector(scale), textureOf(sprite.tile))});
        const std::string box =
            scene_.addResource("RectangleShape2D",
                               fmt::format("size = {}\n", godotVector(glm::abs(scale) * trigger.box.size())));
        scene_.add({.name = "Shape",
                    .type = "CollisionShape2D",
                    .parent = area.path(),
                    .settings = fmt::format("{}shape = {}\n", rotation, box)});
    }

private:
    struct Trigger {
        /// In the tile's own pixels.
        Rect box;
        std::string monitorableSetting;
    };

    /// A coin that rests on a solid gets a smaller one, and so stays monitorable.
    Trigger triggerOf(const Sprite& sprite, Vec2 size, Vec2 scale) const {
        constexpr double inset = 2;
        const Rect box{Vec2(0), size};
        Trigger whole{box, monitorableSettingOf(sprite, box)};
        if (whole.monitorableSetting.empty() || glm::any(glm::lessThan(size * scale, Vec2(4 * inset))))
            return whole;
        const Rect inner{inset / scale, size - inset / scale};
        if (monitorableSettingOf(sprite, inner).empty()) return {inner};
        return whole;
    }

    std::string monitorableSettingOf(const Sprite& sprite, const Rect& trigger) const {
        Rings outline(1);
        Bounds bounds;
        Rect flatBounds;
        for (const Vec2 corner : cornersOf(trigger)) {
            const Vec3 position = picture_.positionOf(sprite.placement * Vec3(corner, 1));
            bounds.add(position);
            flatBounds.add(outline[0].emplace_back(toPlane(picture_.plane, position)));
        }
        return monitorableSetting(job_, projection_, Object(), bounds, LazyRingQueries(outline, flatBounds));
    }

    static Properties propertiesOf(const MapObject& object, const Tile& tile) {
        Properties properties;
        for (const MapProperties* source : {&tile.properties, &object.properties}) {
            for (const auto& [key, property] : *source) properties[validUtf8(key)] = sceneValueOf(property);
        }
        return properties;
    }

    /// With its id in the map, so that it stays the same when others are added or moved.
    std::string nameFor(const MapObject& object) {
        const std::string stem =
            godotNodeName(validUtf8(trimmed(object.name).empty() ? object.className : object.name));
        return names_.claim(fmt::format("{} {}", stem, object.id));
    }

    const std::string& textureOf(std::uint32_t tile) {
        std::string& reference = textures_[tile];
        if (reference.empty())
            reference = addPortableTexture(
                scene_, {imageOfTile(map_, map_.tiles[tile], job_.scene.evaluator.images)});
        return reference;
    }

    const ExportJob& job_;
    const FlatProjection& projection_;
    const PlacedPicture& picture_;
    const TileMap& map_;
    GodotScene& scene_;
    GodotNode holder_;
    NameAllocator names_;
    /// By the tile's index.
    std::map<std::uint32_t, std::string> textures_;
};

}  // namespace

std::shared_ptr<const TileMap> sceneryOf(const std::shared_ptr<const TileMap>& map) {
    const auto isThing = [](const Sprite& sprite) { return sprite.object != nullptr; };
    if (std::ranges::none_of(
            map->layers, [&](const ArtLayer& layer) { return std::ranges::any_of(layer.sprites, isThing); }))
        return map;
    TileMap scenery = *map;
    for (ArtLayer& layer : scenery.layers) std::erase_if(layer.sprites, isThing);
    return std::make_shared<const TileMap>(std::move(scenery));
}

void addGodotTileObjects(const ExportJob& job, const FlatProjection& projection, const PlacedPicture& map,
                         const std::string& parent, GodotScene& scene) {
    TileObjectWriter writer(job, projection, map, parent, scene);
    for (const ArtLayer& layer : map.map->layers) {
        for (const Sprite& sprite : layer.sprites) {
            job.progress.reach(0);
            if (layer.visible && sprite.object)
                writer.add(sprite, layer.tint * glm::vec4(1, 1, 1, sprite.opacity));
        }
    }
}

}  // namespace ropewalk
