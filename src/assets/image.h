#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/platform/platform.h"

namespace ropewalk {

/// 8-bit RGBA with straight alpha, from the top row down.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;

    std::size_t offsetOf(int x, int y) const { return 4 * (static_cast<std::size_t>(y) * width + x); }
    bool opaque() const;
};

/// `name` appears in error messages.
Image decodeImage(std::string_view bytes, const std::string& name);
/// Whether a photo is turned as its camera recorded. A model's texture must not be.
enum class ExifTurn { Heed, Ignore };

/// Reads a PNG or JPEG file. Its size is checked against the limit before it is decoded.
Image readImage(const Path& path, ExifTurn turn = ExifTurn::Heed);
/// Reads width and height from the header. Fails like `readImage`, except on bad pixel data.
std::pair<int, int> readImageSize(const Path& path);

/// Averages each square of four pixels. An odd last row or column is dropped.
Image halved(const Image& image);
std::string encodePng(const Image& image);
/// Whether a PNG has the layout that `encodePng` writes. Saving it from a paint program changes that.
bool isFromOurEncoder(std::string_view png);

}  // namespace ropewalk
