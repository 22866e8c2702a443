#include "assets/builtin_textures.h"
#include "assets/maps/tile_map.h"
#include "evaluate/kinds/kind_evaluator.h"

namespace ropewalk {
namespace {

PlacedPicture placedPicture(const EvaluatedObject& self) {
    const Picture& picture = *self.object->as<Picture>();
    PlacedPicture shown{.source = picture.path,
                        .plane = picture.plane,
                        .origin = picture.position,
                        .opacity = picture.opacity};
    if (namesMap(picture.path)) {
        shown.map = self.scene.observe(
            [path = picture.path](const EvaluatedScene& now) { return now.evaluator.images.map(path).map; });
        if (!shown.map) shown.source = checkerTexture;
    }
    const auto sizeOf = [path = shown.source](const EvaluatedScene& now) {
        const auto [across, down] = now.evaluator.images.size(path);
        return Vec2(across, down);
    };
    const Rect pixels = shown.map ? shown.map->extent : Rect{Vec2(0), self.scene.observe(sizeOf)};
    const double sceneScale =
        self.scene.observe([](const EvaluatedScene& now) { return now.scene.settings.pixelsPerMetre; });
    shown.pixelsPerMetre = picture.width ? pixels.size().x / *picture.width : sceneScale;
    for (const Vec2 corner : {pixels.min, pixels.max}) {
        const Vec2 metres = picture.width ? *picture.width * (corner / pixels.size().x) : corner / sceneScale;
        shown.bounds.add(picture.position +
                         fromPlane(picture.plane, flipForScreen(picture.plane, metres), 0));
    }
    return shown;
}

Bounds pictureBounds(const EvaluatedObject& self) {
    return placedPicture(self).bounds;
}

void addPictureProblems(const EvaluatedObject& self, std::vector<Problem>& problems) {
    if (!isMap(*self.object)) return;
    const auto warningsOf = [path = self.object->as<Picture>()->path](const EvaluatedScene& now) {
        const LoadedMap& loaded = now.evaluator.images.map(path);
        Warnings warnings = loaded.warnings;
        for (const std::string& image :
             loaded.map ? std::span(loaded.map->images) : std::span<const std::string>()) {
            if (warnings.empty() && !now.evaluator.images.problem(image).empty())
                warnings.push_back(now.evaluator.images.problem(image));
        }
        return warnings;
    };
    for (const std::string& warning : self.scene.observe(warningsOf)) problems.push_back({warning + "."});
}

}  // namespace

const KindEvaluator& evaluatorFor(const Picture& /*picture*/) {
    static constexpr KindEvaluator evaluator{.bounds = pictureBounds,
                                             .picture = placedPicture,
                                             .addProblems = addPictureProblems,
                                             .seriousProblems = [](const EvaluatedObject& /*self*/) {
                                                 return std::optional(std::vector<Problem>());
                                             }};
    return evaluator;
}

}  // namespace ropewalk
