
#include <set>

#include <glm/gtc/quaternion.hpp>

#include "assets/models/gltf_document.h"
#include "base/text.h"

namespace ropewalk {
namespace {

/// A member of an extension's JSON, or null.
const tinygltf::Value& memberOf(const tinygltf::Value& object, const std::string& key) {
    static const tinygltf::Value nothing;
    return object.Has(key) ? object.Get(key) : nothing;
}

const tinygltf::Value& extensionOf(const tinygltf::ExtensionMap& extensions, const std::string& name) {
    const auto found = extensions.find(name);
    return found == extensions.end() ? memberOf({}, "") : found->second;
}

int indexIn(const tinygltf::Value& value) {
    return value.IsInt() ? value.GetNumberAsInt() : -1;
}

/// As many of the numbers as there are, and `fallback` for the rest.
glm::dvec4 numbersOr(const std::vector<double>& numbers, glm::dvec4 fallback) {
    for (std::size_t i = 0; i < std::min<std::size_t>(numbers.size(), 4); ++i)
        fallback[static_cast<int>(i)] = numbers[i];
    return fallback;
}

glm::dvec4 numbersOr(const tinygltf::Value& list, glm::dvec4 fallback) {
    std::vector<double> numbers(list.ArrayLen());
    for (std::size_t i = 0; i < numbers.size(); ++i)
        numbers[i] = list.Get(static_cast<int>(i)).GetNumberAsDouble();
    return numbersOr(numbers, fallback);
}

Affine placementOf(glm::dvec4 translation, glm::dvec4 rotation, glm::dvec4 scale) {
    glm::dmat3 linear =
        glm::mat3_cast(glm::normalize(glm::dquat(rotation.w, rotation.x, rotation.y, rotation.z)));
    for (int axis = 0; axis < 3; ++axis) linear[axis] *= scale[axis];
    return {linear, translation};
}

Affine placementOf(const tinygltf::Node& node) {
    const std::vector<double>& m = node.matrix;
    if (m.size() == 16)
        return {{m[0], m[1], m[2], m[4], m[5], m[6], m[8], m[9], m[10]}, {m[12], m[13], m[14]}};
    return placementOf(numbersOr(node.translation, glm::dvec4(0)), numbersOr(node.rotation, {0, 0, 0, 1}),
                       numbersOr(node.scale, glm::dvec4(1)));
}

glm::u8vec4 inSrgb(glm::dvec4 light) {
    const auto unit = [](double value) { return value > 0 ? std::min(value, 1.0) : 0; };
    return {srgbChannel(unit(light.x)), srgbChannel(unit(light.y)), srgbChannel(unit(light.z)),
            std::round(255 * unit(light.w))};
}

class GltfReader {
public:
    GltfReader(const GltfDocument& file, ModelBuilder& builder)
        : file_(file), model_(file.model()), builder_(builder), placements_(model_.meshes.size()) {}

    void run(const Progress& progress) {
        placeMeshes();
        std::vector<std::pair<const tinygltf::Primitive*, std::size_t>> primitives;
        for (std::size_t mesh = 0; mesh < placements_.size(); ++mesh) {
            for (const tinygltf::Primitive& primitive : model_.meshes[mesh].primitives) {
                const std::size_t count = placements_[mesh].empty() ? 0 : triangleCountOf(primitive);
                builder_.countTriangles(count, placements_[mesh].size());
                if (count > 0) primitives.emplace_back(&primitive, mesh);
            }
        }
        for (std::size_t i = 0; i < primitives.size(); ++i) {
            progress.reach(i, primitives.size());
            addPrimitive(*primitives[i].first, placements_[primitives[i].second]);
        }
    }

private:
    /// How a material's texture lies on a mesh.
    struct TextureMapping {
        int texture = -1;
        int coordinateSet = 0;
        glm::dmat2 linear{1};
        Vec2 shift{0};
    };

    std::vector<int> rootNodes() const {
        if (!model_.scenes.empty())
            return file_.at(model_.scenes, std::max(model_.defaultScene, 0), "scene").nodes;
        std::set<int> roots;
        for (int node = 0; node < std::ssize(model_.nodes); ++node) roots.insert(node);
        for (const tinygltf::Node& node : model_.nodes) {
            for (const int child : node.children) roots.erase(child);
        }
        return {roots.begin(), roots.end()};
    }

    void placeMeshes() {
        std::vector<bool> seen(model_.nodes.size());
        std::vector<std::pair<int, Affine>> pending;
        for (const int root : rootNodes()) pending.emplace_back(root, Affine());
        while (!pending.empty()) {
            const auto [index, parent] = pending.back();
            pending.pop_back();
            const tinygltf::Node& node = file_.at(model_.nodes, index, "node");
            if (seen[index])
                throw builder_.damaged(fmt::format("node {} is in a cycle, or has two parents", index));
            seen[index] = true;
            const Affine placement = parent * placementOf(node);
            // A skinned mesh is placed by its bones, and is shown in its bind pose.
            if (node.mesh >= 0) placeInstances(node, node.skin >= 0 ? Affine() : placement);
            for (const int child : node.children) pending.emplace_back(child, placement);
        }
    }

