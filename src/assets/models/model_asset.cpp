#include "assets/models/model_asset.h"

#include "assets/artwork.h"
#include "assets/builtin_textures.h"
#include "assets/models/model_builder.h"
#include "base/embedded.h"
#include "base/text.h"

namespace ropewalk {
namespace {

constexpr std::array<std::string_view, 13> otherModelEndings{".fbx", ".blend", ".dae",  ".3ds",  ".stl",
                                                             ".ply", ".usd",   ".usda", ".usdc", ".usdz",
                                                             ".max", ".ma",    ".mb"};

std::string bytesOfModel(const std::string& source) {
    if (isBuiltin(source)) {
        const auto files = embeddedArtwork();
        const auto found =
            std::ranges::find(files, source.substr(builtinPrefix.size()) + ".glb", &EmbeddedFile::name);
        if (found == files.end()) throw Error("{}: is not a built-in model", source);
        return std::string(found->bytes);
    }
    if (std::ranges::count(modelEndings, lowerCase(Path(source).extension())) == 0)
        throw Error(
            "{}: is not a format that Ropewalk reads as a model; export it as glTF (.glb) or OBJ from your "
            "3D program",
            source);
    if (pathKind(source) == PathKind::DeviceOrPipe)
        throw Error("{}: is a device or pipe, not a model", source);
    std::string bytes = readFile(source);
    if (bytes.empty()) throw Error("{}: the file is empty; export it again", source);
    if (bytes.starts_with("Kaydara FBX") || bytes.starts_with("; FBX"))
        throw Error("{}: is an FBX file under another ending; export it as glTF (.glb) from your 3D program",
                    source);
    if (bytes.starts_with("version https://git-lfs"))
        throw Error("{}: is only a Git LFS pointer; fetch the model with \"git lfs pull\"", source);
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        throw Error("{}: is UTF-16 text; save it as UTF-8", source);
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    return bytes;
}

}  // namespace

bool LoadedModel::changedOnDisk() const {
    return std::ranges::any_of(files, [](const auto& file) { return stampOf(file.first) != file.second; });
}

LoadedModel LoadedModel::restamped() const {
    LoadedModel copy = *this;
    for (auto& [path, stamp] : copy.files) stamp = stampOf(path);
    return copy;
}

bool isModelFile(const Path& path) {
    const std::string ending = lowerCase(path.extension());
    return std::ranges::count(modelEndings, ending) + std::ranges::count(otherModelEndings, ending) > 0;
}

LoadedModel readModel(const std::string& source, const ModelOptions& options, const Progress& progress) {
    LoadedModel loaded;
    try {
        ModelBuilder builder(source, options, loaded.files);
        const auto read = lowerCase(Path(source).extension()) == ".obj" ? readObj : readGltf;
        read(bytesOfModel(source), builder, progress.part(0, 0.4));
        loaded.asset = std::make_shared<const ModelAsset>(builder.finish(progress.part(0.4, 1)));
    } catch (const Error& error) {
        loaded.problem = error.what();
    } catch (const std::bad_alloc&) {
        loaded.problem =
            source + ": there is not enough memory for this model; export a smaller part of the level";
    }
    return loaded;
}

}  // namespace ropewalk
