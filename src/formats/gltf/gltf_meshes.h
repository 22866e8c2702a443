#pragma once

#include <map>

#include "formats/exporting/collision_shapes.h"
#include "formats/exporting/material.h"
#include "formats/gltf/gltf_file.h"

namespace ropewalk {

/// Adds meshes to a glTF file, and each distinct material and texture once. Vertices are floats, so each mesh
/// is measured from `origin`, where its node stands.
class GltfMeshes {
public:
    GltfMeshes(const ExportJob& job, GltfFile& file) : job_(job), file_(file), alphaModes_(job) {}

    /// Returns the index of the mesh.
    std::size_t addMesh(const EvaluatedObject& item, const MeshView& mesh, Vec3 origin);
    /// Returns the index of the shape.
    std::size_t addShape(const CollisionShape& shape, Vec3 origin);

private:
    /// A new one is named after the object.
    std::size_t materialIndex(const Material& material, const Object& object);
    std::size_t textureIndex(const std::string& source);

    const ExportJob& job_;
    GltfFile& file_;
    AlphaModes alphaModes_;
    std::map<Material, std::size_t> materials_;
    std::map<std::string, std::size_t> textures_;
};

}  // namespace ropewalk
