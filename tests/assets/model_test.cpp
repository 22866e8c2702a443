#include <nlohmann/json.hpp>

#include "assets/models/model_cache.h"
#include "support/models.h"

namespace ropewalk {
namespace {

using nlohmann::json;

template <class Number>
std::string bytesOf(const std::vector<Number>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

class ModelFiles : public testing::Test {
protected:
    ModelFiles() {
        box.write("red dot.png", encodePng({1, 1, {255, 0, 0, 0}}));
        box.write("a.bin", data);
    }

    LoadedModel read(const std::string& name, const std::string& bytes) {
        return readModel(box.write(name, bytes).string(), {.appearance = true});
    }
    /// One triangle with these changes, as a JSON merge patch.
    json gltfWith(const std::string& patch) const {
        json file =
            json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 2}, "indices": 1, "material": 0}]}], "materials": [{}],
            "buffers": [{"uri": "a.bin", "byteLength": 44}], "bufferViews": [{"buffer": 0, "byteLength": 44}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                          {"bufferView": 0, "byteOffset": 36, "componentType": 5123, "count": 3, "type": "SCALAR"},
                          {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC2"}]})");
        file.merge_patch(json::parse(patch));
        return file;
    }
    LoadedModel gltf(const std::string& patch) { return read("a.gltf", gltfWith(patch).dump()); }
    /// With one value replaced, which a JSON pointer names.
    LoadedModel gltf(const std::string& pointer, const json& value) {
        json file = gltfWith("{}");
        file[json::json_pointer(pointer)] = value;
        return read("a.gltf", file.dump());
    }
    std::string glb() const {
        std::string text = gltfWith(R"({"buffers": [{"byteLength": 44}]})").dump();
        text.resize((text.size() + 3) / 4 * 4, ' ');
        const auto size = static_cast<std::uint32_t>(text.size());
        return "glTF" + bytesOf<std::uint32_t>({2, 28 + size + 44, size, 0x4E4F534A}) + text +
               bytesOf<std::uint32_t>({44, 0x004E4942}) + data;
    }
    static AssertionResult spans(const LoadedModel& model, std::size_t triangles, Vec3 min, Vec3 max) {
        if (!model.asset) return testing::AssertionFailure() << model.problem;
        const TriangleSoup& soup = model.asset->soup;
        if (soup.triangleCount() != triangles)
            return testing::AssertionFailure() << soup.triangleCount() << " triangles";
        return isNear(soup.bounds().min, min, 1e-6) ? isNear(soup.bounds().max, max, 1e-6)
                                                    : isNear(soup.bounds().min, min, 1e-6);
    }

    Sandbox box;
    std::string data = bytesOf<float>({0, 0, 0, 1, 0, 0, 0, 2, 0}) + bytesOf<std::uint16_t>({0, 1, 2, 0});
};

TEST_F(ModelFiles, GltfNodesAreTransformedAndInstancesShareOneMesh) {
    EXPECT_TRUE(spans(read("a.GLB", glb()), 1, {0, 0, 0}, {1, 2, 0}));
    const LoadedModel model = gltf(R"({"nodes": [{"translation": [10, 0, 0], "children": [1, 2]},
        {"mesh": 0, "rotation": [0, 0.70710678, 0, 0.70710678], "scale": [3, 1, 1]},
        {"mesh": 0, "matrix": [1,0,0,0, 0,-1,0,0, 0,0,1,0, 5,0,0,1]}, {"mesh": 0, "translation": [99, 0, 0]}]})");
    ASSERT_TRUE(spans(model, 2, {10, -2, -3}, {16, 2, 0}));
    EXPECT_EQ(model.asset->meshes.size(), 1U);
    EXPECT_TRUE(spans(gltf("/nodes/0/extensions/EXT_mesh_gpu_instancing/attributes/TRANSLATION", 0), 3,
                      {0, 0, 0}, {2, 4, 0}));
    EXPECT_TRUE(spans(gltf(R"({"scenes": null})"), 1, {0, 0, 0}, {1, 2, 0}));
    EXPECT_TRUE(
        spans(gltf(R"({"nodes": [{"mesh": 0, "skin": 0, "scale": [9, 9, 9]}]})"), 1, {0, 0, 0}, {1, 2, 0}));
    box.write("a+b c.bin", data);
    EXPECT_TRUE(spans(gltf("/buffers/0/uri", "a+b%20c.bin"), 1, {0, 0, 0}, {1, 2, 0}));
    EXPECT_TRUE(spans(
        gltf("/accessors/0/sparse", json::parse(R"({"count": 1, "values": {"bufferView": 0, "byteOffset": 20},
        "indices": {"bufferView": 0, "byteOffset": 38, "componentType": 5123}})")),
        1, {0, 0, 0}, {0, 2, 2}));
}

