#include "assets/models/prop_models.h"

#include <map>

#include "assets/models/model_builder.h"
#include "geometry/props/builtin_props.h"

namespace ropewalk {
namespace {

ModelAsset modelOf(const BuiltinProp& prop) {
    std::vector<ModelMesh> meshes;
    std::vector<TriangleSoup::Instance> instances;
    for (const BuiltinProp::Part& part : prop.parts) {
        ModelMesh mesh{.color = part.color, .placements = {Affine()}, .keepsColor = !meshes.empty()};
        std::vector<glm::vec3> positions;
        for (const Vertex& vertex : part.mesh.vertices) {
            positions.emplace_back(vertex.position);
            mesh.attributes.normals.push_back(packedNormal(vertex.normal));
            mesh.attributes.uvs.emplace_back(vertex.uv);
        }
        mesh.tree = std::make_shared<const TriangleTree>(std::move(positions), part.mesh.triangles);
        instances.push_back({mesh.tree, Affine()});
        meshes.push_back(std::move(mesh));
    }
    return {std::move(meshes), TriangleSoup(instances)};
}

}  // namespace

std::shared_ptr<const ModelAsset> builtinPropModel(std::string_view name) {
    static const auto models = [] {
        std::map<std::string_view, std::shared_ptr<const ModelAsset>> made;
        for (const BuiltinProp& prop : builtinProps())
            made[prop.name] = std::make_shared<const ModelAsset>(modelOf(prop));
        return made;
    }();
    const auto found = models.find(name);
    return found == models.end() ? nullptr : found->second;
}

BakedMesh baked(const ModelMesh& source) {
    const auto& normals = source.attributes.normals;
    const auto& uvs = source.attributes.uvs;
    const auto& colors = source.attributes.colors;
    const std::vector<glm::vec3>& positions = source.tree->positions();
    BakedMesh result;
    Mesh& mesh = result.mesh;
    for (const Affine& placement : source.placements) {
        const std::optional<Affine> inverse = placement.inverse();
        // A vertex with a normal of its own is shared. One without is copied for each face.
        constexpr VertexId unused = UINT32_MAX;
        std::vector<VertexId> shared(positions.size(), unused);
        for (Triangle triangle : source.tree->triangles()) {
            if (placement.mirrors()) std::swap(triangle[1], triangle[2]);
            const Vec3 first = placement(Vec3(positions[triangle[0]]));
            const Vec3 face = unitOr(glm::cross(placement(Vec3(positions[triangle[1]])) - first,
                                                placement(Vec3(positions[triangle[2]])) - first),
                                     Vec3(0));
            if (face == Vec3(0)) continue;
            for (VertexId& id : triangle) {
                const VertexId old = std::exchange(id, shared[id]);
                if (id != unused) continue;
                id = static_cast<VertexId>(mesh.vertices.size());
                const Vec3 own = normals.empty() || !inverse
                                     ? Vec3(0)
                                     : unitOr(Vec3(normals[old]) * inverse->linear, Vec3(0));
                if (own != Vec3(0)) shared[old] = id;
                mesh.vertices.push_back({placement(Vec3(positions[old])), own != Vec3(0) ? own : face,
                                         uvs.empty() ? Vec2(0) : Vec2(uvs[old])});
                if (!colors.empty()) result.colors.push_back({colors[old].x, colors[old].y, colors[old].z});
            }
            mesh.triangles.push_back(triangle);
        }
    }
    return result;
}

}  // namespace ropewalk
