#include "assets/exif.h"

#include <algorithm>

namespace ropewalk {
namespace {

/// An unsigned number of `size` bytes, or 0 past the end.
std::size_t numberAt(std::string_view bytes, std::size_t offset, std::size_t size, bool bigEndian) {
    std::size_t number = 0;
    for (std::size_t i = 0; i < size && offset + size <= bytes.size(); ++i)
        number = number * 256 + static_cast<unsigned char>(bytes[offset + (bigEndian ? i : size - 1 - i)]);
    return number;
}

/// The orientation is a tag in the first directory of a TIFF structure, whose entries take 12 bytes each.
int orientationInTiff(std::string_view tiff) {
    constexpr std::size_t orientationTag = 0x112;
    const bool bigEndian = tiff.starts_with("MM");
    const std::size_t directory = numberAt(tiff, 4, 4, bigEndian);
    for (std::size_t i = 0; i < numberAt(tiff, directory, 2, bigEndian); ++i) {
        const std::size_t entry = directory + 2 + 12 * i;
        const std::size_t value = numberAt(tiff, entry + 8, 2, bigEndian);
        if (numberAt(tiff, entry, 2, bigEndian) == orientationTag && value >= 1 && value <= 8)
            return static_cast<int>(value);
    }
    return 1;
}

}  // namespace

int exifOrientation(std::string_view file) {
    using namespace std::string_view_literals;
    // Each chunk of a PNG has a length, a type and a checksum.
    for (std::size_t at = 8; file.starts_with("\x89PNG") && at + 8 < file.size();
         at += 12 + numberAt(file, at, 4, true)) {
        if (file.substr(at + 4, 4) == "eXIf")
            return orientationInTiff(file.substr(at + 8, numberAt(file, at, 4, true)));
    }
    if (!file.starts_with("\xFF\xD8")) return 1;
    // Each segment has a marker and a length. The pixels follow the marker FF DA.
    for (std::size_t at = 2; at + 10 < file.size() && file[at] == '\xFF' && file[at + 1] != '\xDA';
         at += 2 + numberAt(file, at + 2, 2, true)) {
        if (file[at + 1] == '\xE1' && file.substr(at + 4, 6) == "Exif\0\0"sv)
            return orientationInTiff(file.substr(at + 10, numberAt(file, at + 2, 2, true)));
    }
    return 1;
}

Image upright(Image stored, int orientation) {
    if (orientation == 1) return stored;
    const bool swapped = swapsSides(orientation);
    const bool fromRight = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool fromBottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Image shown{swapped ? stored.height : stored.width, swapped ? stored.width : stored.height};
    shown.pixels.resize(stored.pixels.size());
    for (int y = 0; y < stored.height; ++y) {
        for (int x = 0; x < stored.width; ++x) {
            const int across = fromRight ? stored.width - 1 - x : x;
            const int down = fromBottom ? stored.height - 1 - y : y;
            std::copy_n(&stored.pixels[stored.offsetOf(x, y)], 4,
                        &shown.pixels[shown.offsetOf(swapped ? down : across, swapped ? across : down)]);
        }
    }
    return shown;
}

}  // namespace ropewalk
