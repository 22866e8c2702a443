#include "assets/image.h"

#include <algorithm>
#include <array>
#include <memory>

#include <stb_image.h>
#include <stb_image_write.h>

#include "assets/exif.h"
#include "base/error.h"
#include "base/limits.h"

namespace ropewalk {
namespace {

/// How far into a file its EXIF data is looked for. That is one of the first segments, of up to 64 KB each.
constexpr std::size_t exifReach = 1U << 17U;

/// A scene names its images, so opening one must not wait on a pipe or read a device.
void requireOrdinaryFile(const Path& path) {
    if (pathKind(path) == PathKind::DeviceOrPipe)
        throw Error("{}: is a device or pipe, not an image", path.string());
}

/// The decoder knows other formats, which engines do not all take and which it checks less well.
void requirePngOrJpeg(std::string_view start, const std::string& name) {
    if (!start.starts_with("\x89PNG") && !start.starts_with("\xFF\xD8"))
        throw Error("{}: {}", name, start.empty() ? "the file is empty" : "is not a PNG or JPEG image");
}

void requireSidesWithinLimit(int width, int height, const std::string& name) {
    if (std::max(width, height) > limits::imageSide)
        throw Error("{}: is {}×{} pixels; the limit is {} a side", name, width, height, limits::imageSide);
}

Error damagedImage(const std::string& name) {
    return Error("{}: the image is damaged, cut short, or over {} pixels a side", name, limits::imageSide);
}

int readFrom(void* file, char* bytes, int size) {
    return static_cast<int>(static_cast<InputFile*>(file)->read({bytes, static_cast<std::size_t>(size)}));
}

/// They let stb read an `InputFile`.
const stbi_io_callbacks fileCallbacks{
    readFrom,
    [](void* file, int size) { readFrom(file, std::string(static_cast<std::size_t>(size), 0).data(), size); },
    [](void* file) { return static_cast<InputFile*>(file)->shareRead() >= 1 ? 1 : 0; }};

}  // namespace

bool Image::opaque() const {
    for (std::size_t alpha = 3; alpha < pixels.size(); alpha += 4) {
        if (pixels[alpha] != 255) return false;
    }
    return true;
}

Image readImage(const Path& path, ExifTurn turn) {
    requireOrdinaryFile(path);
    const std::string bytes = readFile(path);
    return upright(
        decodeImage(bytes, path.string()),
        turn == ExifTurn::Heed ? exifOrientation(std::string_view(bytes).substr(0, exifReach)) : 1);
}

std::pair<int, int> readImageSize(const Path& path) {
    requireOrdinaryFile(path);
    InputFile file(path);
    file.requireWithinLimit();
    std::string start(std::min(exifReach, file.size()), '\0');
    start.resize(file.read(start));
    requirePngOrJpeg(start, file.name());
    int width = 0;
    int height = 0;
    InputFile again(path);
    if (stbi_info_from_callbacks(&fileCallbacks, &again, &width, &height, nullptr) == 0)
        throw damagedImage(file.name());
    requireSidesWithinLimit(width, height, file.name());
    return swapsSides(exifOrientation(start)) ? std::pair(height, width) : std::pair(width, height);
}

Image decodeImage(std::string_view bytes, const std::string& name) {
    requirePngOrJpeg(bytes, name);
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int size = static_cast<int>(bytes.size());
    Image image;
    if (stbi_info_from_memory(data, size, &image.width, &image.height, nullptr) != 0)
        requireSidesWithinLimit(image.width, image.height, name);
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, size, &image.width, &image.height, nullptr, 4), stbi_image_free);
    if (!pixels) throw damagedImage(name);
    image.pixels.assign(pixels.get(), pixels.get() + image.offsetOf(0, image.height));
    return image;
}

Image halved(const Image& image) {
    Image half{image.width / 2, image.height / 2};
    half.pixels.resize(half.offsetOf(0, half.height));
    for (int y = 0; y < half.height; ++y) {
        const std::uint8_t* upper = &image.pixels[image.offsetOf(0, 2 * y)];
        const std::uint8_t* lower = &image.pixels[image.offsetOf(0, 2 * y + 1)];
        std::uint8_t* out = &half.pixels[half.offsetOf(0, y)];
        for (std::size_t i = 0; i < half.offsetOf(0, 1); ++i) {
            const std::size_t left = 2 * i - i % 4;
            out[i] = static_cast<std::uint8_t>(
                (upper[left] + upper[left + 4] + lower[left] + lower[left + 4] + 2) / 4);
        }
    }
    return half;
}

std::string encodePng(const Image& image) {
    std::string bytes;
    const auto append = [](void* context, void* data, int size) {
        static_cast<std::string*>(context)->append(static_cast<const char*>(data),
                                                   static_cast<std::size_t>(size));
    };
    if (stbi_write_png_to_func(append, &bytes, image.width, image.height, 4, image.pixels.data(), 0) == 0) {
        throw Error("there is not enough memory for a picture of {}×{} pixels", image.width, image.height);
    }
    return bytes;
}

bool isFromOurEncoder(std::string_view png) {
    using namespace std::string_view_literals;
    // The header chunk says 8-bit RGBA. One data chunk follows, with stb's zlib header, and then the end
    // chunk.
    constexpr std::size_t framing = 57;
    if (png.size() < framing || png.substr(24, 5) != "\x08\x06\0\0\0"sv ||
        png.substr(37, 6) != "IDAT\x78\x5e")
        return false;
    std::size_t dataLength = 0;
    for (const char byte : png.substr(33, 4))
        dataLength = dataLength * 256 + static_cast<unsigned char>(byte);
    return png.size() == framing + dataLength;
}

}  // namespace ropewalk
