#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"

namespace ropewalk {

/// Red, green, blue and straight alpha, a byte each, from the top row down.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;

    std::size_t offsetOf(int x, int y) const { return 4 * (static_cast<std::size_t>(y) * width + x); }
    bool opaque() const;
};

/// `name` is for messages.
Image decodeImage(std::string_view bytes, const std::string& name);
/// Reads a PNG or JPEG file. Its size is checked against the limit before it is decoded.
Image readImage(const Path& path);

std::string encodePng(const Image& image);

}  // namespace ropewalk
