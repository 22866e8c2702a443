#include "render/painters/grid.h"

#include <glm/matrix.hpp>

#include "render/gl/gl_objects.h"

namespace ropewalk {

void drawGrid(const Program& program, const Camera& camera, const GridScale& scale) {
    const Plane plane = camera.workPlane();
    const double step = camera.gridStep(scale);
    const double pixel = camera.metresPerPixel(camera.target());
    const Vec2 target = toPlane(plane, camera.target()) / step;
    const Vec2 anchor = glm::round(target / (scale.base * scale.base)) * (scale.base * scale.base);

    const glm::dmat4 clip = camera.clipFrom(fromPlane(plane, anchor * step, 0));
    const auto column = [](glm::dvec4 full) { return Vec3(full.x, full.y, full.w); };
    const glm::dmat3 clipFromPlane(column(clip[0] * step), column(clip[plane == Plane::XZ ? 2 : 1] * step),
                                   column(clip[3]));
    // An edge-on plane is invisible.
    if (glm::determinant(clipFromPlane) == 0) return;

    const double viewSize = pixel * std::max(camera.size().x, camera.size().y);
    const double reach = camera.view() == View::Perspective ? 1.6 * viewSize + 4 * std::abs(camera.target().y)
                                                            : 100 * viewSize;
    program.use()
        .set("planeFromClip", glm::inverse(clipFromPlane))
        .set("target", target - anchor)
        .set("origin", -anchor)
        .set("fineOpacity",
             glm::smoothstep(Camera::leastGridPixels, 3 * Camera::leastGridPixels, step / pixel))
        .set("reach", reach / step)
        .set("base", scale.base)
        .set("secondAxisColor", plane == Plane::XZ ? Vec3(0.3, 0.4, 0.56) : Vec3(0.32, 0.48, 0.37));
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace ropewalk