TEST_F(ModelFiles, GltfColoursAndTexturesComeThroughInAnyLetterCase) {
    const std::string patch =
        R"({"textures": [{"source": 0}], "images": [{"uri": "Red%20Dot.PNG"}], "materials": [{"pbrMetallicRoughness":
        {"baseColorFactor": [1, 0.2158605, 0, 0.5], "baseColorTexture": {"index": 0, "extensions": {"KHR_texture_transform": {"offset": [3, 0]}}}}}]})";
    const ModelMesh mesh = gltf(patch).asset->meshes.at(0);
    EXPECT_EQ(mesh.color, Color::rgb(0xff8000)) << "an opaque material ignores alpha";
    EXPECT_THAT(mesh.texture.image->pixels, ElementsAre(255, 0, 0, 255));
    EXPECT_EQ(Vec2(mesh.attributes.uvs.at(1)), Vec2(3, 0));
    EXPECT_FALSE(readModel((box / "a.gltf").string()).asset->meshes[0].texture.image)
        << "only the window decodes it";
}

TEST_F(ModelFiles, ObjIsReadAsPeopleSaveIt) {
    box.write("my level.mtl",
              "newmtl Red Brick\r\nKd 1 0 0\r\nnewmtl Moss\r\nmap_Kd C:\\Users\\me\\red dot.png\r\n");
    const LoadedModel model =
        read("a.obj",
             "\xEF\xBB\xBFmtllib my level.mtl\r\n# from C:\\levels\\\r\nv 0 0 0\r\nv\t+4 0 0 # corner\r\nv 4 "
             "0 4\r\nv 2 0 "
             "\\\r\n 1\r\nv 0 0 4e0\r\n"
             "vt 0 0\r\nusemtl Red Brick \r\nf\t3\t4 5 1 2\t# concave\r\nusemtl Moss\r\nf -1/1 -2/1 -3/1");
    ASSERT_TRUE(spans(model, 4, {0, 0, 0}, {4, 0, 4}));
    EXPECT_THAT(model.asset->warnings, IsEmpty());
    EXPECT_TRUE(model.asset->meshes[0].texture.image);
    EXPECT_EQ(model.asset->meshes[1].color, Color::rgb(0xff0000));
    double area = 0;
    for (std::size_t i = 0; i < 3; ++i)
        area += glm::length(model.asset->meshes[1].tree->face(i).areaVector()) / 2;
    EXPECT_EQ(area, 10);

    const LoadedModel survey = read("b.obj",
                                    "v 500000.01 3 5400000.01 1 0 0\nv 500001.02 3 5400000.01 0 1 0\nv "
                                    "500000.01 3 5400000.52 0 0 1\nf 1 2 3\n");
    EXPECT_TRUE(isNear(survey.asset->soup.bounds().size(), {1.01, 0, 0.51}, 1e-3));
    EXPECT_EQ(survey.asset->meshes[0].attributes.colors.at(1).g, 255);
}

