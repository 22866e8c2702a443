#include "editor/edits/moving/rescaling.h"

#include "editor/edits/rope_edits.h"
#include "geometry/rounding.h"
#include "scene/points/curves.h"
#include "scene/points/points.h"

namespace ropewalk {
namespace {

/// Multiplies each kind's lengths, other than its points.
struct LengthScaler {
    double factor;

    double scaled(double length) const { return roundedToDigits(length * factor, 14); }
    Vec3 scaled(Vec3 point) const { return {scaled(point.x), scaled(point.y), scaled(point.z)}; }

    void operator()(Polygon& polygon) const {
        if (const BoxShape* box = polygon.box())
            polygon.setBox({box->centre, tidied(box->size * factor), box->angle});
        // In a 2D level the height is not seen, and is left at its default.
        if (polygon.plane == Plane::XZ) polygon.height = scaled(polygon.height);
        polygon.tolerance = scaled(polygon.tolerance);
    }
    void operator()(Rope& rope) const {
        rope.path.focal = scaled(rope.path.focal);
        rope.ball.radius = scaled(rope.ball.radius);
        rope.ball.bodyHeight = scaled(rope.ball.bodyHeight);
        rope.stroke.width = scaled(rope.stroke.width);
        if (rope.stroke.bendRadius) rope.stroke.bendRadius = scaled(*rope.stroke.bendRadius);
        if (!rope.texture.empty())
            rope.stroke.uvScale.y = roundedToDigits(rope.stroke.uvScale.y / factor, 14);
        rope.path.tolerance = scaled(rope.path.tolerance);
        scaleProps(rope, factor);
        if (rope.drape) rope.lift = scaled(rope.lift);
    }
    void operator()(Picture& picture) const {
        if (picture.width) picture.width = scaled(*picture.width);
    }
    void operator()(Model& model) const { model.scale = scaled(model.scale); }
    void operator()(Probe& /*probe*/) const {}
    void operator()(Group& /*group*/) const {}
};

}  // namespace

Scene withSamePixels(Scene scene, double pixelsPerMetre) {
    const LengthScaler scaler{scene.settings.pixelsPerMetre / pixelsPerMetre};
    scene.settings.pixelsPerMetre = pixelsPerMetre;
    scene.settings.gravity = scaler.scaled(scene.settings.gravity);
    scene.settings.wind = scaler.scaled(scene.settings.wind);
    for (std::size_t index = 0; index < scene.objects.size(); ++index) {
        const ObjectPtr original = scene.objects[index];
        Object object = *original;
        movePoints(object.shape, {}, [&](Vec3 point) { return scaler.scaled(point); });
        transformHandles(object.shape, {}, glm::dmat3(scaler.factor));
        std::visit(scaler, object.shape);
        // Moving a rope's points drops its pose.
        if (const Rope* rope = original->as<Rope>()) {
            for (const Vec3 node : rope->path.nodes)
                std::get<Rope>(object.shape).path.nodes.push_back(scaler.scaled(node));
        }
        scene.objects.set(index, std::make_shared<const Object>(std::move(object)));
    }
    return scene;
}

}  // namespace ropewalk
