#include <algorithm>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>
#include <assimp/Importer.hpp>
#include <nlohmann/json.hpp>

#include "evaluate/area_mesh.h"
#include "formats/exporting/props/prop_looks.h"
#include "formats/exporting/surface_stack.h"
#include "formats/formats.h"
#include "scene/file/examples.h"
#include "scene/file/scene_file.h"
#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

/// A file as assimp reads it: each named node's triangles, in the world.
class Imported {
public:
    explicit Imported(const Path& path)
        : scene_(importer_.ReadFile(path.string(), aiProcess_ValidateDataStructure)) {
        if (scene_ == nullptr) throw Error("assimp: {}", importer_.GetErrorString());
        gather(*scene_->mRootNode, {});
    }

    std::map<std::string, Mesh> meshes;
    std::map<std::string, const aiMaterial*> materials;

    /// The picture, whether it is in the file or beside it.
    Image textureOf(const std::string& name, const Sandbox& box) const {
        aiString file;
        materials.at(name)->GetTexture(aiTextureType_DIFFUSE, 0, &file);
        const aiTexture* inside = scene_->GetEmbeddedTexture(file.C_Str());
        if (inside == nullptr) return readImage(box / file.C_Str());
        return readImage(
            box.write("inside.png", {reinterpret_cast<const char*>(inside->pcData), inside->mWidth}));
    }

private:
    void gather(const aiNode& node, const aiMatrix4x4& parent) {
        const aiMatrix4x4 transform = parent * node.mTransformation;
        // The copies of a prop count as part of their rope.
        const bool isProp =
            node.mParent != nullptr && node.mParent->mParent != nullptr &&
            std::string(node.mName.C_Str()).starts_with(node.mParent->mName.C_Str() + std::string(" "));
        for (unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
            const aiMesh& source = *scene_->mMeshes[index];
            Mesh& mesh = meshes[isProp ? node.mParent->mName.C_Str() : node.mName.C_Str()];
            const auto first = static_cast<VertexId>(mesh.vertices.size());
            materials[node.mName.C_Str()] = scene_->mMaterials[source.mMaterialIndex];
            const auto convert = [](aiVector3D value) { return Vec3(value.x, value.y, value.z); };
            for (unsigned i = 0; i < source.mNumVertices; ++i) {
                mesh.vertices.push_back({convert(transform * source.mVertices[i]),
                                         glm::normalize(convert(aiMatrix3x3(transform) * source.mNormals[i])),
                                         convert(source.mTextureCoords[0][i])});
            }
            for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
                mesh.triangles.push_back(
                    {first + face.mIndices[0], first + face.mIndices[1], first + face.mIndices[2]});
            }
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) gather(*child, transform);
    }

    Assimp::Importer importer_;
    const aiScene* scene_;
};

/// The triangles of an object's front faces.
std::size_t frontTriangles(const EvaluatedObject& item) {
    if (item.area()) return areaMesh(*item.area(), item.fill()).triangles.size();
    if (item.sweep() == nullptr) return 0;
    return item.sweep()->mesh.triangles.size() / (item.sweep()->stroke.hasBackFaces() ? 2 : 1);
}

/// A rope's mesh, with the vertices of its props.
Mesh withProps(const EvaluatedObject& rope) {
    Mesh mesh = rope.sweep()->mesh;
    for (const PropCopies& set : rope.props() ? rope.props()->sets : std::vector<PropCopies>()) {
        for (const ModelMesh& part : set.asset->meshes) {
            for (const Affine& copy : set.placements) {
                for (const glm::vec3 position : part.tree->positions())
                    mesh.vertices.push_back({copy(Vec3(position))});
            }
        }
    }
    return mesh;
}

class MeshExport : public testing::TestWithParam<std::string> {
protected:
    Sandbox box;
    Evaluator evaluator;
    std::string target = box / ("my level" + GetParam());

    /// OBJ has no way to keep a space in a name.
    static std::string exported(std::string name) {
        if (GetParam() == ".obj") std::ranges::replace(name, ' ', '_');
        return name;
    }
};

INSTANTIATE_TEST_SUITE_P(Formats, MeshExport, testing::Values(".obj", ".glb", ".gltf"));

