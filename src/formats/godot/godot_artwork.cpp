#include "formats/godot/godot_artwork.h"

#include <fmt/format.h>

#include "assets/maps/map_rasterizer.h"
#include "base/text.h"
#include "formats/godot/godot_text.h"
#include "formats/godot/godot_textures.h"
#include "formats/godot/godot_tile_objects.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

/// Every graphics card takes a texture of this size, and Godot skips the pages that are off screen.
constexpr int pageSide = 1024;
/// Of all the artwork together. A game holds these at four bytes each.
constexpr std::size_t mostPixels = 64'000'000;

Image partOf(const Image& image, glm::ivec2 corner, glm::ivec2 size) {
    Image part{size.x, size.y};
    part.pixels.reserve(part.offsetOf(0, size.y));
    for (int y = corner.y; y < corner.y + size.y; ++y) {
        const auto row = std::span(image.pixels).subspan(image.offsetOf(corner.x, y), part.offsetOf(0, 1));
        part.pixels.insert(part.pixels.end(), row.begin(), row.end());
    }
    return part;
}

bool isClear(const Image& image) {
    for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += 4) {
        if (image.pixels[alpha] != 0) return false;
    }
    return true;
}

/// `extent` is in the picture's own pixels, as the pages' positions are.
void addPages(const ExportJob& job, const PlacedPicture& picture, const Rect& extent,
              const std::string& parent, GodotScene& scene) {
    std::optional<MapRasterizer> map;
    if (picture.map) map.emplace(sceneryOf(picture.map));
    const glm::ivec2 size = glm::ceil(extent.size());
    for (int top = 0, number = 0; top < size.y; top += pageSide) {
        for (int left = 0; left < size.x; left += pageSide) {
            job.progress.reach(0);
            const glm::ivec2 corner(left, top);
            const glm::ivec2 pageSize = glm::min(size - corner, pageSide);
            const Vec2 position = extent.min + Vec2(corner);
            const Image page = map ? map->draw(position, pageSize, 0, job.scene.evaluator.images)
                                   : partOf(*job.image(picture.source).image, corner, pageSize);
            if (isClear(page)) continue;
            scene.add({.name = fmt::format("Page{}", ++number),
                       .type = "Sprite2D",
                       .parent = parent,
                       .position = inSinglePrecision(position),
                       .settings = fmt::format("texture = {}\ncentered = false\n",
                                               addPortableTexture(scene, {page}))});
        }
    }
}

}  // namespace

void addGodotArtwork(const ExportJob& job, const FlatProjection& projection, const GodotPaths& paths,
                     GodotScene& scene) {
    double pixels = 0;
    for (const ObjectPtr& object : job.scene.scene.objects) {
        const std::optional<PlacedPicture> picture = job.scene[object].picture();
        if (!picture || !job.scene.scene.isVisible(*object)) continue;
        const Vec2 size =
            glm::round(toPlane(picture->plane, picture->bounds.size()) * picture->pixelsPerMetre);
        const std::string problem = job.scene.evaluator.images.problem(object->as<Picture>()->path);
        if (picture->plane != projection.plane()) {
            job.warn(*object, "is seen edge-on, and is left out");
        } else if (!picture->map && !problem.empty()) {
            job.warn(*object, "is left out: " + problem);
        } else if (pixels + size.x * size.y > mostPixels) {
            job.warn(*object, fmt::format("is left out: the artwork would have more than {}",
                                          counted(mostPixels, "pixel")));
        } else {
            pixels += size.x * size.y;
            // Its pixels stay sharp, as in the editor, and it lies under everything else.
            const GodotNode node{
                .name = paths.nameOf(*object),
                .type = "Node2D",
                .position = inSinglePrecision(projection.pixel(picture->origin)),
                .settings =
                    fmt::format("scale = {}\nz_index = -1\ntexture_filter = 1\n",
                                godotVector(Vec2(projection.pixelsPerMetre() / picture->pixelsPerMetre)))};
            scene.add(node);
            addPages(job, *picture, picture->map ? picture->map->extent : Rect{Vec2(0), size}, node.path(),
                     scene);
            if (picture->map) addGodotTileObjects(job, projection, *picture, node.path(), scene);
        }
    }
}

bool isBlockout(const Scene& scene) {
    return std::ranges::none_of(scene.objects, &Object::as<Picture>);
}

void addGodotFill(const FlatProjection& projection, const EvaluatedObject& solid, const GodotNode& body,
                  GodotScene& scene) {
    const Fill& fill = solid.fill();
    if (fill.triangles.empty() || !solid.scene.scene.isVisible(*solid.object)) return;
    scene.add({.name = "Fill",
               .type = "Polygon2D",
               .parent = body.path(),
               .settings = fmt::format("z_index = -1\ncolor = {}\npolygon = {}\npolygons = {}\n",
                                       godotColor(colorOf(*solid.object)),
                                       scene.pointArray(projection.pixels(fill.points), body.position),
                                       scene.triangleList(fill.triangles))});
}

}  // namespace ropewalk
