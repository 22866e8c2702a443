#pragma once

#include "render/gl/gl_objects.h"

namespace ropewalk {

// The settings that the painters share.

/// Colour is tested a little nearer than the depth that was stored, so that surfaces in one plane cover each
/// other in the order of drawing instead of flickering.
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