TEST_P(MeshExport, AssimpFindsEachExamplesMeshes) {
    for (const Example& example : examples()) {
        const Scene scene = example.load();
        EXPECT_THAT(exportScene(scene, evaluator, {target}), IsEmpty());
        const Imported imported(target);
        SurfaceStack stack(scene.objects.all());
        std::size_t count = 0;
        for (const ObjectPtr& object : scene.objects) {
            const auto* polygon = object->as<Polygon>();
            if (polygon == nullptr && object->as<Rope>() == nullptr) continue;
            SCOPED_TRACE(object->name);
            const EvaluatedObject item({scene, evaluator}, object);
            const Mesh expected = polygon != nullptr ? areaMesh(*item.area(), item.fill()) : withProps(item);
            const Mesh& mesh = imported.meshes.at(exported(object->name));
            EXPECT_TRUE(isSound(mesh));
            EXPECT_EQ(mesh.triangles.size(),
                      frontTriangles(item) + (item.props() ? item.props()->triangles : 0));
            // A mesh that overlaps another in its plane is moved by whole steps.
            const Vec3 shift = mesh.bounds().min - expected.bounds().min;
            EXPECT_TRUE(isNear(mesh.bounds().max - shift, expected.bounds().max, 1e-5));
            EXPECT_TRUE(isNear(shift, item.props() ? Vec3(0) : stack.shiftFor(count, item), 1e-5));
            ++count;
        }
        EXPECT_EQ(imported.meshes.size(), count);
    }
}

TEST_P(MeshExport, OnlyMeshesThatOverlapInOnePlaneAreMovedApart) {
    exportScene(parsed(R"(
        {"type": "polygon", "name": "Lawn", "rings": [[[0,0], [4,0], [4,4], [0,4]]]},
        {"type": "polygon", "name": "Next", "rings": [[[4,0], [8,0], [8,4], [4,4]]]},
        {"type": "polygon", "name": "Roof", "offset": 2, "rings": [[[0,0], [4,0], [4,4], [0,4]]]},
        {"type": "polygon", "name": "Crate", "solid": true, "rings": [[[1,1], [2,1], [2,2], [1,2]]]},
        {"type": "polygon", "name": "Pond", "rings": [[[2,2], [3,2], [3,3], [2,3]]]},
        {"type": "rope", "name": "Path", "points": [[0,0,2.5], [8,0,2.5]]})"),
                evaluator, {target});
    const Imported imported(target);
    for (const auto& [name, height] : std::map<std::string, double>{
             {"Lawn", 0}, {"Next", 0}, {"Roof", 2}, {"Crate", 0}, {"Pond", 2e-5}, {"Path", 4e-5}})
        EXPECT_NEAR(imported.meshes.at(name).bounds().min.y, height, 1e-9) << name;
}

TEST_P(MeshExport, AHeapOfMeshesInOnePlaneStaysThin) {
    Scene scene;
    for (int i = 0; i < 200; ++i)
        scene.add({Polygon{{{{0, 0}, {1, 0}, {0, 1}}}}, 0, fmt::format("Leaf{}", i)});
    exportScene(scene, evaluator, {target});
    const Imported imported(target);
    for (const auto& [name, mesh] : imported.meshes) EXPECT_LT(mesh.bounds().max.y, 3.01e-4) << name;
}

TEST_P(MeshExport, KeepsHiddenObjectsColoursAndAwkwardNames) {
    const Scene scene = parsed(R"(
        {"type": "polygon", "name": "a\nf 1 2 3 \"绳\" <b>/#\\", "visible": false, "color": "#ff000080", "rings": [[[0,0], [2,2], [2,0], [0,2]]]},
        {"type": "rope", "name": "Lost", "points": [[0,0,0], [1,0,0]], "texture": "gone.png"})");
    EXPECT_THAT(exportScene(scene, evaluator, {target}),
                ElementsAre(HasSubstr("\"Lost\" is exported with a checker")));
    const Imported imported(target);
    ASSERT_EQ(imported.meshes.size(), 2U);
    const auto& [name, mesh] = *imported.meshes.rbegin();
    EXPECT_THAT(name, HasSubstr(exported("f 1 2 3 \"绳\" <b>/")));
    EXPECT_TRUE(isSound(mesh, unitY));
    EXPECT_EQ(mesh.area(), 2);
    aiColor3D color;
    float opacity = 0;
    imported.materials.at(name)->Get(AI_MATKEY_COLOR_DIFFUSE, color);
    imported.materials.at(name)->Get(AI_MATKEY_OPACITY, opacity);
    EXPECT_EQ(color, aiColor3D(1, 0, 0));
    EXPECT_NEAR(opacity, 0.5, 0.01);
    EXPECT_EQ(imported.materials.at("Lost")->GetTextureCount(aiTextureType_DIFFUSE), 1U);
}

