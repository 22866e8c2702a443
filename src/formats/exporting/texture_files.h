#pragma once

#include <map>
#include <string>

#include "formats/exporting/export_job.h"

namespace ropewalk {

inline constexpr std::string_view textureEnding = ".texture.png";

/// The image for a rope's texture, with a warning if a checker has to stand in for it.
const CachedImage& exportedTexture(const ExportJob& job, const Object& object);

/// Writes each texture once, as a PNG beside the export, so that the export can be moved as one folder.
class TextureFiles {
public:
    explicit TextureFiles(const ExportJob& job) : job_(job) {}

    /// The file's name, which has no spaces. The object must be a rope with a texture.
    const std::string& nameFor(const Object& object);

private:
    const ExportJob& job_;
    std::map<std::string, std::string> names_;
    NameAllocator taken_;
};

/// Replaces all but letters, digits, dots and dashes with underscores. Letters beyond ASCII stay.
std::string plainFileName(std::string text);

}  // namespace ropewalk
