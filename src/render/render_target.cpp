#include "render/render_target.h"

#include <algorithm>
#include <utility>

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
    glBindTexture(GL_TEXTURE_2D, texture_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width_, height_, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, resolved_.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);

    glBindFramebuffer(GL_FRAMEBUFFER, sampled_.name());
    const auto attach = [&](GLuint buffer, GLenum format, GLenum attachment) {
        // OpenGL 3.3 promises four samples.
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, 4, format, width_, height_);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    };
    attach(color_.name(), GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depthStencil_.name(), GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error("the graphics driver cannot draw a picture of {}×{} pixels", std::exchange(width_, 0),
                    height_);
    }
}

void RenderTarget::end() {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_.name());
    glBlitFramebuffer(0, 0, width_, height_, 0, 0, width_, height_, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

Image RenderTarget::read() const {
    Image image{width_, height_};
    image.pixels.resize(image.offsetOf(0, height_));
    glBindTexture(GL_TEXTURE_2D, texture_.name());
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    const auto row = [&](int y) { return image.pixels.data() + image.offsetOf(0, y); };
    for (int y = 0; y < height_ / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(height_ - 1 - y));
    return image;
}

}  // namespace ropewalk
