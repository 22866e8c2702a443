#pragma once

#include <memory>
#include <string>
#include <vector>

#include <glm/gtc/type_precision.hpp>

#include "assets/image_cache.h"
#include "base/error.h"
#include "base/limits.h"
#include "geometry/color.h"
#include "geometry/surfaces/triangle_soup.h"

namespace ropewalk {

/// What a mesh's vertices have besides a position. Each list is empty, or has an item for each vertex.
struct VertexAttributes {
    /// Scaled to 127. A face is shaded flat where they are zero.
    std::vector<glm::i8vec4> normals;
    /// v runs up the texture.
    std::vector<glm::vec2> uvs;
    /// In sRGB.
    std::vector<glm::u8vec4> colors;
};

/// The triangles of a model that share a material, and each place where they appear.
struct ModelMesh {
    std::shared_ptr<const TriangleTree> tree;
    VertexAttributes attributes;
    /// It tints the texture.
    Color color = Color::rgb(0xc8c8c8);
    /// Its image is null if there is none.
    CachedImage texture;
    std::vector<Affine> placements;
    /// Whether it keeps its colour when its model is given another, as a bulb's socket does.
    bool keepsColor = false;
};

/// The content of a model file, in metres with Y up. It has at least one triangle.
struct ModelAsset {
    std::vector<ModelMesh> meshes;
    TriangleSoup soup;
    /// What had to be left out.
    Warnings warnings;
};

/// The outcome of reading a model file.
struct LoadedModel {
    /// Null if it could not be read.
    std::shared_ptr<const ModelAsset> asset;
    /// Why not, and what to do about it.
    std::string problem;
    /// Each file that was read or looked for, with its stamp from before that.
    std::vector<std::pair<Path, std::string>> files;
    /// Set by a `ModelCache`, and different for each reading.
    std::size_t serial = 0;

    bool changedOnDisk() const;
    /// A copy with the stamps that its files have now.
    LoadedModel restamped() const;
};

struct ModelOptions {
    /// Whether to keep normals, colours and textures, which only the window and props need.
    bool appearance = false;
    /// With every instance counted.
    std::size_t mostTriangles = limits::modelTriangles;
};

/// The endings of the files that `readModel` takes.
inline constexpr std::array<std::string_view, 3> modelEndings{".glb", ".gltf", ".obj"};

/// Whether the ending is that of a 3D model, in a format that we read or not.
bool isModelFile(const Path& path);
/// Reads a glTF 2 or OBJ file, or a built-in model. It throws nothing but `Cancelled`.
LoadedModel readModel(const std::string& source, const ModelOptions& options = {},
                      const Progress& progress = {});

}  // namespace ropewalk
