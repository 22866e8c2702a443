#include "assets/image_cache.h"

#include <mutex>
#include <new>

#include "assets/artwork.h"
#include "assets/builtin_textures.h"
#include "assets/maps/tile_map.h"
#include "base/embedded.h"
#include "base/error.h"
#include "base/limits.h"
#include "base/map_files.h"
#include "base/text.h"

namespace ropewalk {
namespace {

Image loadImage(const std::string& source) {
    if (!isBuiltin(source)) return readImage(source);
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

CachedImage checkerFor(std::string problem) {
    static const auto checker = std::make_shared<const Image>(loadImage(std::string(checkerTexture)));
    return {checker, true, std::move(problem)};
}

bool isOutdated(const LoadedMap& map, std::size_t mostImages) {
    std::size_t images = 0;
    return std::ranges::any_of(map.files, [&](const auto& file) {
        const std::string ending = lowerCase(file.first.extension());
        const bool skipped =
            (ending == ".png" || ending == ".jpg" || ending == ".jpeg") && ++images > mostImages;
        return !skipped && stampOf(file.first) != file.second;
    });
}

}  // namespace

/// Decodes one image once, on whichever thread asks first.
class ImageCache::Decoder {
public:
    explicit Decoder(std::string source) : source_(std::move(source)) {}

    bool done() const { return done_; }

    const CachedImage& result() {
        const std::lock_guard lock(mutex_);
        if (!done_) result_ = decode();
        done_ = true;
        return result_;
    }

    /// Does not cache the result.
    CachedImage decode() const {
        if (source_ == checkerTexture) return checkerFor("");
        try {
            auto image = std::make_shared<const Image>(loadImage(source_));
            return {image, image->opaque()};
        } catch (const Error& error) {
            return checkerFor(error.what());
        } catch (const std::bad_alloc&) {
            return checkerFor(source_ + ": there is not enough memory for this image");
        }
    }

private:
    std::string source_;
    std::mutex mutex_;
    std::atomic<bool> done_ = false;
    CachedImage result_;
};

ImageCache::Entry ImageCache::readHeader(const std::string& source) {
    Entry made{.stamp = stampOf(source), .decoder = std::make_shared<Decoder>(source)};
    if (isBuiltin(source)) {
        const Image& image = *made.decoder->result().image;
        made.size = {image.width, image.height};
        return made;
    }
    try {
        made.size = readImageSize(source);
        made.pixels = static_cast<std::size_t>(made.size.first) * static_cast<std::size_t>(made.size.second);
    } catch (const Error& error) {
        made.decoder.reset();
        made.fallback = checkerFor(error.what());
        made.size = {made.fallback.image->width, made.fallback.image->height};
    }
    return made;
}

void ImageCache::admit(const std::string& source, Entry& entry) {
    if (entry.pixels == 0) return;
    if (admittedPixels_ + entry.pixels <= limits::imagePixels) {
        admittedPixels_ += entry.pixels;
        if (!entry.decoder) entry.decoder = std::make_shared<Decoder>(source);
        return;
    }
    entry.decoder.reset();
    entry.verifiedProblem.reset();
    entry.fallback =
        checkerFor(fmt::format("{}: with its {}×{} the scene's images pass the limit of {}", source,
                               entry.size.first, entry.size.second, counted(limits::imagePixels, "pixel")));
}

ImageCache::Entry& ImageCache::entry(const std::string& source) {
    if (const auto found = entries_.find(source); found != entries_.end()) return found->second;
    Entry& added = entries_[source] = readHeader(source);
    admit(source, added);
    return added;
}

std::string ImageCache::problem(const std::string& source) {
    constexpr std::size_t mostPixelsVerified = std::size_t{2048} * 2048;
    if (namesMap(source)) return map(source).problem;
    Entry& known = entry(source);
    if (!known.decoder || known.decoder->done()) return get(source).problem;
    if (!known.verifiedProblem && known.pixels <= mostPixelsVerified)
        known.verifiedProblem = known.decoder->decode().problem;
    return known.verifiedProblem.value_or("");
}

const CachedImage& ImageCache::get(const std::string& source) {
    const Entry& known = entry(source);
    return known.decoder ? known.decoder->result() : known.fallback;
}

const CachedImage* ImageCache::getIfReady(const std::string& source) {
    using namespace std::chrono_literals;
    const std::shared_ptr<Decoder> decoder = entry(source).decoder;
    // Decoding takes twice the image's memory, so only one runs. The wait keeps small images from flickering.
    if (decoder && !decoder->done() && (!decoding_ || decoding_->endsWithin(0ms))) {
        decoding_ =
            std::make_shared<BackgroundTask<void>>([wanted = std::weak_ptr(decoder)](const Progress&) {
                if (const auto alive = wanted.lock()) alive->result();
            });
        decoding_->endsWithin(50ms);
    }
    return !decoder || decoder->done() ? &get(source) : nullptr;
}

const LoadedMap& ImageCache::map(const std::string& source) {
    std::shared_ptr<const LoadedMap>& known = maps_[source];
    if (!known) known = std::make_shared<const LoadedMap>(loadMap(source));
    return *known;
}

bool ImageCache::hasOutdatedMap() const {
    // This is asked often, and a collection may have thousands of images. `refresh` looks at them all.
    return std::ranges::any_of(
        maps_, [](const auto& entry) { return isOutdated(*entry.second, /*mostImages=*/100); });
}

std::size_t ImageCache::keepOnly(std::span<const std::string> sources) {
    std::erase_if(maps_, [&](const auto& entry) { return std::ranges::count(sources, entry.first) == 0; });
    std::vector<std::string> images;
    for (const std::string& source : sources) {
        if (!namesMap(source)) {
            images.push_back(source);
        } else if (const std::shared_ptr<const TileMap>& tiles = map(source).map) {
            images.insert(images.end(), tiles->images.begin(), tiles->images.end());
        }
    }
    std::map<std::string, Entry> others = std::exchange(entries_, {});
    admittedPixels_ = 0;
    std::size_t pixels = 0;
    for (const std::string& source : images) {
        if (entries_.contains(source)) continue;
        if (auto known = others.extract(source))
            admit(source, entries_.insert(std::move(known)).position->second);
        pixels += entry(source).pixels;
    }
    std::erase_if(others, [](const auto& other) { return !isBuiltin(other.first); });
    entries_.merge(others);
    return pixels;
}

void ImageCache::refresh() {
    std::erase_if(maps_, [](const auto& entry) { return isOutdated(*entry.second, SIZE_MAX); });
    const auto changed = [](const auto& item) { return stampOf(item.first) != item.second.stamp; };
    if (std::erase_if(entries_, changed) == 0) return;
    // There may be room now for those that were over the budget.
    std::erase_if(entries_, [](const auto& item) { return !item.second.decoder; });
    admittedPixels_ = 0;
    for (const auto& [source, kept] : entries_) admittedPixels_ += kept.pixels;
}

}  // namespace ropewalk
