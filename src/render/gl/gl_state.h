#pragma once

#include "render/gl/gl_objects.h"

namespace ropewalk {

// The settings that the painters share.

/// Biases the colour pass slightly nearer than the stored depth, so that coplanar surfaces cover each other
/// in draw order instead of z-fighting.
inline void biasDepth(float towardsEye) {
    glPolygonOffset(-0.25F * towardsEye, -24 * towardsEye);
}

/// The colour of vertices whose buffer has none.
inline void setVertexColor(Color color) {
    const glm::vec4 floats = toFloats(color);
    glVertexAttrib4f(static_cast<GLuint>(Attribute::Color), floats.x, floats.y, floats.z, floats.w);
}

inline void writeColor(bool enabled) {
    const GLboolean mask = enabled ? GL_TRUE : GL_FALSE;
    glColorMask(mask, mask, mask, mask);
}

/// Lines are flat on the screen, so they are lifted towards the eye to clear the surface that they lie on.
inline glm::dmat4 liftedForLines(glm::dmat4 clipFromLocal, const Camera& camera) {
    clipFromLocal[3][2] -= (camera.view() == View::Perspective ? 0.2 : 0.05) / camera.size().y;
    return clipFromLocal;
}

/// Whether floats that are measured from `origin` are still exact to a thousandth of a pixel near the view.
inline bool isNearView(Vec3 origin, const Camera& camera) {
    return glm::distance(origin, camera.target()) < 1e4 * camera.metresPerPixel(camera.target());
}

}  // namespace ropewalk