/// assimp counts v up the picture, whatever the file does.
TEST_P(MeshExport, ATextureLiesTheSameWayRound) {
    const Image quarters{2, 2, {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 255}};
    box.write("quarters.png", encodePng(quarters));
    const Path path =
        box.write("a.json", sceneWith(R"({"type": "rope", "name": "Strip", "texture": "quarters.png",
        "width": 1, "two_sided": false, "points": [[0,0,0], [0,0,-1]]})"));
    exportScene(loadScene(path).scene, evaluator, {target});
    const Imported imported(target);
    // The strip runs up the top view, so the picture stands upright there.
    for (const Vertex& vertex : imported.meshes.at("Strip").vertices) {
        EXPECT_TRUE(isNear(Vec3(vertex.uv, 0), {vertex.position.x + 0.5, -vertex.position.z, 0}, 1e-6));
    }
    EXPECT_EQ(imported.textureOf("Strip", box).pixels, quarters.pixels);
}

TEST(GltfExport, KhronosValidatorFindsNothing) {
    const Sandbox box;
    std::vector<Scene> scenes{loadScene(sourcePath("tests/fixtures/releases/1.0.0/every-key.json")).scene,
                              parsed(R"(
        {"type": "probe", "name": "\"<\n绳>\"", "position": [0,0,0], "properties": {"a\"": 1.5, "b": true}},
        {"type": "polygon", "name": "Far", "solid": true, "rings": [[[1e8,0], [100000001,0], [1e8,1]]]})")};
    for (const Example& example : examples()) scenes.push_back(example.load());
    for (const Scene& scene : scenes) {
        Evaluator evaluator;
        // The validator counts a shared mesh once.
        std::size_t triangles = 0;
        std::map<PropLook::Key, std::size_t> props;
        for (const ObjectPtr& object : scene.objects) {
            triangles += frontTriangles({{scene, evaluator}, object});
            for (const PropLook& look : propLooksOf({{scene, evaluator}, object}))
                props[look.key()] = look.set->asset->soup.triangleCount();
        }
        for (const auto& [key, count] : props) triangles += count;
        const auto validated = [&](const ExportSettings& settings) {
            exportScene(scene, evaluator, settings);
            const Outcome outcome = box.run(fmt::format(
                "node '{}' '{}'", sourcePath("tests/consumers/validate-gltf.js").string(), settings.target));
            return outcome.out + outcome.err;
        };
        SCOPED_TRACE(scene.objects[0]->name);
        for (const char* name : {"a.glb", "a.gltf"})
            EXPECT_EQ(validated({box / name}), fmt::format("{} triangles\n", triangles));
        EXPECT_THAT(validated({.target = box / "a.glb", .colliders = true}),
                    testing::MatchesRegex("[0-9]+ triangles\n"));
    }
}

TEST(GltfExport, WarnsOfANameThatGodotTakesAsACommand) {
    const Sandbox box;
    const auto warningsFor = [&](const std::string& name) {
        Evaluator evaluator;
        Scene scene;
        scene.add({Probe{}, 0, name});
        return exportScene(scene, evaluator, {box / "a.glb"});
    };
    for (const char* name :
         {"Ferris_Wheel", "wall-col", "Wall-COL 2", "Crate$rigid", "a.noimp", "Path-navmesh"})
        EXPECT_THAT(warningsFor(name), ElementsAre(HasSubstr("Godot's importer takes"))) << name;
    for (const char* name : {"Ferris Wheel", "Protocol", "col", "wall-colour", "7"})
        EXPECT_THAT(warningsFor(name), IsEmpty()) << name;
}

TEST(GltfExport, WarnsOfABuriedTriggerAndOfAnArcWithNoLaunch) {
    const Sandbox box;
    Evaluator evaluator;
    Scene scene = parsed(R"(
        {"type": "polygon", "name": "Floor", "solid": true, "rings": [[[0,0], [20,0], [20,9], [0,9]], [[12,4], [13,4], [13,5], [12,5]]]},
        {"type": "polygon", "name": "Sunk", "rings": [[[1,1], [2,1], [2,2]]]},
        {"type": "polygon", "name": "Tall", "height": 2, "rings": [[[1,1], [2,1], [2,2]]]},
        {"type": "polygon", "name": "Pit", "rings": [[[11,3], [14,3], [14,6], [11,6]]]},
        {"type": "rope", "name": "Spring", "curve": "parabola", "profile": "tube", "points": [[0,2,0], [0,5,0]]},
        {"type": "rope", "name": "Toss", "curve": "parabola", "focal": 2, "points": [[0,2,0], [4,2,0]]})");
    const auto warnings = [&] {
        return exportScene(scene, evaluator, {.target = box / "a.glb", .colliders = true});
    };
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("\"Sunk\" is buried in \"Floor\""),
                                        HasSubstr("\"Spring\" is exported as a rope")));
    scene.settings.gravity = 0;
    EXPECT_THAT(warnings(), testing::Contains(HasSubstr("\"Toss\" is exported with no launch")));
}

