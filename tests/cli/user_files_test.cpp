#include <filesystem>
#include <string>

#include "assets/image.h"
#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

class CommandLineFiles : public testing::Test {
protected:
    CommandLineFiles() {
        box.write("art.png", artwork);
        box.write("bark.png", artwork);
        writeLevel("#ff0000");
    }

    void writeLevel(const std::string& color) const {
        box.write("level.json", sceneWith(R"({"type": "image", "name": "Art", "path": "art.png"},
            {"type": "image", "name": "Later", "path": "missing.png"},
            {"type": "rope", "name": "Vine", "curve": "simulated", "texture": "bark.png", "points": [[0,5,0], [5,5,0]],
             "color": ")" + color + "\"}"));
    }
    /// That the command fails with this message and changes no file.
    void expectRefusal(const std::string& arguments, const std::string& message) const {
        const auto contents = [&] { return box.run("ls -A; cksum *").out; };
        const std::string before = contents();
        const Outcome outcome = box.run("ropewalk " + arguments);
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_THAT(outcome.err, HasSubstr(message)) << arguments;
        EXPECT_EQ(contents(), before) << arguments;
    }
    void expectSilence(const std::string& arguments) const {
        const Outcome outcome = box.run("ropewalk " + arguments);
        EXPECT_EQ(outcome.status, 0) << arguments;
        EXPECT_EQ(outcome.err, "") << arguments;
    }
    /// The one pixel of the texture that an OBJ export has multiplied by the rope's colour.
    std::vector<std::uint8_t> tintedTexture() const { return readImage(box / "out.bark.texture.png").pixels; }

    Sandbox box;
    const std::string artwork = encodePng({1, 1, {1, 2, 3, 255}});
};

TEST_F(CommandLineFiles, NoCommandWritesOverAFileThatTheSceneReads) {
    ASSERT_EQ(
        box.run("ln -s art.png soft.glb && ln bark.png hard.svg && ln -s . here && ln -s bark.png out.mtl")
            .status,
        0);
    expectRefusal("export level.json -o art.png", "art.png: is the scene's picture \"Art\"");
    expectRefusal("export level.json -o here/art.png --force --only Vine", "is the scene's picture");
    expectRefusal("export level.json -o bark.png", "bark.png: is the texture of \"Vine\"");
    expectRefusal("export level.json -o missing.png", "is the scene's picture \"Later\"");
    expectRefusal("export level.json -o soft.glb", "is the scene's picture");
    expectRefusal("export level.json -o hard.svg", "is the texture of");
    expectRefusal("export level.json -o out.obj --force", "out.mtl: is the texture of");
    expectRefusal("simulate level.json --seconds 0 -o bark.png", "is the texture of");
    expectRefusal("import art.png -o soft.glb", "is the file to import");
}

TEST_F(CommandLineFiles, SimulateStillSavesASceneInPlace) {
    expectSilence("simulate level.json --seconds 0.1 -o level.json");
    EXPECT_THAT(box.read("level.json"), testing::AllOf(HasSubstr("nodes"), HasSubstr("missing.png")));
}

TEST_F(CommandLineFiles, AFileBesideTheTargetThatIsNotOursNeedsForce) {
    for (const char* library :
         {"newmtl Gold\nKd 1 0.8 0\n", "", "# Ropewalk\n\nnewmtl Vine_1\nKd 1 0 0\nNs 250\n",
          "# Ropewalk\n\nnewmtl Vine_1\nmap_Kd moss.jpg\n",
          "# Ropewalk\n\nnewmtl Vine_1\nKd 1 0 0\n\nnewmtl Mine\nKd 0 0 1\n"}) {
        box.write("out.mtl", library);
        expectRefusal("export level.json -o out.obj", "out.mtl: would be replaced");
    }
    expectSilence("export level.json -o out.obj --force");
    EXPECT_THAT(box.read("out.mtl"), HasSubstr("map_Kd out.bark.texture.png"));

    box.write("out.bark.texture.png", readFile(sourcePath("assets/artwork/cavern.png")));
    expectRefusal("export level.json -o out.obj", "out.bark.texture.png: would be replaced");
}

TEST_F(CommandLineFiles, SoDoesOurOwnMaterialLibraryOnceItIsEdited) {
    for (const std::string edit : {"s/Kd 1 1 1/Kd 1 0.5 0/", "$a newmtl Mine_2", "1i # Mine"}) {
        expectSilence("export level.json -o out.obj --force");
        ASSERT_EQ(box.run("sed -i '" + edit + "' out.mtl").status, 0);
        expectRefusal("export level.json -o out.obj", "out.mtl: would be replaced");
    }
}

TEST_F(CommandLineFiles, OurOwnTextureIsKnownWhenNoLibraryNamesItAnyMore) {
    expectSilence("export level.json -o out.obj");
    std::filesystem::remove(box / "out.mtl");
    box.write("bark.png", encodePng({1, 1, {9, 9, 9, 255}}));
    expectSilence("export level.json -o out.obj");
    EXPECT_THAT(tintedTexture(), ElementsAre(9, 0, 0, 255));
}

TEST_F(CommandLineFiles, ExportingOverOurOwnFilesIsSilent) {
    std::filesystem::copy(sourcePath("tests/fixtures/exports/1.0.0"), box.folder());
    const std::string oldTexture = box.read("out.bark.texture.png");
    expectSilence("export level.json -o out.obj");
    EXPECT_NE(box.read("out.bark.texture.png"), oldTexture);
    EXPECT_THAT(tintedTexture(), ElementsAre(1, 0, 0, 255));
    EXPECT_THAT(box.read("out.mtl"), HasSubstr("# CRC-32"));

    ASSERT_EQ(box.run("sed -i 's/$/\\r/' out.mtl").status, 0) << "as version control may check it out";
    writeLevel("#00ff00");
    expectSilence("export level.json -o out.obj");
    EXPECT_THAT(tintedTexture(), ElementsAre(0, 2, 0, 255));
    EXPECT_THAT(box.read("out.mtl"), testing::Not(HasSubstr("\r")));
}

TEST_F(CommandLineFiles, EveryExportReportsARopeThatPassesThroughTheLevel) {
    box.write("a.json", sceneWith(R"(
        {"type": "polygon", "name": "Wall", "solid": true, "height": 4, "rings": [[[6,-3], [7,-3], [7,3], [6,3]]]},
        {"type": "rope", "name": "Low", "curve": "simulated", "slack": 0.5, "points": [[0,0,9], [10,0,9]]},
        {"type": "rope", "name": "High", "curve": "simulated", "slack": 0.2, "points": [[0,5,0], [12,5,0]]})"));
    for (const std::string ending : {"glb", "obj", "tscn", "tmj", "svg", "geojson", "png", "baked.json"}) {
        const Outcome outcome = box.run("ropewalk export a.json -o a." + ending);
        EXPECT_EQ(outcome.status, 0);
        EXPECT_THAT(
            outcome.err,
            HasSubstr("\"Low\": The rope has no pose, and passes through the ground at (5, -5.026, 9)"));
        EXPECT_THAT(outcome.err, HasSubstr("\"High\": The rope has no pose, and passes through \"Wall\""));
    }
    EXPECT_THAT(box.run("ropewalk info a.json").out, HasSubstr("problem: The rope has no pose, and passes"));
    expectSilence("export a.json -o a.glb --only Wall");
    expectSilence("simulate a.json --seconds 5 -o b.json");
    expectSilence("export b.json -o a.glb");
}

TEST(CommandLineClasses, ABrokenLinkOrAMisfitFailsTheCheckOnAnyKindOfObject) {
    const Sandbox box;
    box.write("kinds.json", R"({"path": {"properties": {"speed": 1, "next": {"link": null}}}})");
    box.write("a.json", R"({"format": "ropewalk", "version": 2, "classes": "kinds.json", "objects": [
        {"type": "group", "name": "G", "properties": {"boss": {"link": "Gone"}}},
        {"type": "rope", "name": "Sound", "class": "path", "parent": "G", "properties": {"speed": 2.5}, "points": [[0,0,0], [1,0,0]]},
        {"type": "rope", "name": "Odd", "class": "path", "properties": {"speed": "fast"}, "points": [[0,0,0], [1,0,0]]}]})");
    const Outcome checked = box.run("ropewalk check a.json");
    EXPECT_EQ(checked.status, 1);
    EXPECT_EQ(checked.out, R"(a.json: "G": The link "boss" is broken: no object is called "Gone".
a.json: "Odd": The property "speed" is the text "fast", but in the class "path" it must be a number.
Checked 0 outlines and 0 expectations: 2 failures.
)");
    EXPECT_THAT(box.run("ropewalk info a.json --json").out,
                testing::AllOf(HasSubstr(R"("parent": "G")"), HasSubstr(R"("class": "path")")));
    EXPECT_THAT(box.run("ropewalk simulate a.json --seconds 1 -o kinds.json").err,
                HasSubstr("is the scene's class file"));
}

}  // namespace
}  // namespace ropewalk
