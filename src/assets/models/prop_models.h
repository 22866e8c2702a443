#pragma once

#include "assets/models/model_asset.h"

namespace ropewalk {

/// A built-in prop as a model. Null if none has this name.
std::shared_ptr<const ModelAsset> builtinPropModel(std::string_view name);

/// All the instances of one of a model's meshes as one mesh, for an export.
struct BakedMesh {
    Mesh mesh;
    /// Empty, or one for each vertex.
    std::vector<Color> colors;
};

BakedMesh baked(const ModelMesh& source);

}  // namespace ropewalk
