#pragma once

#include "render/gl/gl_objects.h"

namespace ropewalk {

/// A multisampled framebuffer with depth and stencil.
class RenderTarget {
public:
    /// Binds it for drawing.
    void begin(int width, int height);
    /// Puts the picture into the window's framebuffer, with its bottom left corner at this pixel.
    void show(glm::ivec2 corner) const { resolve(0, corner); }
    Image read() const;

private:
    void allocate();
    void resolve(GLuint framebuffer, glm::ivec2 corner) const;

    int width_ = 0;
    int height_ = 0;
    GlObject<GlKind::Framebuffer> sampled_;
    GlObject<GlKind::Texture> color_;
    GlObject<GlKind::Renderbuffer> depthStencil_;
    /// A blit would need a framebuffer of the same format, and Mesa compiles a shader for it on every start.
    Program resolve_{"screen.vert", "resolve.frag"};
    GlObject<GlKind::VertexArray> noVertices_;
};

}  // namespace ropewalk
