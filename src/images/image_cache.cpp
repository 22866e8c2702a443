#include "images/image_cache.h"

#include <filesystem>
#include <vector>

#include "base/embedded.h"
#include "base/error.h"
#include "base/text.h"
#include "images/builtin_textures.h"

namespace ropewalk {

EmbeddedFiles embeddedArtwork();

namespace {

std::filesystem::file_time_type modifiedTime(const std::string& source) {
    std::error_code missing;
    return std::filesystem::last_write_time(source, missing);
}

Image loadImage(const std::string& source) {
    if (!source.starts_with(builtinPrefix)) return readImage(source);
    for (const EmbeddedFile& file : embeddedArtwork()) {
        if (source.substr(builtinPrefix.size()) + ".png" == file.name) return decodeImage(file.bytes, source);
    }
    std::vector<std::string> names;
    for (const BuiltinTexture& texture : builtinTextures()) {
        if (texture.name == source) return texture.paint();
        names.emplace_back(texture.name);
    }
    throw Error("{}: is not built in; use {}", source, listed(names, "or"));
}

}  // namespace

const CachedImage& ImageCache::get(const std::string& source) {
    if (const auto found = entries_.find(source); found != entries_.end()) return found->second.value;
    Entry entry{{}, modifiedTime(source)};
    try {
        entry.value.image = std::make_shared<const Image>(loadImage(source));
        entry.value.opaque = entry.value.image->opaque();
    } catch (const Error& error) {
        entry.value = get(std::string(checkerTexture));
        entry.value.problem = error.what();
    }
    return entries_.emplace(source, std::move(entry)).first->second.value;
}

void ImageCache::refresh() {
    std::erase_if(entries_,
                  [](const auto& entry) { return modifiedTime(entry.first) != entry.second.modified; });
}

}  // namespace ropewalk
