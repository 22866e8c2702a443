#include "images/image.h"

#include <algorithm>
#include <filesystem>
#include <memory>

#include <stb_image.h>
#include <stb_image_write.h>

#include "base/error.h"
#include "base/limits.h"

namespace ropewalk {

bool Image::opaque() const {
    for (std::size_t alpha = 3; alpha < pixels.size(); alpha += 4) {
        if (pixels[alpha] != 255) return false;
    }
    return true;
}

Image readImage(const Path& path) {
    // A scene names its images, so opening one must not wait on a pipe or read a device.
    std::error_code ignored;
    if (std::filesystem::is_other(path, ignored))
        throw Error("{}: is a device or pipe, not an image", path.string());
    return decodeImage(readFile(path), path.string());
}

Image decodeImage(std::string_view bytes, const std::string& name) {
    // The decoder knows other formats, which engines do not all take and which it checks less well.
    if (!bytes.starts_with("\x89PNG") && !bytes.starts_with("\xFF\xD8")) {
        throw Error("{}: {}", name, bytes.empty() ? "the file is empty" : "is not a PNG or JPEG image");
    }
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int size = static_cast<int>(bytes.size());
    Image image;
    if (stbi_info_from_memory(data, size, &image.width, &image.height, nullptr) != 0 &&
        std::max(image.width, image.height) > limits::imageSide) {
        throw Error("{}: is {}×{} pixels; the limit is {} a side", name, image.width, image.height,
                    limits::imageSide);
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, size, &image.width, &image.height, nullptr, 4), stbi_image_free);
    if (!pixels) {
        throw Error("{}: the image is damaged, cut short, or over {} pixels a side", name, limits::imageSide);
    }
    image.pixels.assign(pixels.get(), pixels.get() + image.offsetOf(0, image.height));
    return image;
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

}  // namespace ropewalk
