#include "render/painters/grid.h"

#include <glm/matrix.hpp>

#include "render/gl/gl_objects.h"

namespace ropewalk {

void drawGrid(const Program& program, const Frame& frame, const Lighting& lighting, bool overArtwork) {
    const Camera& camera = frame.camera;
    const GridScale& scale = frame.gridScale;
    // The world's axes that span the grid.
    const int first = camera.view() == View::Side ? 2 : 0;
    const int second = camera.view() == View::Side || camera.view() == View::Front ? 1 : 2;
    constexpr std::array<Vec3, 3> axisColors{{{0.47, 0.38, 0.38}, {0.32, 0.48, 0.37}, {0.3, 0.4, 0.56}}};
    const double axisBrightness = lighting.showsGround() ? 1.4 : 1;
    const double step = camera.gridStep(scale);
    const double pixel = camera.metresPerPixel(camera.target());
    const Vec2 target = Vec2(camera.target()[first], camera.target()[second]) / step;
    const Vec2 anchor = glm::round(target / (scale.base * scale.base)) * (scale.base * scale.base);

    Vec3 origin(0);
    origin[first] = anchor.x * step;
    origin[second] = anchor.y * step;
    const glm::dmat4 clip = camera.clipFrom(origin);
    const auto column = [](glm::dvec4 full) { return Vec3(full.x, full.y, full.w); };
    const glm::dmat3 clipFromPlane(column(clip[first] * step), column(clip[second] * step), column(clip[3]));
    // An edge-on plane is invisible.
    if (glm::determinant(clipFromPlane) == 0) return;

    const double viewSize = pixel * std::max(camera.size().x, camera.size().y);
    const double reach = camera.view() == View::Perspective ? 1.6 * viewSize + 4 * std::abs(camera.target().y)
                                                            : 100 * viewSize;
    lighting.apply(program.use())
        .set("planeFromClip", glm::inverse(clipFromPlane))
        .set("target", target - anchor)
        .set("origin", -anchor)
        .set("fineOpacity",
             glm::smoothstep(Camera::leastGridPixels, 3 * Camera::leastGridPixels, step / pixel))
        .set("reach", reach / step)
        .set("base", scale.base)
        .set("firstAxisColor", axisColors[first] * axisBrightness)
        .set("secondAxisColor", axisColors[second] * axisBrightness)
        .set("gridOpacity", frame.options.grid ? 1.0 : 0.0)
        .set("overArtwork", overArtwork ? 1.0 : 0.0)
        .set("background", palette::background.faded(overArtwork ? 0 : 1))
        .set("groundColor", palette::ground.faded(lighting.showsGround() && !overArtwork ? 1 : 0))
        .set("cell", Vec2(step, -camera.target().y));
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace ropewalk
