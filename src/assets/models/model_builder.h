#pragma once

#include <functional>
#include <map>

#include "assets/models/model_asset.h"

namespace ropewalk {

/// What the readers of all model formats share: the files beside the model, the limits, the textures and the
/// building of trees.
class ModelBuilder {
public:
    /// An image that is not decoded yet.
    struct TextureSource {
        /// For messages.
        std::string name;
        /// A file of its own. If this is empty, `bytes` is the image.
        Path file;
        std::string bytes;
    };
    struct MeshSource {
        std::vector<glm::vec3> positions;
        /// Every index must be in range.
        std::vector<Triangle> triangles;
        ModelMesh mesh;
        std::shared_ptr<const TextureSource> texture;
        /// Whether the texture's alpha cuts holes.
        bool cutOut = false;
    };

    /// Each file that is looked for is added to `files` with its stamp, the model's own first.
    ModelBuilder(std::string source, const ModelOptions& options,
                 std::vector<std::pair<Path, std::string>>& files);

    const std::string& source() const { return source_; }
    bool wantsAppearance() const { return options_.appearance; }
    /// The error for a file that breaks its format's rules.
    Error damaged(std::string_view cause) const;
    void warn(const std::string& sentence);
    /// Counts triangles before they are read. Passing the limit is an `Error`.
    void countTriangles(std::size_t count, std::size_t instances = 1);

    /// Finds a file that the model names, in any letter case: where it says, or else beside the model. A
    /// missing file is an `Error`, and so is one on a network, which is not touched.
    Path findFile(std::string name);
    /// Null, with a warning, if the file cannot be found.
    std::shared_ptr<const TextureSource> textureFile(const std::string& name);

    void add(MeshSource mesh) { meshes_.push_back(std::move(mesh)); }
    /// A model without triangles is an `Error`.
    ModelAsset finish(const Progress& progress);

private:
    Path inAnyCase(const Path& path);
    void dropUnusableTriangles(MeshSource& mesh);
    CachedImage decoded(const TextureSource& texture, bool cutOut, std::size_t mostPixels);
    void decodeTextures(const Progress& progress);

    std::string source_;
    ModelOptions options_;
    std::vector<std::pair<Path, std::string>>& files_;
    std::vector<MeshSource> meshes_;
    std::map<std::string, std::shared_ptr<const TextureSource>> textureFiles_;
    /// The entries of each folder that has been searched, by their names in lower case.
    std::map<Path, std::map<std::string, Path>> folders_;
    Warnings warnings_;
    std::size_t triangleCount_ = 0;
};

glm::i8vec4 packedNormal(Vec3 normal);

// The readers. Each adds its meshes to the builder.
void readGltf(std::string bytes, ModelBuilder& builder, const Progress& progress);
void readObj(std::string bytes, ModelBuilder& builder, const Progress& progress);

}  // namespace ropewalk
