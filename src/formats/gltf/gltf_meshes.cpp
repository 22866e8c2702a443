#include "formats/gltf/gltf_meshes.h"

#include "formats/gltf/gltf_rig.h"

namespace ropewalk {
namespace {

/// The components of `valueOf(item)` for each item in turn.
template <class Items, class ValueOf>
std::vector<float> floatsOf(const Items& items, const ValueOf& valueOf) {
    constexpr int components = decltype(valueOf(items[0]))::length();
    std::vector<float> values;
    values.reserve(items.size() * components);
    for (const auto& item : items) {
        const auto value = valueOf(item);
        for (int i = 0; i < components; ++i) values.push_back(static_cast<float>(value[i]));
    }
    return values;
}

}  // namespace

void GltfMeshes::writePrimitive(JsonWriter& out, const MeshView& mesh, Vec3 origin, const Material& material,
                                const std::string& name, const std::vector<Color>& colors, GltfRig* rig) {
    const auto position = [&](const Vertex& vertex) { return vertex.position - origin; };
    const auto normal = [](const Vertex& vertex) { return vertex.normal; };
    // glTF counts v down the texture.
    const auto uv = [](const Vertex& vertex) { return Vec2(vertex.uv.x, 1 - vertex.uv.y); };
    out.beginObject().key("attributes").beginObject();
    out.member("POSITION", file_.addPositions(floatsOf(mesh.vertices, position)));
    out.member("NORMAL", file_.addAttribute(floatsOf(mesh.vertices, normal), 3));
    out.member("TEXCOORD_0", file_.addAttribute(floatsOf(mesh.vertices, uv), 2));
    if (!material.texture.empty())
        out.member("TANGENT",
                   file_.addAttribute(floatsOf(tangentsOf(mesh), [](glm::dvec4 same) { return same; }), 4));
    if (!colors.empty())
        out.member("COLOR_0",
                   file_.addAttribute(floatsOf(colors, [](Color color) { return linearLight(color); }), 3));
    if (rig != nullptr) rig->writeWeights(out, mesh.vertices.size());
    out.end().member("indices", file_.addIndices(mesh.triangles, mesh.vertices.size()));
    out.member("material", materialIndex(material, name)).end();
}

std::size_t GltfMeshes::addMesh(const EvaluatedObject& item, const MeshView& mesh, Vec3 origin,
                                GltfRig* rig) {
    return file_.meshes.add([&](JsonWriter& out) {
        out.member("name", item.object->name).key("primitives").beginArray();
        writePrimitive(out, mesh, origin, materialOf(job_, item), item.object->name, {}, rig);
        out.end();
    });
}

std::size_t GltfMeshes::addLine(const EvaluatedObject& item, Vec3 origin, GltfRig* rig) {
    constexpr int lineStrip = 3;
    std::vector<Station> stations = item.sweep()->line.stations;
    if (item.sweep()->line.closed) stations.push_back(stations[0]);
    const std::vector<float> positions =
        floatsOf(stations, [&](const Station& station) { return station.position - origin; });
    return file_.meshes.add([&](JsonWriter& out) {
        out.member("name", item.object->name)
            .key("primitives")
            .beginArray()
            .beginObject()
            .member("mode", lineStrip);
        out.key("attributes").beginObject().member("POSITION", file_.addPositions(positions));
        if (rig != nullptr) rig->writeWeights(out, stations.size());
        out.end().member("material", materialIndex({colorOf(*item.object)}, item.object->name)).end().end();
    });
}

std::size_t GltfMeshes::addProp(const PropLook& look) {
    const auto [entry, fresh] = props_.try_emplace(look.key());
    if (!fresh) return entry->second;
    return entry->second = file_.meshes.add([&](JsonWriter& out) {
        out.member("name", look.name()).key("primitives").beginArray();
        for (const PropLook::Part& part : look.parts(job_))
            writePrimitive(out, viewOf(part.mesh), Vec3(0), part.material, look.name(), part.colors);
        out.end();
    });
}

std::size_t GltfMeshes::addShape(const CollisionShape& shape, Vec3 origin) {
    if (const std::optional<Primitive>& primitive = shape.primitive) {
        return file_.shapes.add([&](JsonWriter& out) {
            const char* type = primitive->cylinder ? "cylinder" : "box";
            out.member("type", type).key(type).beginObject();
            if (primitive->cylinder) {
                out.member("radius", primitive->base.size.x / 2)
                    .member("height", primitive->to - primitive->from);
            } else {
                out.member("size", primitive->size());
            }
            out.end();
        });
    }
    const std::vector<float> positions =
        floatsOf(shape.positions, [&](Vec3 position) { return position - origin; });
    const std::size_t mesh = file_.meshes.add([&](JsonWriter& out) {
        out.key("primitives").beginArray().beginObject();
        out.key("attributes").beginObject().member("POSITION", file_.addPositions(positions)).end();
        out.member("indices", file_.addIndices(shape.triangles, shape.positions.size())).end().end();
    });
    const char* type = shape.convex ? "convex" : "trimesh";
    return file_.shapes.add([&](JsonWriter& out) {
        out.member("type", type).key(type).beginObject().member("mesh", mesh).end();
    });
}

std::size_t GltfMeshes::materialIndex(const Material& material, const std::string& name) {
    const auto [entry, fresh] = materials_.try_emplace(material);
    if (!fresh) return entry->second;
    return entry->second = file_.materials.add([&](JsonWriter& out) {
        const Vec3 color = linearLight(material.color);
        out.member("name", name).key("pbrMetallicRoughness").beginObject().key("baseColorFactor");
        out.points(std::array{color.x, color.y, color.z, material.color.alpha / 255.0});
        if (!material.texture.empty())
            out.key("baseColorTexture").beginObject().member("index", textureIndex(material.texture)).end();
        out.member("metallicFactor", 0).end();
        // The default reflects 4% of the light as white, which makes dark colours paler than in the editor.
        out.key("extensions").beginObject().key("KHR_materials_specular").beginObject();
        // Blender 3 reads only the colour.
        out.member("specularFactor", 0).key("specularColorFactor").points(std::array{0.0, 0.0, 0.0});
        out.end().end();
        if (const AlphaMode mode = alphaModes_.of(material); mode != AlphaMode::Opaque)
            out.member("alphaMode", wordFor(mode));
        if (material.doubleSided) out.member("doubleSided", true);
    });
}

std::size_t GltfMeshes::textureIndex(const std::string& source) {
    const auto [entry, fresh] = textures_.try_emplace(source);
    if (fresh) entry->second = file_.addTexture(encodePng(*job_.image(source).image));
    return entry->second;
}

}  // namespace ropewalk