TEST_F(ModelFiles, EachBadFileGetsAMessageThatSaysWhatToDo) {
    const std::vector<std::pair<LoadedModel, std::string>> cases{
        {read("a.fbx", "Kaydara FBX Binary"), "export it as glTF"},
        {read("b.glb", "Kaydara FBX Binary"), "is an FBX file"},
        {read("c.glb", ""), "is empty"},
        {read("d.glb", "version https://git-lfs.example/spec/v1"), "git lfs pull"},
        {read("e.glb", glb().substr(0, 100)), "cut short; export it again"},
        {read("f.gltf", "{\"extras\":" + std::string(100'000, '[')), "nested too deeply"},
        {gltf(R"({"asset": {"version": "1.0"}})"), "is glTF 1"},
        {gltf(R"({"extensionsRequired": ["KHR_draco_mesh_compression"]})"),
         "Draco, which Ropewalk does not read; export it again with compression turned off"},
        {gltf(R"({"nodes": [{"children": [1]}, {"mesh": 0, "children": [0]}]})"), "node 0 is in a cycle"},
        {gltf("/nodes/0/mesh", 7), "it has no mesh 7"},
        {gltf("/nodes/0/scale", {1e300, 1, 1}), "move it nearer to the origin"},
        {gltf("/accessors/0/count", 2), "a vertex that does not exist"},
        {gltf("/accessors/0/count", 4), "runs past the end"},
        {gltf("/bufferViews/0/byteOffset", 1), "runs past the end of its buffer"},
        {gltf("/accessors/1/count", 3'000'000'000), "limit of 20,000,000 triangles; export only"},
        {gltf("/buffers/0/uri", "gone.bin"), R"("gone.bin" is missing; put it beside)"},
        {gltf("/meshes/0/primitives/0/mode", 1), "has no triangles"},
        {read("g.obj", "v 0 0 0\nv 1,5 0 0\n"), "line 2 has a comma"},
        {read("h.obj", "v 0 0 0\nv 1 0 0\n\nf 1 2 3\n"), "line 4 names a vertex that does not exist"},
        {readModel((box / "none.glb").string()), "none.glb"},
    };
    for (const auto& [model, message] : cases) {
        EXPECT_FALSE(model.asset) << message;
        EXPECT_THAT(model.problem, HasSubstr(message));
    }
}

TEST_F(ModelFiles, NoFileOnANetworkIsLookedFor) {
    for (const std::string name :
         {"https://assets.invalid/a.bin", "//assets.invalid/share/a.bin", R"(\\assets.invalid\share\a.bin)",
          "%5C%5Cassets.invalid/share/a.bin", R"(\??\UNC\assets.invalid\share\a.bin)"}) {
        const LoadedModel model = gltf("/buffers/0/uri", name);
        EXPECT_THAT(model.problem, HasSubstr("is never fetched")) << name;
        EXPECT_EQ(model.files.size(), 1U);
    }
    const LoadedModel textured =
        gltf(R"({"textures": [{"source": 0}], "images": [{"uri": "http://assets.invalid/a.png"}],
                                          "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}]})");
    EXPECT_THAT(textured.asset->warnings, ElementsAre(HasSubstr("is never fetched")));
    EXPECT_THAT(read("a.obj", "mtllib //assets.invalid/a.mtl\n" + objText(floorAt(0, 1))).asset->warnings,
                ElementsAre(HasSubstr("is never fetched")));
}

TEST_F(ModelFiles, NoDamagedByteCrashesTheReader) {
    const std::string whole = glb();
    std::size_t refused = 0;
    for (std::size_t at = 0; at < whole.size(); ++at) {
        std::string damaged = whole;
        damaged[at] = at % 2 == 0 ? '9' : '\xff';
        const LoadedModel model = read("a.glb", damaged);
        EXPECT_NE(model.asset == nullptr, model.problem.empty());
        refused += model.asset ? 0 : 1;
    }
    EXPECT_GT(refused, whole.size() / 2);
}

TEST_F(ModelFiles, TheCacheNoticesAChangeInAnyOfAModelsFiles) {
    gltf("{}");
    const std::string source = (box / "a.gltf").string();
    ModelCache cache;
    const auto asset = cache.get(source).asset;
    EXPECT_EQ(ModelCache(cache).get(source).asset, asset);
    EXPECT_THAT(cache.outdated(), IsEmpty());
    removeFile(box / "a.bin");
    ASSERT_THAT(cache.outdated(), ElementsAre(source));
    cache.read({source});
    EXPECT_FALSE(cache.get(source).asset);
    box.write("a.bin", data);
    EXPECT_THAT(cache.outdated(), ElementsAre(source));
}

TEST_F(ModelFiles, ReadingReportsRisingProgressAndCanBeCancelledAtAnyStage) {
    const std::string source = box.write("a.obj", objText(Hills(9, 70, 1, 5).faces())).string();
    std::vector<double> shares;
    readModel(source, {}, Progress([&](double share) { shares.push_back(share); }));
    EXPECT_GT(shares.size(), 8U);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    for (const double stop : {0.1, 0.4}) {
        const Progress cancelling([&](double share) {
            if (share >= stop) throw Cancelled();
        });
        EXPECT_THROW(readModel(source, {}, cancelling), Cancelled);
    }
    EXPECT_THAT(readModel(source, {.mostTriangles = 9000}).problem, HasSubstr("pass the limit"));
}

}  // namespace
}  // namespace ropewalk
