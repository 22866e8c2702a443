#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/text.h"
#include "scene/file/examples.h"
#include "scene/file/scene_file.h"
#include "scene/points/points.h"
#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

std::string ropeWith(const std::string& keys) {
    return R"({"type": "rope", "name": "Path", "points": [[0,0,0], [1,0,0], [1,0,1]], )" + keys + "}";
}

TEST(SceneFile, IsWrittenForPeopleAndForDiffs) {
    EXPECT_EQ(sceneText(parsed(
                  R"({"rings": [[[0,0], [1.88871,0], [1e-7,10.0], [0,0]]], "name": "Yard", "type": "polygon"},
                                  {"type": "probe", "name": "P", "position": [2,0,2], "visible": true, "locked": true})")),
              R"({
  "format": "ropewalk",
  "version": 1,
  "objects": [
    {
      "type": "polygon",
      "name": "Yard",
      "plane": "xz",
      "rings": [
        [
          [0, 0],
          [1.88871, 0],
          [1e-07, 10]
        ]
      ]
    },
    {
      "type": "probe",
      "name": "P",
      "locked": true,
      "position": [2, 0, 2]
    }
  ]
}
)");
}

TEST(SceneFile, ExamplesAreAsTheEditorSavesThem) {
    for (const Example& example : examples()) {
        const Path path = sourcePath("assets/examples") / example.file;
        EXPECT_THAT(loadScene(path).warnings, IsEmpty());
        EXPECT_EQ(sceneText(loadScene(path).scene, path), readFile(path));
    }
}

TEST(SceneFile, NumbersReadBackExactly) {
    forEachSeed(200, [](Random& random) {
        Scene scene;
        const Vec3 position(random.real(-1e9, 1e9), random.logarithmic(1e-300, 1), -0.0);
        scene.add({Probe{position}, 0, "P"});
        const std::string text = sceneText(scene);
        const Scene read = parseScene(text, "a.json").scene;
        EXPECT_EQ(pointAt(read.objects[0]->shape, 0), position);
        EXPECT_EQ(sceneText(read), text);
    });
}

TEST(SceneFile, UnknownKeysWarnAndSurvive) {
    const LoadedScene loaded =
        parseScene(R"({"format": "ropewalk", "version": 1, "level": 3, "objects": [)" +
                       ropeWith(R"("wobble": {"a": [1.0, 1.88871, 18446744073709551615, null]})") + "]}",
                   "a.json");
    EXPECT_THAT(loaded.warnings, ElementsAre(HasSubstr(R"(a.json: unknown key "level")"),
                                             HasSubstr(R"(objects[0] "Path": unknown key "wobble")")));
    EXPECT_THAT(sceneText(loaded.scene),
                HasSubstr(R"("wobble": {"a": [1.0, 1.88871, 18446744073709551615, null]})"));
    EXPECT_THAT(sceneText(loaded.scene), HasSubstr(R"("level": 3)"));
}

TEST(SceneFile, MissingAndRepeatedNamesAreNumbered) {
    const std::string probe = R"({"type": "probe", "position": [0,0,0])";
    const LoadedScene loaded =
        parseScene(sceneWith(probe + R"(, "name": "A"},)" + probe + R"(, "name": "A"},)" + probe +
                             R"(, "name": "A 2"},)" + probe + "}"),
                   "a.json");
    std::vector<std::string> names;
    names.reserve(4);
    for (const ObjectPtr& object : loaded.scene.objects) names.push_back(object->name);
    EXPECT_THAT(names, ElementsAre("A", "A 3", "A 2", "Probe 1"));
    EXPECT_EQ(loaded.warnings.size(), 2U);
}

