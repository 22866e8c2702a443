#include "render/painters/scene_painter.h"

namespace ropewalk {

void ScenePainter::prepare(const Frame& frame) {
    surfaces_.beginFrame();
    lighting_.prepare(frame);
    models_.prepare(frame);
    polygons_.prepare(frame);
    ropes_.prepare(frame, models_.hasOpaque());
    probes_.markers.clear();
    for (const ObjectPtr& object : frame.objects) {
        const std::optional<Vec3> marker = frame.scene[object].marker();
        if (!marker) continue;
        const Color color = frame.selected.contains(object->id) ? palette::selection : colorOf(*object);
        probes_.markers.push_back(
            {*marker, color, Overlay::Shape::Target, object->id == frame.hovered ? 8.5F : 7.0F});
    }
}

void ScenePainter::drawShadowMap(const Frame& frame) {
    lighting_.drawShadowMap([&] {
        models_.drawCasters();
        polygons_.drawCasters();
        ropes_.drawCasters(frame);
    });
}

void ScenePainter::draw(const Frame& frame) {
    glEnable(GL_DEPTH_CLAMP);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_FALSE);
    glEnable(GL_DEPTH_TEST);
    models_.draw(frame, /*opaque=*/true);
    if (models_.hasOpaque()) {
        marks_.drawHidden(true);
        polygons_.drawFlatOutlines(frame);
        ropes_.drawAllLines(frame);
        marks_.drawHidden(false);
    }
    // The user's own objects go over a model that can be seen through, and keep their colours.
    models_.draw(frame, /*opaque=*/false);
    // What is translucent writes no depth, so it comes after what may hide it.
    polygons_.drawPrisms(frame);
    polygons_.drawFlat(frame);
    ropes_.drawMeshes(frame);
    // In a flat view without a model, a line is not hidden by the ropes that it crosses.
    if (frame.camera.view() != View::Perspective && !models_.hasOpaque()) glDisable(GL_DEPTH_TEST);
    ropes_.drawCentreLines(frame, /*highlighted=*/false);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_POLYGON_OFFSET_FILL);
    ropes_.drawCentreLines(frame, /*highlighted=*/true);
    marks_.draw(probes_, frame.camera);
}

}  // namespace ropewalk
