#include "render/gl/texture.h"

namespace ropewalk {
namespace {

constexpr std::size_t mostPixelsAtOnce = std::size_t{2048} * 2048;
/// A strip has 2⁸ rows, so it can be halved eight times without its neighbours.
constexpr int stripHalvings = 8;

Image premultipliedRows(const Image& image, int top, int count) {
    const std::uint8_t* first = &image.pixels[image.offsetOf(0, top)];
    Image rows{image.width, count, {first, first + image.offsetOf(0, count)}};
    for (std::size_t pixel = 0; pixel < rows.pixels.size(); pixel += 4) {
        const int alpha = rows.pixels[pixel + 3];
        for (std::size_t i = pixel; i < pixel + 3 && alpha != 255; ++i)
            rows.pixels[i] = static_cast<std::uint8_t>((rows.pixels[i] * alpha + 127) / 255);
    }
    return rows;
}

}  // namespace

Texture::Texture(const Image& image)
    : rowsLeft_(image.height),
      lastStripLevel_(image.pixels.size() / 4 > mostPixelsAtOnce ? stripHalvings : 0) {
    bind();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    // Ribbons are mostly seen at a slant, where plain mipmaps blur too soon.
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -0.5F);
    for (int level = 0; level <= lastStripLevel_; ++level) {
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, image.width >> level, image.height >> level, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, nullptr);
    }
    uploadStrip(image);
}

void Texture::uploadStrip(const Image& image) {
    const int top = image.height - rowsLeft_;
    const int count = lastStripLevel_ == 0 ? rowsLeft_ : std::min(rowsLeft_, 1 << lastStripLevel_);
    bind();
    Image strip = premultipliedRows(image, top, count);
    for (int level = 0; level <= lastStripLevel_ && strip.height > 0; ++level) {
        glTexSubImage2D(GL_TEXTURE_2D, level, 0, top >> level, strip.width, strip.height, GL_RGBA,
                        GL_UNSIGNED_BYTE, strip.pixels.data());
        if (level < lastStripLevel_) strip = halved(strip);
    }
    rowsLeft_ -= count;
    if (!complete()) return;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, lastStripLevel_);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, 0);
}

}  // namespace ropewalk