TEST(SceneFile, TakesAFileAsPeopleTypeIt) {
    const std::string typed =
        "\xEF\xBB\xBF{\"Format\": \"Ropewalk\",\r\n\"Version\": 1.0, \"OBJECTS\": [" +
        ropeWith(R"("Curve": "Parabola", "twoSided": false, "color": "#F80", "texture": null)") + "]}\r\n";
    const LoadedScene loaded = parseScene(typed, "a.json");
    EXPECT_THAT(loaded.warnings, IsEmpty());
    EXPECT_EQ(sceneText(loaded.scene),
              sceneText(parsed(ropeWith(R"("curve": "parabola", "two_sided": false, "color": "#ff8800")"))));
}

TEST(SceneFile, PathsFollowTheSceneWhenItIsSavedElsewhere) {
    const Sandbox box;
    const Scene scene =
        loadScene(box.write("levels/a.json", sceneWith(ropeWith(R"("texture": "art\\bark.png")")))).scene;
    EXPECT_EQ(scene.objects[0]->as<Rope>()->texture, box / "levels/art/bark.png");
    EXPECT_THAT(sceneText(scene, box / "other/b.json"), HasSubstr(R"("../levels/art/bark.png")"));
}

TEST(SceneFile, PathsThatEitherSystemSavedAreSavedBackAsTheyWere) {
    const Sandbox box;
    for (const std::string path : {"art/é 岩.png", "../../../../../../../../../../../../home/me/a.png",
                                   "Q:/art/a.png", "//server/share/a.png"}) {
        const std::string member = R"("path": ")" + path + '"';
        const Scene scene =
            parseScene(sceneWith(R"({"type": "image", "name": "A", )" + member + "}"), box / "a.json").scene;
        EXPECT_THAT(sceneText(scene, box / "a.json"), HasSubstr(member));
        if (path[0] == 'Q' || path[0] == '/') {
            EXPECT_THAT(sceneText(scene, box / "elsewhere/a.json"), HasSubstr(member));
        }
    }
}

TEST(SceneFile, ErrorsNameTheFileThePlaceAndTheCause) {
    const auto rope = [](const std::string& keys) { return sceneWith(ropeWith(keys)); };
    const auto polygon = [](const std::string& rings) {
        return sceneWith(R"({"type": "polygon", "rings": )" + rings + "}");
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {rope(R"("width": -1)"), R"(yard.json: objects[0] "Path": width must be above 0, not -1)"},
        {rope(R"("width": "wide")"), R"(width must be a number, not the text "wide")"},
        {rope(R"("curve": "zigzag")"), R"(unknown curve "zigzag"; use polyline, parabola)"},
        {rope(R"("closed": 1)"), "closed must be true or false, not 1"},
        {rope(R"("sides": 2)"), "sides must be at least 3, not 2"},
        {rope(R"("segments": 2.5)"), "segments must be a whole number"},
        {rope(R"("slack": -0.1)"), "slack must be at least 0"},
        {rope(R"("slack": [0.1, 0.1, 0.1])"), "one for each of the 2 spans, not 3"},
        {rope(R"("widths": [1, 1])"), "widths must have a number for each of the 3 points"},
        {rope(R"("widths": [1, -1, 1])"), "widths[1] must be at least 0"},
        {rope(R"("bend_radius": -2)"), "bend_radius must be at least 0"},
        {rope(R"("focal": 1e-300)"), "focal must be 0 or at least"},
        {rope(R"("uv_scale": [1])"), "uv_scale must be a list of two numbers"},
        {rope(R"("color": "red")"), "color must be \"#rrggbb\""},
        {rope(R"("properties": {"a": [1]})"), R"(the property "a" must be text)"},
        {rope(R"("width": 1, "width": 2)"), R"(objects[0]: the key "width" is given twice)"},
        {rope(R"("width": 1, "Width": 2)"), "mean the same"},
        {rope(R"("segments": 1000000, "curve": "spline", "profile": "tube")"),
         "limit of 20,000,000 triangles"},
        {polygon("[[[0,0], [1,0], [1,2e9]]]"), "rings[0][2][1] must be within the limit of ±1e+09"},
        {polygon("[[[0,0], [1,0]]]"), "rings[0] must be a list of 3 or more points"},
        {polygon("[[0,0], [1,0], [1,1]]"), "put one more [ ] around it"},
        {sceneWith(R"({"type": "circle"})"), R"(objects[0]: unknown type "circle")"},
        {sceneWith(R"({"type": "probe"})"), R"(the key "position" is missing)"},
        {sceneWith("7"), "objects[0]: must be an object"},
        {R"({"format": "ropewalk", "version": 3, "objects": [{"type": "new"}]})", "version 3 is newer"},
        {R"({"type": "FeatureCollection"})", "not a Ropewalk scene"},
        {"{\n\"format\": \"rope", "line 2, column 16: the JSON ends too early"},
        {"{\n\"a\": [1,]}", "line 2, column 9: JSON allows no comma before ]"},
        {"{\"a\": 1e999}", "number overflow"},
        {"{\"a\": \"caf\xE9\"}", "not UTF-8"},
        {" \n", "the file is empty"},
        {std::string(100'000, '['), "limit of 64"},
    };
    for (const auto& entry : cases) {
        const std::string error = errorOf([&] { parseScene(entry.first, "yard.json"); });
        EXPECT_THAT(error, HasSubstr(entry.second));
        EXPECT_TRUE(error.starts_with("yard.json: ")) << error;
    }
}

TEST(SceneFile, RefusesTooManyObjectsAndEveryTruncation) {
    std::string many = "0";
    for (int i = 0; i < 100'000; ++i) many += ",0";
    EXPECT_THAT(errorOf([&] { parsed(many); }), HasSubstr("limit of 100,000 objects"));
    const std::string whole = sceneWith(ropeWith(R"("width": 2)"));
    for (std::size_t size = 1; size < whole.size(); ++size) {
        EXPECT_THAT(errorOf([&] { parseScene(whole.substr(0, size), "a.json"); }),
                    HasSubstr("ends too early"));
    }
}

TEST(SceneFile, ShortDecimalsAreWrittenAsAnyOtherNumber) {
    forEachSeed(100, [](Random& random) {
        for (int i = 0; i < 2000; ++i) {
            const double power = std::pow(10, random.whole(0, 9));
            const double value =
                std::round(random.logarithmic(1e-5, 1e10) * power) / power * (random.chance(0.5) ? 1 : -1) +
                0.0;
            std::string text;
            appendNumber(text, value);
            ASSERT_EQ(text, fmt::format("{}", value));
        }
    });
}

TEST(SceneFile, PackedPointsAreReadAndReportedAsAnyOthers) {
    const auto complaint = [](const std::string& rest) {
        return errorOf([&] { parsed(R"({"type": "rope", "name": "R", )" + rest + "}"); });
    };
    EXPECT_THAT(complaint(R"("points": [[0,0,0], [1,0,0], [2,0], [3,0,0]])"),
                HasSubstr("points[2] must be a list of three numbers"));
    EXPECT_THAT(complaint(R"("points": [[0,0], [1,0]])"),
                HasSubstr("points[0] must be a list of three numbers, [x, y, z], not a list of 2"));
    EXPECT_THAT(complaint(R"("points": [[0,0,0], [1,0,0], [2,2e9,0]])"),
                HasSubstr("points[2][1] must be within the limit"));
    EXPECT_THAT(complaint(R"("points": [[0,0,0]])"), HasSubstr("not a list of 1"));
    EXPECT_THAT(complaint(R"("points": [[0,0,0], [1,0,0], {"a": 1, "a": 2}])"),
                HasSubstr("objects[0].points[2]: the key"));
    const std::string unknown = R"([[0.5, 1], [2, 3], "a", [4, 5], [[6, 7]]])";
    const Scene scene = parsed(R"({"type": "probe", "name": "P", "position": [0,0,0], "points": )" + unknown +
                               ", \"rings\": [" + unknown + "]}");
    EXPECT_EQ(scene.objects[0]->unknownKeys,
              UnknownKeys({{"points", unknown}, {"rings", "[" + unknown + "]"}}));
}

}  // namespace
}  // namespace ropewalk
