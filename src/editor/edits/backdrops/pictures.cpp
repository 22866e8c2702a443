#include "editor/edits/backdrops/pictures.h"

#include "assets/maps/map_rasterizer.h"
#include "base/limits.h"
#include "base/text.h"
#include "editor/edits/edits.h"
#include "geometry/rounding.h"
#include "scene/file/json_writer.h"

namespace ropewalk {

void addPicture(Workspace& workspace, const Path& path) {
    Picture picture{absolutePath(path).normal().string(), workspace.camera.workPlane()};
    workspace.evaluator.images.refresh();
    if (const std::string problem = workspace.evaluator.images.problem(picture.path); !problem.empty())
        throw Error("{}", problem);
    Scene scene = workspace.scene();
    const bool first = scene.objects.empty();
    if (first) {
        picture.plane = Plane::XY;
        scene.settings.ground = false;
    }
    if (std::ranges::any_of(scene.objects, &Object::as<Picture>)) {
        const Vec3 centre =
            workspace.evaluate(std::make_shared<const Object>(Object{picture})).bounds().centre();
        const Vec3 corner =
            Units{true, scene.settings.pixelsPerMetre}.rounded(workspace.camera.target() - centre, 1);
        picture.position =
            fromPlane(picture.plane,
                      toPlane(picture.plane, glm::clamp(corner, -limits::coordinate, limits::coordinate)), 0);
    }
    const ObjectId id = addToCurrentGroup(scene, workspace.document, {picture, 0, validUtf8(path.stem())});
    workspace.document.apply("Add Picture", std::move(scene), Selection::of(id));
    if (!first) return;
    workspace.camera.setView(View::Front);
    workspace.showPixels = true;
}

ObjectPtr firstMap(Workspace& workspace) {
    const std::vector<ObjectPtr> maps = workspace.evaluated().maps();
    return maps.empty() ? nullptr : maps[0];
}

ObjectPtr mapInFocus(Workspace& workspace) {
    const ObjectPtr selected = workspace.selectedObject();
    return selected && isMap(*selected) ? selected : firstMap(workspace);
}

CachedImage pixelsOf(const EvaluatedObject& picture) {
    ImageCache& images = picture.scene.evaluator.images;
    const PlacedPicture shown = *picture.picture();
    if (!shown.map) {
        const std::string& source = picture.object->as<Picture>()->path;
        const std::string problem = namesMap(source) ? images.problem(source) : images.get(source).problem;
        if (!problem.empty()) throw Error("{}", problem);
        return images.get(source);
    }
    constexpr std::size_t mostPixels = 64'000'000;
    const Vec2 size = shown.map->extent.size();
    if (size.x * size.y > mostPixels)
        throw Error("the map has more than {}, too many to trace; use Colliders from Tiles",
                    counted(mostPixels, "pixel"));
    const auto image =
        std::make_shared<const Image>(MapRasterizer(shown.map).draw(firstPixelOf(shown), size, 0, images));
    return {image, image->opaque()};
}

Vec2 firstPixelOf(const PlacedPicture& picture) {
    return picture.map ? picture.map->extent.min : Vec2(0);
}

std::optional<Color> colorAt(const EvaluatedObject& picture, glm::ivec2 pixel) {
    const PlacedPicture shown = *picture.picture();
    const std::shared_ptr<const Image> image =
        shown.map ? std::make_shared<const Image>(MapRasterizer(shown.map).draw(
                        firstPixelOf(shown) + Vec2(pixel), {1, 1}, 0, picture.scene.evaluator.images))
                  : pixelsOf(picture).image;
    if (shown.map) pixel = {0, 0};
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= image->width || pixel.y >= image->height) return {};
    const std::uint8_t* bytes = &image->pixels[image->offsetOf(pixel.x, pixel.y)];
    return bytes[3] >= 128 ? std::optional(Color{bytes[0], bytes[1], bytes[2]}) : std::nullopt;
}

Polygon polygonOn(const PlacedPicture& picture, Rings rings) {
    for (Ring& ring : rings) {
        for (Vec2& point : ring) {
            const Vec3 fromOrigin =
                fromPlane(picture.plane, flipForScreen(picture.plane, point / picture.pixelsPerMetre), 0);
            point = toPlane(picture.plane, decimalSum(picture.origin, fromOrigin));
        }
    }
    return {std::move(rings), picture.plane, offsetIn(picture.plane, picture.origin)};
}

Rings outlineInPixels(const PlacedPicture& picture, const Area& area) {
    Rings rings = *area.rings;
    for (Ring& ring : rings) {
        for (Vec2& point : ring) point = picture.pixelAt(area.toWorld(point));
    }
    return rings;
}

}  // namespace ropewalk
