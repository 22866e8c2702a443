#include <tiny_gltf.h>
#include <cstring>
#include <sstream>
#include "base/overloaded.h"
#include "formats/exporting/texture_files.h"
#include "formats/formats.h"

namespace ropewalk {
namespace {

double linearLight(std::uint8_t channel) {
    const double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

/// A cut-out, such as a chain, needs no sorting in the engine; only what is really see-through is blended.
const char* alphaModeOf(const CachedImage& texture) {
    if (texture.opaque) return "OPAQUE";
    const std::vector<std::uint8_t>& pixels = texture.image->pixels;
    std::size_t partial = 0;
    for (std::size_t alpha = 3; alpha < pixels.size(); alpha += 4)
        partial += pixels[alpha] > 0 && pixels[alpha] < 255 ? 1 : 0;
    return partial > pixels.size() / 4 / 10 ? "BLEND" : "MASK";
}

tinygltf::Value extrasOf(const Properties& properties) {
    const auto whole = [](std::int64_t value) {
        return std::in_range<int>(value) ? tinygltf::Value(static_cast<int>(value))
                                         : tinygltf::Value(static_cast<double>(value));
    };
    tinygltf::Value::Object members;
    for (const auto& [key, value] : properties) {
        members[key] =
            std::visit(Overloaded{whole, [](const auto& other) { return tinygltf::Value(other); }}, value);
    }
    return members.empty() ? tinygltf::Value() : tinygltf::Value(std::move(members));
}

template <class Item>
int appendTo(std::vector<Item>& items, Item item) {
    items.push_back(std::move(item));
    return static_cast<int>(items.size() - 1);
}

class GltfBuilder {
public:
    explicit GltfBuilder(const ExportJob& job) : job_(job) {
        model_.asset.generator = "Ropewalk";
        model_.defaultScene = appendTo(model_.scenes, {});
        model_.scenes[0].name = "Scene";
        job.forEachMesh([&](const EvaluatedObject& item, const Mesh* mesh) { addNode(item, mesh); });
    }

    void write(bool binary) {
        std::ostringstream bytes;
        tinygltf::TinyGLTF library;
        library.SetImageWriter(nullptr, nullptr);
        if (!library.WriteGltfSceneToStream(&model_, bytes, !binary, binary))
            throw Error("{}: cannot be written as glTF", job_.settings.target);
        job_.output.open()(bytes.view());
    }

private:
    /// Vertices are floats, so each mesh is measured from its own centre, where its node stands.
    void addNode(const EvaluatedObject& item, const Mesh* mesh) {
        const Object& object = *item.object;
        const Vec3 origin = mesh != nullptr ? mesh->bounds().centre() : *item.marker();
        tinygltf::Node node;
        node.name = object.name;
        node.extras = extrasOf(object.properties);
        if (origin != Vec3(0)) node.translation = {origin.x, origin.y, origin.z};
        if (mesh != nullptr) {
            tinygltf::Mesh shape;
            shape.name = object.name;
            shape.primitives = {primitiveOf(*mesh, origin)};
            shape.primitives[0].material = addMaterial(object);
            node.mesh = appendTo(model_.meshes, std::move(shape));
        }
        model_.scenes[0].nodes.push_back(appendTo(model_.nodes, std::move(node)));
    }

    tinygltf::Primitive primitiveOf(const Mesh& mesh, Vec3 origin) {
        std::vector<glm::vec3> positions;
        std::vector<glm::vec3> normals;
        std::vector<glm::vec2> uvs;
        Bounds box;
        for (const Vertex& vertex : mesh.vertices) {
            box.add(Vec3(positions.emplace_back(vertex.position - origin)));
            normals.emplace_back(vertex.normal);
            uvs.emplace_back(Vec2(vertex.uv.x, 1 - vertex.uv.y));
        }
        tinygltf::Primitive primitive;
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.attributes["POSITION"] = addAccessor(positions, TINYGLTF_TYPE_VEC3);
        model_.accessors.back().minValues = {box.min.x, box.min.y, box.min.z};
        model_.accessors.back().maxValues = {box.max.x, box.max.y, box.max.z};
        primitive.attributes["NORMAL"] = addAccessor(normals, TINYGLTF_TYPE_VEC3);
        primitive.attributes["TEXCOORD_0"] = addAccessor(uvs, TINYGLTF_TYPE_VEC2);
        primitive.indices = addAccessor(mesh.triangles, TINYGLTF_TYPE_SCALAR);
        return primitive;
    }

    template <class Item>
    int addAccessor(const std::vector<Item>& items, int type) {
        constexpr bool indices = std::is_same_v<Item, Triangle>;
        tinygltf::Accessor accessor;
        accessor.bufferView = addView(std::as_bytes(std::span(items)));
        model_.bufferViews.back().target =
            indices ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER : TINYGLTF_TARGET_ARRAY_BUFFER;
        accessor.componentType =
            indices ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT : TINYGLTF_COMPONENT_TYPE_FLOAT;
        accessor.count = items.size() * (indices ? 3 : 1);
        accessor.type = type;
        return appendTo(model_.accessors, std::move(accessor));
    }

    int addView(std::span<const std::byte> bytes) {
        model_.buffers.resize(1);
        std::vector<unsigned char>& data = model_.buffers[0].data;
        tinygltf::BufferView view;
        view.buffer = 0;
        view.byteOffset = data.size();
        view.byteLength = bytes.size();
        data.resize(data.size() + (bytes.size() + 3) / 4 * 4);
        std::memcpy(&data[view.byteOffset], bytes.data(), bytes.size());
        return appendTo(model_.bufferViews, std::move(view));
    }

    int addMaterial(const Object& object) {
        const Color color = colorOf(object);
        tinygltf::Material material;
        material.name = object.name;
        material.pbrMetallicRoughness.baseColorFactor = {linearLight(color.red), linearLight(color.green),
                                                         linearLight(color.blue), color.alpha / 255.0};
        material.pbrMetallicRoughness.metallicFactor = 0;
        if (const std::string texture(traitsOf(object.shape).image); !texture.empty()) {
            const CachedImage& image = exportedTexture(job_, object);
            const auto [known, fresh] = textures_.try_emplace(texture);
            if (fresh) known->second = {addTexture(*image.image), alphaModeOf(image)};
            std::tie(material.pbrMetallicRoughness.baseColorTexture.index, material.alphaMode) =
                known->second;
        }
        if (color.alpha < 255) material.alphaMode = "BLEND";
        return appendTo(model_.materials, std::move(material));
    }

    int addTexture(const Image& pixels) {
        const std::string png = encodePng(pixels);
        tinygltf::Image image;
        image.mimeType = "image/png";
        image.bufferView = addView(std::as_bytes(std::span(png)));
        tinygltf::Texture texture;
        texture.source = appendTo(model_.images, std::move(image));
        return appendTo(model_.textures, std::move(texture));
    }

    const ExportJob& job_;
    tinygltf::Model model_;
    /// The texture index and alpha mode of each image source.
    std::map<std::string, std::pair<int, std::string>> textures_;
};

}  // namespace

void exportGlb(const ExportJob& job) {
    GltfBuilder(job).write(true);
}

void exportGltf(const ExportJob& job) {
    GltfBuilder(job).write(false);
}

}  // namespace ropewalk
