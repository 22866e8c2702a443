#include "evaluate/kinds/kind_evaluator.h"

namespace ropewalk {
namespace {

Bounds pictureBounds(const EvaluatedObject& self) {
    const Picture& picture = *self.object->as<Picture>();
    const auto [across, down] = self.scene.observe(
        [path = picture.path](const EvaluatedScene& now) { return now.evaluator.images.size(path); });
    const double scale =
        self.scene.observe([](const EvaluatedScene& now) { return now.scene.settings.pixelsPerMetre; });
    const Vec2 size =
        picture.width ? Vec2(*picture.width, *picture.width * down / across) : Vec2(across, down) / scale;
    Bounds box{picture.position, picture.position};
    box.add(picture.position + fromPlane(picture.plane, flipForScreen(picture.plane, size), 0));
    return box;
}

Backdrop pictureBackdrop(const EvaluatedObject& self) {
    const Picture& picture = *self.object->as<Picture>();
    return {picture.path, picture.plane, picture.position, self.bounds(), picture.opacity};
}

}  // namespace

const KindEvaluator& evaluatorFor(const Picture& /*picture*/) {
    static constexpr KindEvaluator evaluator{.bounds = pictureBounds, .backdrop = pictureBackdrop};
    return evaluator;
}

}  // namespace ropewalk