TEST(GltfExport, APartDoesNotTakeTheNameThatGodotGivesAnObject) {
    const Sandbox box;
    Evaluator evaluator;
    exportScene(parsed(R"({"type": "polygon", "name": "Gate.1", "rings": [[[1,1], [2,1], [2,2]]]},
                          {"type": "probe", "name": "Gate_1 Shape", "position": [0,0,0]})"),
                evaluator, {.target = box / "a.gltf", .colliders = true});
    EXPECT_EQ(nlohmann::json::parse(box.read("a.gltf"))["nodes"][0]["name"], "Gate_1 Shape 2");
}

TEST(GltfExport, APropertyNamedRopewalkIsRenamed) {
    const Sandbox box;
    Evaluator evaluator;
    EXPECT_THAT(
        exportScene(
            parsed(R"({"type": "probe", "name": "P", "position": [0,0,0], "properties": {"ropewalk": 1}})"),
            evaluator, {box / "a.gltf"}),
        ElementsAre(HasSubstr("is exported as \"x-ropewalk\"")));
    EXPECT_EQ(nlohmann::json::parse(box.read("a.gltf"))["nodes"][0]["extras"],
              nlohmann::json::parse(R"({"x-ropewalk": 1, "ropewalk": {"type": "probe"}})"));
}

TEST(GltfExport, ProbesAreEmptyNodesAndPropertiesAreExtras) {
    const Sandbox box;
    Evaluator evaluator;
    exportScene(parsed(R"({"type": "probe", "name": "Spawn", "position": [1,2,3],
                           "properties": {"team": "red", "lives": 3, "odds": 0.5, "first": true}})"),
                evaluator, {box / "a.gltf"});
    EXPECT_EQ(nlohmann::json::parse(box.read("a.gltf")).at("nodes"),
              nlohmann::json::parse(R"([{"name": "Spawn",
        "translation": [1,2,3], "extras": {"team": "red", "lives": 3, "odds": 0.5, "first": true,
        "ropewalk": {"type": "probe"}}}])"));
}

TEST(ObjExport, WritesDigitsThatReadBackExactly) {
    const Sandbox box;
    Evaluator evaluator;
    exportScene(parsed(R"({"type": "polygon", "rings": [[[0.30000000000000004,0], [1.88871,0], [0,1]]]})"),
                evaluator, {box / "a.obj"});
    EXPECT_THAT(box.read("a.obj"), HasSubstr("\nv 0.30000000000000004 0 0\nv 1.88871 0 0\n"));
}

TEST(ObjExport, ATextureHoldsItsTintAndItsAlphaIsAMaskOfItsOwn) {
    const Sandbox box;
    Evaluator evaluator;
    box.write("leaf.png", encodePng({2, 1, {255, 255, 255, 255, 255, 0, 255, 0}}));
    const Path path = box.write("a.json", sceneWith(R"({"type": "rope", "name": "Ivy", "color": "#40c080",
        "texture": "leaf.png", "points": [[0,0,0], [1,0,0]]})"));
    exportScene(loadScene(path).scene, evaluator, {box / "a.obj"});
    EXPECT_THAT(box.read("a.mtl"), HasSubstr("\nmap_Kd a.leaf.texture.png\nmap_d a.leaf-mask.texture.png\n"));
    EXPECT_THAT(readImage(box / "a.leaf.texture.png").pixels,
                ElementsAre(0x40, 0xc0, 0x80, 255, 0x40, 0, 0x80, 0));
    EXPECT_THAT(readImage(box / "a.leaf-mask.texture.png").pixels,
                ElementsAre(255, 255, 255, 255, 0, 0, 0, 0));
}

TEST(ObjExport, AFailedCompanionLeavesTheOldFileWhole) {
    const Sandbox box;
    Evaluator evaluator;
    box.write("a.obj", "old");
    std::filesystem::create_directory(box / "a.mtl");
    EXPECT_THAT(errorOf([&] { exportScene(examples()[0].load(), evaluator, {box / "a.obj"}); }),
                HasSubstr("a.mtl: cannot be written"));
    EXPECT_EQ(box.read("a.obj"), "old");
    EXPECT_THAT(box.list(), ElementsAre("a.mtl", "a.obj"));
}

}  // namespace
}  // namespace ropewalk
