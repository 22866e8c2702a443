#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/platform/files.h"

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
/// Its width and height from its header, with the same errors but for those in its pixels.
std::pair<int, int> readImageSize(const Path& path);

std::string encodePng(const Image& image);
/// Whether a file has the layout that `encodePng` gives. A paint program that saves it again gives another.
bool isFromOurEncoder(std::string_view png);

}  // namespace ropewalk
