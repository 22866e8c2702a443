#pragma once

#include "assets/image.h"
#include "render/gl/gl_objects.h"

namespace ropewalk {

/// A repeating, mipmapped texture with premultiplied alpha. A large image is uploaded in strips, so that the
/// work can be spread over frames.
class Texture {
public:
    /// Uploads the first strip, which is the whole of an image of up to 2,048² pixels.
    explicit Texture(const Image& image);

    /// It must not be sampled before this is true.
    bool complete() const { return rowsLeft_ == 0; }
    /// Uploads the next strip. Pass the same image each time.
    void uploadStrip(const Image& image);
    unsigned name() const { return texture_.name(); }
    void bind() const { glBindTexture(GL_TEXTURE_2D, texture_.name()); }

private:
    GlObject<GlKind::Texture> texture_;
    int rowsLeft_;
    /// The mipmap levels up to this one are made from each strip. OpenGL makes the smaller ones at the end.
    int lastStripLevel_;
};

}  // namespace ropewalk
