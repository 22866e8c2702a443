#include "render/gl/render_target.h"

#include "base/error.h"

namespace ropewalk {

void RenderTarget::begin(int width, int height) {
    if (width != width_ || height != height_) {
        width_ = width;
        height_ = height;
        allocate();
    }
    glBindFramebuffer(GL_FRAMEBUFFER, sampled_.name());
}

void RenderTarget::allocate() {
    // OpenGL 3.3 promises four samples.
    glBindFramebuffer(GL_FRAMEBUFFER, sampled_.name());
    glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, color_.name());
    glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, 4, GL_RGBA8, width_, height_, GL_TRUE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D_MULTISAMPLE, color_.name(), 0);
    glBindRenderbuffer(GL_RENDERBUFFER, depthStencil_.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, 4, GL_DEPTH24_STENCIL8, width_, height_);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                              depthStencil_.name());
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error("the graphics driver cannot draw a picture of {}×{} pixels", std::exchange(width_, 0),
                    height_);
    }
}

void RenderTarget::resolve(GLuint framebuffer, glm::ivec2 corner) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(corner.x, corner.y, width_, height_);
    glDisable(GL_BLEND);
    resolve_.use().set("corner", Vec2(corner));
    glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, color_.name());
    glBindVertexArray(noVertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

Image RenderTarget::read() const {
    Image image{width_, height_};
    image.pixels.resize(image.offsetOf(0, height_));
    const GlObject<GlKind::Framebuffer> plain;
    const GlObject<GlKind::Renderbuffer> pixels;
    glBindFramebuffer(GL_FRAMEBUFFER, plain.name());
    glBindRenderbuffer(GL_RENDERBUFFER, pixels.name());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width_, height_);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels.name());
    resolve(plain.name(), {0, 0});
    glReadPixels(0, 0, width_, height_, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    const auto row = [&](int y) { return image.pixels.data() + image.offsetOf(0, y); };
    for (int y = 0; y < height_ / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(height_ - 1 - y));
    return image;
}

}  // namespace ropewalk
