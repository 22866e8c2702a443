#pragma once

#include "render/gl/gl_objects.h"

namespace ropewalk {

// The settings that the painters share.

/// Biases the colour pass slightly nearer than the stored depth, so that coplanar surfaces cover each other
/// in draw order instead of z-fighting.
inline void biasDepth(float towardsEye) {
    glPolygonOffset(-0.25F * towardsEye, -24 * towardsEye);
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

}  // namespace ropewalk
