#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <assimp/Importer.hpp>

#include "formats/exporters.h"
#include "scene/examples.h"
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

private:
    void gather(const aiNode& node, const aiMatrix4x4& parent) {
        const aiMatrix4x4 transform = parent * node.mTransformation;
        for (unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
            const aiMesh& source = *scene_->mMeshes[index];
            Mesh& mesh = meshes[node.mName.C_Str()];
            materials[node.mName.C_Str()] = scene_->mMaterials[source.mMaterialIndex];
            const auto convert = [](aiVector3D value) { return Vec3(value.x, value.y, value.z); };
            for (unsigned i = 0; i < source.mNumVertices; ++i) {
                mesh.vertices.push_back({convert(transform * source.mVertices[i]),
                                         glm::normalize(convert(source.mNormals[i])),
                                         convert(source.mTextureCoords[0][i])});
            }
            for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
                mesh.triangles.push_back({face.mIndices[0], face.mIndices[1], face.mIndices[2]});
            }
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) gather(*child, transform);
    }

    Assimp::Importer importer_;
    const aiScene* scene_;
};

class MeshExport : public testing::TestWithParam<std::string> {
protected:
    Sandbox box;
    Derived derived;
    Path target = box / ("my level" + GetParam());

    /// OBJ has no way to keep a space in a name.
    static std::string exported(std::string name) {
        if (GetParam() == ".obj") std::ranges::replace(name, ' ', '_');
        return name;
    }
};

INSTANTIATE_TEST_SUITE_P(Formats, MeshExport, testing::Values(".obj"));

TEST_P(MeshExport, AssimpFindsEachExamplesMeshes) {
    for (const Example& example : examples()) {
        const Scene scene = example.load();
        EXPECT_THAT(exportScene(scene, derived, {target}), IsEmpty());
        const Imported imported(target);
        std::size_t count = 0;
        for (const ObjectPtr& object : scene.objects) {
            const auto* polygon = object->as<Polygon>();
            if (polygon == nullptr && object->as<Rope>() == nullptr) continue;
            SCOPED_TRACE(object->name);
            const Mesh expected = polygon != nullptr ? polygonMesh(*polygon, derived.fill(object))
                                                     : derived.shapes.rope(object).mesh;
            const Mesh& mesh = imported.meshes.at(exported(object->name));
            EXPECT_TRUE(isSound(mesh));
            EXPECT_EQ(mesh.triangles.size(), expected.triangles.size());
            EXPECT_TRUE(isNear(mesh.bounds().min, expected.bounds().min, 1e-5));
            EXPECT_TRUE(isNear(mesh.bounds().max, expected.bounds().max, 1e-5));
            ++count;
        }
        EXPECT_EQ(imported.meshes.size(), count);
    }
}

TEST_P(MeshExport, KeepsHiddenObjectsColoursAndAwkwardNames) {
    const Scene scene = parsed(R"(
        {"type": "polygon", "name": "a\nf 1 2 3 \"绳\" <b>/#\\", "visible": false, "color": "#ff000080", "rings": [[[0,0], [2,2], [2,0], [0,2]]]},
        {"type": "rope", "name": "Lost", "points": [[0,0,0], [1,0,0]], "texture": "gone.png"})");
    EXPECT_THAT(exportScene(scene, derived, {target}),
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

TEST(ObjExport, WritesDigitsThatReadBackExactly) {
    const Sandbox box;
    Derived derived;
    exportScene(parsed(R"({"type": "polygon", "rings": [[[0.30000000000000004,0], [1.88871,0], [0,1]]]})"),
                derived, {box / "a.obj"});
    EXPECT_THAT(box.read("a.obj"), HasSubstr("\nv 0.30000000000000004 0 0\nv 1.88871 0 0\n"));
}

TEST(ObjExport, AFailedCompanionLeavesTheOldFileWhole) {
    const Sandbox box;
    Derived derived;
    box.write("a.obj", "old");
    std::filesystem::create_directory(box / "a.mtl");
    EXPECT_THAT(errorOf([&] { exportScene(examples()[0].load(), derived, {box / "a.obj"}); }),
                HasSubstr("a.mtl: cannot be written"));
    EXPECT_EQ(box.read("a.obj"), "old");
    EXPECT_THAT(box.list(), ElementsAre("a.mtl", "a.obj"));
}

}  // namespace
}  // namespace ropewalk
