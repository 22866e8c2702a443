#include "assets/models/model_builder.h"

#include "base/text.h"

namespace ropewalk {

glm::i8vec4 packedNormal(Vec3 normal) {
    const double length = glm::length(normal);
    return std::isfinite(length) && length > 0 ? glm::i8vec4(glm::round(normal * (127 / length)), 0)
                                               : glm::i8vec4(0);
}

ModelBuilder::ModelBuilder(std::string source, const ModelOptions& options,
                           std::vector<std::pair<Path, std::string>>& files)
    : source_(std::move(source)), options_(options), files_(files) {
    files_.emplace_back(source_, stampOf(source_));
}

Error ModelBuilder::damaged(std::string_view cause) const {
    return Error("{}: the model is damaged: {}; export it again", source_, cause);
}

void ModelBuilder::warn(const std::string& sentence) {
    constexpr std::size_t mostWarnings = 5;
    if (warnings_.size() > mostWarnings || std::ranges::count(warnings_, sentence) > 0) return;
    warnings_.push_back(warnings_.size() < mostWarnings ? sentence : "More of the model is left out too.");
}

void ModelBuilder::countTriangles(std::size_t count, std::size_t instances) {
    if (instances > 0 && count > (options_.mostTriangles - triangleCount_) / instances) {
        throw Error(
            "{}: with it the scene's models pass the limit of {}; export only the part of the level that you "
            "need, or decimate it",
            source_, counted(limits::modelTriangles, "triangle"));
    }
    triangleCount_ += count * instances;
}

Path ModelBuilder::inAnyCase(const Path& path) {
    if (pathKind(path) != PathKind::Missing || path.parent().empty() || path.parent() == path) return path;
    const auto [folder, fresh] = folders_.try_emplace(inAnyCase(path.parent()));
    for (const Path& entry : fresh ? listFolder(folder->first).paths : std::vector<Path>())
        folder->second[lowerCase(entry.filename())] = entry;
    const auto found = folder->second.find(lowerCase(path.filename()));
    return found == folder->second.end() ? path : found->second;
}

Path ModelBuilder::findFile(std::string name) {
    constexpr std::size_t longestName = 1024;
    std::ranges::replace(name, '\\', '/');
    // Windows reaches a server through //server and /??/UNC/server. A colon past a drive's is a URL's.
    if (name.starts_with("//") || name.starts_with("/?") || name.find(":/", 2) != std::string::npos)
        throw Error("{} is not a local file, and is never fetched", inQuotes(name));
    const Path folder = Path(source_).parent();
    const Path plain = Path(name).filename();
    for (const Path& candidate : {(folder / name).normal(), folder / plain}) {
        if (name.size() > longestName) break;
        Path path = inAnyCase(candidate);
        files_.emplace_back(path, stampOf(path));
        if (pathKind(path) == PathKind::File) return path;
    }
    throw Error("{} is missing", inQuotes(name));
}

std::shared_ptr<const ModelBuilder::TextureSource> ModelBuilder::textureFile(const std::string& name) {
    const auto [entry, fresh] = textureFiles_.try_emplace(name);
    try {
        if (fresh) entry->second = std::make_shared<const TextureSource>(TextureSource{name, findFile(name)});
    } catch (const Error& cause) {
        warn(fmt::format("Its texture {}. Put it beside the model, or export a .glb.", cause.what()));
    }
    return entry->second;
}

void ModelBuilder::dropUnusableTriangles(MeshSource& mesh) {
    const auto usable = [](glm::vec3 point) {
        return glm::all(glm::lessThanEqual(glm::abs(point), glm::vec3(TriangleTree::mostCoordinate)));
    };
    const auto dropped = std::erase_if(mesh.triangles, [&](const Triangle& triangle) {
        return !std::ranges::all_of(triangle,
                                    [&](VertexId corner) { return usable(mesh.positions[corner]); });
    });
    if (dropped > 0) warn("Triangles whose corners are infinite or not numbers are left out.");
}

CachedImage ModelBuilder::decoded(const TextureSource& texture, bool cutOut, std::size_t mostPixels) {
    try {
        Image image = texture.file.empty() ? decodeImage(texture.bytes, texture.name)
                                           : readImage(texture.file, ExifTurn::Ignore);
        for (std::size_t alpha = 3; !cutOut && alpha < image.pixels.size(); alpha += 4)
            image.pixels[alpha] = 255;
        while (image.pixels.size() / 4 > mostPixels && std::min(image.width, image.height) > 1)
            image = halved(image);
        const bool opaque = image.opaque();
        return {std::make_shared<const Image>(std::move(image)), opaque};
    } catch (const Error& cause) {
        warn(fmt::format("A texture is left out. {}.", cause.what()));
        return {};
    }
}

void ModelBuilder::decodeTextures(const Progress& progress) {
    std::map<std::pair<const TextureSource*, bool>, std::optional<CachedImage>> images;
    for (const MeshSource& mesh : meshes_) {
        if (mesh.texture) images[{mesh.texture.get(), mesh.cutOut}];
    }
    std::size_t done = 0;
    for (MeshSource& mesh : meshes_) {
        if (!mesh.texture) continue;
        std::optional<CachedImage>& image = images.at({mesh.texture.get(), mesh.cutOut});
        if (!image) {
            progress.reach(done++, images.size());
            image = decoded(*mesh.texture, mesh.cutOut,
                            std::min(limits::modelTexturePixels / images.size(), std::size_t{2048} * 2048));
        }
        mesh.mesh.texture = *image;
    }
}

ModelAsset ModelBuilder::finish(const Progress& progress) {
    double total = 0;
    for (const MeshSource& mesh : meshes_) total += static_cast<double>(mesh.triangles.size());
    const bool textured = wantsAppearance() && std::ranges::any_of(meshes_, [](const MeshSource& mesh) {
                              return mesh.texture != nullptr;
                          });
    if (textured) decodeTextures(progress.part(0, 0.5));
    const Progress building = progress.part(textured ? 0.5 : 0, 1);
    std::vector<ModelMesh> meshes;
    std::vector<TriangleSoup::Instance> instances;
    double done = 0;
    for (MeshSource& source : meshes_) {
        dropUnusableTriangles(source);
        if (source.triangles.empty()) continue;
        const double share = static_cast<double>(source.triangles.size()) / total;
        building.reach(done);
        ModelMesh& mesh = meshes.emplace_back(std::move(source.mesh));
        mesh.tree = std::make_shared<const TriangleTree>(
            std::move(source.positions), std::move(source.triangles), building.part(done, done + share));
        done += share;
        for (const Affine& placement : mesh.placements) {
            const Bounds box = placement(mesh.tree->bounds());
            const Vec3 sum = placement.linear * Vec3(1) + placement.shift;
            if (!(largestCoordinate(glm::max(-box.min, box.max)) <= limits::coordinate &&
                  glm::length(sum) < 1e30))
                throw Error("{}: reaches past the limit of ±{:g} m; move it nearer to the origin", source_,
                            limits::coordinate);
            instances.push_back({mesh.tree, placement});
        }
    }
    if (instances.empty() && total > 0) throw damaged("its vertices are infinite or not numbers");
    if (instances.empty())
        throw Error(
            "{}: has no triangles; export the level's meshes, since points and lines cannot be worked on",
            source_);
    return {std::move(meshes), TriangleSoup(instances), std::move(warnings_)};
}

}  // namespace ropewalk
