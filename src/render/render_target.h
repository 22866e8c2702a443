#pragma once

#include "render/gl_objects.h"

namespace ropewalk {

/// A multisampled picture with depth and stencil, and the plain texture that it resolves to.
class RenderTarget {
public:
    /// Directs drawing here.
    void begin(int width, int height);
    /// Resolves the samples, and directs drawing back to the window.
    void end();

    GLuint texture() const { return texture_.name(); }
    Image read() const;

private:
    void allocate();

    int width_ = 0;
    int height_ = 0;
    GlObject<GlKind::Framebuffer> sampled_;
    GlObject<GlKind::Renderbuffer> color_;
    GlObject<GlKind::Renderbuffer> depthStencil_;
    GlObject<GlKind::Framebuffer> resolved_;
    GlObject<GlKind::Texture> texture_;
};

}  // namespace ropewalk
