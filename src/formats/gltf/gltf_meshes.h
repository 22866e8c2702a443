#pragma once

#include <map>

#include "formats/exporting/collision_shapes.h"
#include "formats/exporting/material.h"
#include "formats/exporting/props/prop_looks.h"
#include "formats/gltf/gltf_file.h"

namespace ropewalk {

class GltfRig;

/// Adds meshes to a glTF file, and each distinct material and texture once. Vertices are floats, so each mesh
/// is measured from `origin`, where its node stands.
class GltfMeshes {
public:
    GltfMeshes(const ExportJob& job, GltfFile& file) : job_(job), file_(file), alphaModes_(job) {}

    /// Returns the index of the mesh. With a rig, it is skinned.
    std::size_t addMesh(const EvaluatedObject& item, const MeshView& mesh, Vec3 origin,
                        GltfRig* rig = nullptr);
    /// The same for a path, as a strip of lines.
    std::size_t addLine(const EvaluatedObject& item, Vec3 origin, GltfRig* rig = nullptr);
    /// The same for a prop. Equal ones are added once.
    std::size_t addProp(const PropLook& look);
    /// Returns the index of the shape.
    std::size_t addShape(const CollisionShape& shape, Vec3 origin);

private:
    /// `colors` is empty, or has one for each vertex.
    void writePrimitive(JsonWriter& out, const MeshView& mesh, Vec3 origin, const Material& material,
                        const std::string& name, const std::vector<Color>& colors = {},
                        GltfRig* rig = nullptr);
    /// A new one gets this name.
    std::size_t materialIndex(const Material& material, const std::string& name);
    std::size_t textureIndex(const std::string& source);

    const ExportJob& job_;
    GltfFile& file_;
    AlphaModes alphaModes_;
    std::map<Material, std::size_t> materials_;
    std::map<std::string, std::size_t> textures_;
    std::map<PropLook::Key, std::size_t> props_;
};

}  // namespace ropewalk