    void placeInstances(const tinygltf::Node& node, const Affine& placement) {
        const std::size_t parts =
            std::max<std::size_t>(file_.at(model_.meshes, node.mesh, "mesh").primitives.size(), 1);
        const tinygltf::Value& attributes =
            memberOf(extensionOf(node.extensions, "EXT_mesh_gpu_instancing"), "attributes");
        std::array<GltfDocument::Accessor, 3> lists;
        std::size_t count = 1;
        for (std::size_t i = 0; const char* key : {"TRANSLATION", "ROTATION", "SCALE"}) {
            if (attributes.Has(key)) lists[i] = file_.accessor(indexIn(attributes.Get(key)));
            count = std::max(count, lists[i++].size());
        }
        if (count > (limits::modelInstances - instanceCount_) / parts) {
            throw Error("{}: has more than the limit of {}; export only the part of the level that you need",
                        builder_.source(), counted(limits::modelInstances, "mesh instance"));
        }
        instanceCount_ += count * parts;
        for (std::size_t i = 0; i < count; ++i) {
            const auto item = [&](std::size_t list, glm::dvec4 fallback) {
                return i < lists[list].size() ? lists[list][i] : fallback;
            };
            placements_[node.mesh].push_back(placement * placementOf(item(0, glm::dvec4(0)),
                                                                     item(1, {0, 0, 0, 1}),
                                                                     item(2, glm::dvec4(1))));
        }
    }

    std::size_t triangleCountOf(const tinygltf::Primitive& primitive) const {
        const auto positions = primitive.attributes.find("POSITION");
        if (positions == primitive.attributes.end() || primitive.mode < TINYGLTF_MODE_TRIANGLES ||
            primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN)
            return 0;
        // Without data, all its vertices are at the origin.
        const tinygltf::Accessor& vertices = file_.at(model_.accessors, positions->second, "accessor");
        if (vertices.bufferView < 0 && !vertices.sparse.isSparse) return 0;
        const std::size_t corners =
            file_
                .at(model_.accessors, primitive.indices >= 0 ? primitive.indices : positions->second,
                    "accessor")
                .count;
        return primitive.mode == TINYGLTF_MODE_TRIANGLES ? corners / 3
                                                         : std::max<std::size_t>(corners, 2) - 2;
    }

    std::vector<Triangle> trianglesOf(const tinygltf::Primitive& primitive, std::size_t vertexCount) const {
        const auto indices =
            primitive.indices >= 0 ? file_.accessor(primitive.indices) : GltfDocument::Accessor();
        const auto corner = [&](std::size_t at) {
            const double index = primitive.indices >= 0 ? indices[at].x : static_cast<double>(at);
            if (!(index >= 0 && index < static_cast<double>(std::min<std::size_t>(vertexCount, UINT32_MAX))))
                throw builder_.damaged("a triangle names a vertex that does not exist");
            return static_cast<VertexId>(index);
        };
        std::vector<Triangle> triangles(triangleCountOf(primitive));
        for (std::size_t i = 0; i < triangles.size(); ++i) {
            if (primitive.mode == TINYGLTF_MODE_TRIANGLES) {
                triangles[i] = {corner(3 * i), corner(3 * i + 1), corner(3 * i + 2)};
            } else if (primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP) {
                triangles[i] = {corner(i), corner(i + 1 + i % 2), corner(i + 2 - i % 2)};
            } else {
                triangles[i] = {corner(0), corner(i + 1), corner(i + 2)};
            }
        }
        return triangles;
    }

    /// The vertices to read. Primitives may share one long list, and then each takes only those that it uses.
    static std::vector<VertexId> takeVertices(std::vector<Triangle>& triangles, std::size_t vertexCount) {
        std::vector<VertexId> used;
        if (vertexCount <= 3 * triangles.size()) {
            used.resize(vertexCount);
            std::iota(used.begin(), used.end(), 0);
            return used;
        }
        for (const Triangle& triangle : triangles) used.insert(used.end(), triangle.begin(), triangle.end());
        std::ranges::sort(used);
        used.erase(std::unique(used.begin(), used.end()), used.end());
        for (Triangle& triangle : triangles) {
            for (VertexId& corner : triangle)
                corner = static_cast<VertexId>(std::ranges::lower_bound(used, corner) - used.begin());
        }
        return used;
    }

    /// Empty if the primitive lacks the attribute, or has too few of it.
    template <class Convert>
    auto attributeOf(const tinygltf::Primitive& primitive, const std::string& name,
                     const std::vector<VertexId>& used, const Convert& convert) const {
        std::vector<decltype(convert(glm::dvec4()))> values;
        const auto found = primitive.attributes.find(name);
        const auto items =
            found == primitive.attributes.end() ? GltfDocument::Accessor() : file_.accessor(found->second);
        if (items.size() <= used.back()) return values;
        values.reserve(used.size());
        for (const VertexId vertex : used) values.push_back(convert(items[vertex]));
        return values;
    }

