#include "formats/exporting/texture_files.h"

#include <cctype>

#include "assets/builtin_textures.h"
#include "base/text.h"

namespace ropewalk {

const CachedImage& exportedTexture(const ExportJob& job, const Object& object) {
    const CachedImage& cached = job.scene.evaluator.images.get(std::string(traitsOf(object.shape).image));
    if (!cached.problem.empty()) job.warn(object, "is exported with a checker: " + cached.problem);
    return cached;
}

const std::string& TextureFiles::nameFor(const Object& object) {
    const CachedImage& cached = exportedTexture(job_, object);
    const std::string source(traitsOf(object.shape).image);
    std::string& name = names_[source];
    if (name.empty()) {
        const std::string stem = source.starts_with(builtinPrefix) ? source.substr(builtinPrefix.size())
                                                                   : Path(source).stem().string();
        const std::string wanted =
            plainFileName(job_.output.target().stem().string() + '.' + lowerCase(stem));
        name = plainFileName(taken_.claim(wanted)).append(textureEnding);
        const auto isOurs = [](const Path& old) { return isFromOurEncoder(readFile(old)); };
        job_.output.openBeside(name, isOurs)(encodePng(*cached.image));
    }
    return name;
}

std::string plainFileName(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0 && c != '.' && c != '-'; }, '_');
    if (text.starts_with('-')) text[0] = '_';
    return text;
}

}  // namespace ropewalk
