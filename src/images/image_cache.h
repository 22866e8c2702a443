#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <utility>

#include "images/image.h"

namespace ropewalk {

struct CachedImage {
    std::shared_ptr<const Image> image;
    bool opaque = true;
    /// Why the image is a checker instead of what was asked for; empty if all went well.
    std::string problem;

    std::pair<int, int> size() const { return {image->width, image->height}; }
};

/// Decodes each image once.
class ImageCache {
public:
    /// `source` is a file's path or a built-in name. What cannot be loaded becomes the checker.
    const CachedImage& get(const std::string& source);
    /// Forgets the files that have changed on disk since they were read.
    void refresh();

private:
    struct Entry {
        CachedImage value;
        std::filesystem::file_time_type modified;
    };

    std::map<std::string, Entry> entries_;
};

}  // namespace ropewalk