    void addPrimitive(const tinygltf::Primitive& primitive, const std::vector<Affine>& placements) {
        ModelBuilder::MeshSource source;
        source.mesh.placements = placements;
        const std::size_t vertexCount = file_.accessor(primitive.attributes.at("POSITION")).size();
        source.triangles = trianglesOf(primitive, vertexCount);
        const std::vector<VertexId> used = takeVertices(source.triangles, vertexCount);
        source.positions =
            attributeOf(primitive, "POSITION", used, [](glm::dvec4 item) { return glm::vec3(item); });
        const TextureMapping mapping =
            primitive.material < 0
                ? TextureMapping()
                : applyMaterial(file_.at(model_.materials, primitive.material, "material"), source);
        if (builder_.wantsAppearance()) {
            VertexAttributes& attributes = source.mesh.attributes;
            attributes.normals = attributeOf(primitive, "NORMAL", used, packedNormal);
            attributes.colors = attributeOf(primitive, "COLOR_0", used, [](glm::dvec4 item) {
                return inSrgb({Vec3(item), 1});
            });
            if (!attributes.colors.empty() && primitive.material < 0)
                source.mesh.color = Color::rgb(0xffffff);
            const auto uvOf = [&](glm::dvec4 item) {
                const Vec2 uv = mapping.linear * Vec2(item) + mapping.shift;
                return glm::vec2(uv.x, 1 - uv.y);
            };
            if (source.texture)
                attributes.uvs =
                    attributeOf(primitive, fmt::format("TEXCOORD_{}", mapping.coordinateSet), used, uvOf);
        }
        builder_.add(std::move(source));
    }

    TextureMapping applyMaterial(const tinygltf::Material& material, ModelBuilder::MeshSource& source) {
        const tinygltf::TextureInfo& base = material.pbrMetallicRoughness.baseColorTexture;
        // Older exporters keep the colour in this extension.
        const tinygltf::Value& glossy =
            extensionOf(material.extensions, "KHR_materials_pbrSpecularGlossiness");
        const glm::u8vec4 color =
            inSrgb(numbersOr(memberOf(glossy, "diffuseFactor"),
                             numbersOr(material.pbrMetallicRoughness.baseColorFactor, glm::dvec4(1))));
        source.mesh.color = {color.r, color.g, color.b,
                             material.alphaMode == "BLEND" ? color.a : std::uint8_t{255}};
        source.cutOut = material.alphaMode != "OPAQUE";
        TextureMapping mapping{
            base.index >= 0 ? base.index : indexIn(memberOf(memberOf(glossy, "diffuseTexture"), "index")),
            base.texCoord};
        const tinygltf::Value& transform = extensionOf(base.extensions, "KHR_texture_transform");
        const double angle = memberOf(transform, "rotation").GetNumberAsDouble();
        const glm::dvec4 scale = numbersOr(memberOf(transform, "scale"), glm::dvec4(1));
        mapping.linear = {Vec2(std::cos(angle), -std::sin(angle)) * scale.x,
                          Vec2(std::sin(angle), std::cos(angle)) * scale.y};
        mapping.shift = numbersOr(memberOf(transform, "offset"), glm::dvec4(0));
        if (mapping.texture >= 0)
            source.texture = textureOf(file_.at(model_.textures, mapping.texture, "texture").source);
        return mapping;
    }

    std::shared_ptr<const ModelBuilder::TextureSource> textureOf(int index) {
        if (index < 0) {
            builder_.warn("Textures other than PNG and JPEG are left out.");
            return nullptr;
        }
        const tinygltf::Image& image = file_.at(model_.images, index, "image");
        if (!image.uri.empty()) return builder_.textureFile(withoutPercentEscapes(image.uri));
        // Many images may share one view, which is then copied once.
        auto& known = textures_[image.bufferView >= 0 ? image.bufferView : -1 - index];
        if (known || !builder_.wantsAppearance()) return known;
        const std::string_view bytes =
            image.bufferView >= 0
                ? file_.bufferView(image.bufferView)
                : std::string_view(reinterpret_cast<const char*>(image.image.data()), image.image.size());
        textureBytes_ += bytes.size();
        if (textureBytes_ > limits::fileBytes) throw builder_.damaged("its images overlap");
        const std::string name = image.name.empty() ? fmt::format("image {}", index) : inQuotes(image.name);
        known = std::make_shared<const ModelBuilder::TextureSource>(
            ModelBuilder::TextureSource{name, {}, std::string(bytes)});
        return known;
    }

    const GltfDocument& file_;
    const tinygltf::Model& model_;
    ModelBuilder& builder_;
    /// For each mesh.
    std::vector<std::vector<Affine>> placements_;
    std::size_t instanceCount_ = 0;
    std::map<int, std::shared_ptr<const ModelBuilder::TextureSource>> textures_;
    std::size_t textureBytes_ = 0;
};

}  // namespace

void readGltf(std::string bytes, ModelBuilder& builder, const Progress& progress) {
    const GltfDocument file(bytes, builder, progress.part(0, 0.5));
    std::string().swap(bytes);
    GltfReader(file, builder).run(progress.part(0.5, 1));
}

}  // namespace ropewalk
