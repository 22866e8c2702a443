#include <filesystem>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "assets/image.h"
#include "base/limits.h"
#include "release/limits.h"
#include "support/maps.h"

namespace ropewalk {
namespace {

/// Every edge crosses nearly all of the others.
std::string tangle(int vertices, const char* format) {
    std::string points;
    for (int i = 0; i < vertices; ++i) {
        const Vec2 point = headingAt(180.0 * (vertices - 1) / vertices * i) * 1000.0;
        points += fmt::format(fmt::runtime(format), i > 0 ? "," : "", point.x, point.y);
    }
    return points;
}

TEST_F(Limits, FileSize) {
    for (const std::string ending : {"json", "svg", "geojson", "csv", "png"}) {
        std::filesystem::resize_file(box.write("huge." + ending, ""), limits::fileBytes + 1);
        expectRefused(ending == "json" ? "info huge.json" : "import huge." + ending + " -o out.json",
                      "limit of 512 MB");
    }
    expectRefused("info /dev/zero", "limit of 512 MB", 1200);
    expectRefused("contains '" + box.write("a.json", sceneWith("")).string() + "' --points /dev/zero",
                  "limit of 1 MB");
}

TEST_F(Limits, Nesting) {
    expectSceneRefused(repeated("[", 1'000'000), "limit of 64");
    expectImportRefused("a.geojson", repeated(R"({"geometries": [)", 100'000), "limit of 64");
    expectImportRefused("a.svg", "<svg>" + repeated("<g>", 100'000) + repeated("</g>", 100'000) + "</svg>",
                        "limit of 64");
}

TEST_F(Limits, Objects) {
    expectSceneRefused(repeated("{},", 5'000'000) + "{}", "100,000 objects");
    expectImportRefused(
        "a.geojson", R"({"type": "MultiPoint", "coordinates": [)" + repeated("[0,0],", 900'000) + "[0,0]]}",
        "100,000 objects");
    expectImportRefused("a.svg", "<svg>" + repeated("<rect width='1' height='1'/>", 100'001) + "</svg>",
                        "100,000 objects");
}

TEST_F(Limits, Points) {
    const std::string start = R"({"type": "polygon", "name": "A", "rings": [[)";
    expectSceneRefused(start + repeated("[0,1],", 5'000'000) + "[1,1]]]}", "5,000,000 points", 400);
    expectSceneRefused(start + repeated("[0,1],", 9'000'000) + "[1,1]]]}", "5,000,000 points");
    expectSceneRefused(start + repeated("0,", 40'000'000) + "0]]}", "5,000,000 points");
    expectImportRefused("a.csv", repeated("0,1\n1,0\n", 2'600'000), "5,000,000 points", 500);
    expectImportRefused("a.svg", "<svg><path d='M0 0" + repeated("a9e6 9e6 0 1 1 1 0", 20'000) + "'/></svg>",
                        "5,000,000 points", 400);
}

TEST_F(Limits, Coordinates) {
    expectSceneRefused(R"({"type": "probe", "name": "A", "position": [0, 1.1e9, 0]})", "limit of ±1e+09");
    expectImportRefused("a.svg", "<svg><rect width='1e300' height='1'/></svg>", "limit of ±1e+09");
}

TEST_F(Limits, ASmallFileThatAsksForAHugeMeshOrSimulation) {
    const std::string line = R"({"type": "rope", "name": "A", "points": [[0,0,0], [1,0,0])";
    expectSceneRefused(
        line + R"(], "curve": "spline", "segments": 1000000, "profile": "tube", "sides": 1024})",
        "20,000,000 triangles");
    expectSceneRefused(line + repeated(", [0,0,0], [1,0,0]", 5000) +
                           R"(], "curve": "parabola", "focal": 1e-9, "width": 1e-9})",
                       "20,000,000 triangles");
    expectSceneRefused(line + repeated(", [0,0,0], [1,0,0]", 500) + R"(], "profile": "tube", "sides": 1024})",
                       "20,000,000 triangles");
    expectSceneRefused(line + R"(], "curve": "simulated", "segments": 1000000})", "100,000 links");
    box.write("a.json", sceneWith(line + R"(], "curve": "simulated"})"));
    expectRefused("simulate a.json --seconds 1e7 -o out.json", "at most 3600");
    expectRefused("export a.json -o a.png --size 16385x16385", "limit of 16384");
}

TEST_F(Limits, CrossingsCountForTheWholeScene) {
    box.write("a.json", sceneWith(repeated(R"({"type": "polygon", "rings": [[)" +
                                               tangle(701, "{}[{:.3f},{:.3f}]") + "]]},",
                                           100) +
                                  R"({"type": "probe", "position": [0,0,0]})"));
    const Outcome outcome = capped("check a.json", 600);
    EXPECT_EQ(outcome.status, 1) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("more than the limit of 1,000,000 times"));
    expectImportRefused("a.svg",
                        "<svg><polygon id='a' fill-rule='evenodd' points='" + tangle(701, "{}{:.3f} {:.3f}") +
                            "'/>" + repeated("<use href='#a'/>", 1000) + "</svg>",
                        "limit of 1,000,000", 600);
}

TEST_F(Limits, SvgReferencesThatMultiply) {
    for (const std::string leaf : {"<rect id='n0' width='1' height='1'/>", "<g id='n0'/>"}) {
        std::string levels = leaf;
        for (int i = 1; i < 12; ++i)
            levels +=
                fmt::format("<g id='n{}'>{}</g>", i, repeated(fmt::format("<use href='#n{}'/>", i - 1), 10));
        expectImportRefused("a.svg", "<svg><defs>" + levels + "</defs><use href='#n11'/></svg>",
                            "100,000 objects");
    }
    expectImportRefused("a.svg", "<svg><g id='a'><use href='#a'/></g></svg>", "refers to itself");
}

TEST_F(Limits, AnImageThatIsHugeOrAPipeOrADevice) {
    std::string huge = encodePng({1, 1, {0, 0, 0, 0}});
    // The header's width and height are big-endian, from byte 16 on.
    huge[18] = huge[22] = 0x50;
    expectImportRefused("huge.png", huge, "16384");
    ASSERT_EQ(box.run("mkfifo pipe.png").status, 0);
    expectRefused("import pipe.png -o out.json", "is a device or pipe");
    for (const auto& [path, cause] : {std::pair("pipe.png", "is a device or pipe"),
                                      {"/dev/zero", "is a device or pipe"},
                                      {"huge.png", "16384"}}) {
        box.write(
            "a.json",
            sceneWith(fmt::format(
                R"({{"type": "image", "name": "I", "path": "{0}"}}, {{"type": "rope", "name": "R", "texture": "{0}", "points": [[0,0,0], [1,0,0]]}})",
                path)));
        for (const std::string command : {"info a.json", "export a.json -o a.glb"}) {
            const Outcome outcome = capped(command);
            EXPECT_EQ(outcome.status, 0);
            EXPECT_THAT(outcome.out + outcome.err, HasSubstr(cause));
        }
    }
}

TEST_F(Limits, ImagesShareABudgetAndAreDecodedOnlyForTheirPixels) {
    // A true picture, of one bit a pixel, which would take a gigabyte once decoded.
    ASSERT_EQ(box.run("cp " + sourcePath("tests/fixtures/black-16384.png").string() +
                      " 0.png; for i in 1 2 3; do cp 0.png $i.png; done")
                  .status,
              0);
    std::string objects = R"({"type": "image", "name": "Art", "path": "0.png"})";
    for (int i = 0; i < 4; ++i) {
        objects += fmt::format(
            R"(, {{"type": "rope", "name": "R{0}", "texture": "{0}.png", "points": [[0,0,0], [1,0,0]]}})", i);
    }
    box.write("a.json", sceneWith(objects));
    const Outcome info = capped("info a.json | grep problem");
    EXPECT_EQ(info.err, "");
    EXPECT_THAT(info.out, testing::MatchesRegex("([^\n]*[123].png[^\n]*limit of 300,000,000 pixels.\n){3}"));
    for (const std::string ending : {"glb", "gltf", "obj", "tscn", "png"})
        expectRefused("export a.json -o a." + ending,
                      "1,073,741,824 pixels, more than the limit of 300,000,000");
    for (const std::string ending : {"svg", "tmj", "baked.json"})
        EXPECT_EQ(capped("export a.json -o a." + ending).status, 0);
}

TEST_F(Limits, AMapTakesMemoryForItsTilesAndNotItsPixels) {
    // Drawn whole, it would take 2.3 GB.
    writeLargeMap(box, "a.tmx", 3000);
    for (const char* arguments : {"import a.tmx -o a.json", "info a.json", "export a.json -o a.tmx"}) {
        const Outcome outcome = capped(arguments);
        EXPECT_EQ(outcome.status, 0) << arguments;
        EXPECT_EQ(outcome.err, "");
    }
    box.write(
        "b.tmx",
        mapWith(repeated(
            R"(<layer width="7000" height="7000"><data encoding="base64" compression="zlib">eJw=</data></layer>)",
            2)));
    expectRefused("import b.tmx -o b.json", "50,000,000 cells");
}

// Each of the next scenes has billions of pairs, so any work on every pair meets the caps.

TEST_F(Limits, ProbesTimesOverlappingPolygons) {
    constexpr int count = 45'000;
    std::string objects;
    for (int i = 0; i < count; ++i) {
        // Every other polygon is a frame, with all the probes in its box and none in it.
        objects += fmt::format(
            R"({{"type": "polygon", "name": "Z{0}", "rings": [[[-9,-9], [9,-9], [9,{1}], [-9,9]]{2}]}},
               {{"type": "probe", "name": "P{0}", "position": [{3},0,{4}], "expect": {{"inside": ["Z0"]}}}},)",
            i, 9 + i % 7, i % 2 == 0 ? "" : ", [[-8,-8], [8,-8], [8,8], [-8,8]]", i % 200 / 100.0,
            (i - i % 200) / 20000.0);
    }
    objects.pop_back();
    box.write("a.json", sceneWith(objects));
    EXPECT_EQ(capped("check a.json", 600).status, 0);
    EXPECT_EQ(capped("export a.json -o a.svg", 600).status, 0);
    EXPECT_EQ(box.run("grep -c 'fill=\"#f5333f\"' a.svg").out, fmt::format("{}\n", count / 2));
}

TEST_F(Limits, ArcsTimesTheVerticesOfATerrain) {
    constexpr int vertices = 300'000;
    constexpr int arcs = 30'000;
    std::string objects = R"({"type": "polygon", "name": "Hills", "plane": "xy", "solid": true, "rings": [[)";
    for (int i = 0; i < vertices; ++i) objects += fmt::format("[{},{}],", i, i % 2);
    objects += fmt::format("[{},-9], [0,-9]]]}}", vertices);
    for (int i = 0; i < arcs; ++i) {
        // From high above one end into the hills at the other, or low over all of them.
        const int from = i % 2 == 0 ? i : vertices - i;
        objects += fmt::format(
            R"(, {{"type": "rope", "name": "A{}", "curve": "parabola", "segments": 2, "focal": 1e9, "points": [[{},{},0], [{},-1,0]]}})",
            i, from, i % 3 == 0 ? 2 : 9000, vertices - from);
    }
    box.write("a.json", sceneWith(objects));
    EXPECT_EQ(capped("info a.json | grep -c 'hits \"Hills\"'", 800).out, fmt::format("{}\n", arcs));
}

TEST_F(Limits, ALackOfMemoryIsAMessage) {
    box.write(
        "a.json",
        sceneWith(
            R"({"type": "rope", "name": "A", "points": [[0,0,0], [1,0,0]], "curve": "spline", "segments": 500000, "profile": "tube"})"));
    expectRefused("export a.json -o a.obj", "not enough memory");
    EXPECT_THAT(box.list(), ElementsAre("a.json"));
}

}  // namespace
}  // namespace ropewalk
