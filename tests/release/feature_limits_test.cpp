#include <functional>
#include <string>

#include "assets/image.h"
#include "release/limits.h"
#include "support/maps.h"
#include "support/models.h"
#include "support/networks.h"

// Small files that ask for much, through the keys of format version 2.

namespace ropewalk {
namespace {

std::string joined(int count, const std::function<std::string(int)>& item) {
    std::string list;
    for (int i = 0; i < count; ++i) list += (i > 0 ? "," : "") + item(i);
    return list;
}

class FeatureLimits : public Limits {
protected:
    /// It must be measured and exported within the caps.
    void expectHandled(const std::string& objects, int megabytes = 400) const {
        box.write("a.json", sceneWith(objects, 2));
        for (const char* arguments : {"info a.json", "export a.json -o a.glb --colliders",
                                      "export a.json -o a.tscn --engine godot4"}) {
            const Outcome outcome = capped(arguments, megabytes);
            EXPECT_EQ(outcome.status, 0) << arguments << "\n" << outcome.err.substr(0, 500);
        }
    }
};

TEST_F(FeatureLimits, GroupsAndClasses) {
    const auto nested = [](int i) {
        return fmt::format(R"({{"type": "group", "name": "G{}", "parent": "G{}"}})", i + 1, i);
    };
    expectSceneRefused(R"({"type": "group", "name": "G0"},)" + joined(90'000, nested), "limit of 64");
    const auto withClasses = [&](const std::string& classes, const std::string& objects = "") {
        box.write("a.json",
                  fmt::format(R"({{"format": "ropewalk", "version": 2, "classes": {{{}}}, "objects": [{}]}})",
                              classes, objects));
    };
    const auto wideClass = [](int properties) {
        return R"("c": {"properties": {)" +
               joined(properties, [](int i) { return fmt::format(R"("p{}": 1)", i); }) + "}}";
    };
    withClasses(joined(200'000, [](int i) { return fmt::format(R"("c{}": {{}})", i); }));
    expectRefused("info a.json", "1,000");
    withClasses(wideClass(200'000));
    expectRefused("info a.json", "1,000");
    // Its objects have 50 million properties between them, which must not all be held at once.
    withClasses(wideClass(1000), joined(50'000, [](int i) {
                    return fmt::format(
                        R"({{"type": "probe", "name": "P{}", "class": "c", "position": [0,0,0]}})", i);
                }));
    EXPECT_EQ(capped("check a.json").status, 0);
}

TEST_F(FeatureLimits, CurvesSectionsAndProps) {
    const std::string curved = R"({"at": [0,0], "out": [1e8,1e8]}, {"at": [1,0], "in": [-1e8,1e8]},)";
    expectSceneRefused(
        R"({"type": "polygon", "tolerance": 1e-9, "rings": [[)" + repeated(curved, 50'000) + "[0,1]]]}",
        "limit of");
    const std::string corners = joined(1000, [](int i) {
        return fmt::format("[{:.5f},{:.5f}]", headingAt(0.36 * i).x, headingAt(0.36 * i).y);
    });
    const std::string line = R"({"type": "rope", "points": [[0,0,0], [1e6,0,0]], )";
    expectSceneRefused(line + R"("curve": "spline", "segments": 100000, "profile": "section", "section": [)" +
                           corners + "]}",
                       "20,000,000 triangles");
    expectSceneRefused(line + R"("props": [{"model": "builtin:flag", "spacing": 0.01}]})", "250,000");
    expectSceneRefused(line + R"("props": [{"model": "builtin:link", "spacing": 4.1}]})",
                       "20,000,000 triangles");
}

TEST_F(FeatureLimits, AModelWhoseInstancesMultiply) {
    const auto model = [&](int triangles, int nodes) {
        box.write("m.bin", std::string(36 * static_cast<std::size_t>(triangles), '\0'));
        box.write(
            "m.gltf",
            fmt::format(R"({{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [{2}]}}], "nodes": [{3}],
            "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}}}]}}],
            "accessors": [{{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": {0}}}],
            "bufferViews": [{{"buffer": 0, "byteLength": {1}}}], "buffers": [{{"uri": "m.bin", "byteLength": {1}}}]}})",
                        3 * triangles, 36 * triangles, joined(nodes, [](int i) { return std::to_string(i); }),
                        joined(nodes, [](int /*node*/) { return R"({"mesh": 0})"; })));
        box.write("a.json", sceneWith(R"({"type": "model", "name": "M", "path": "m.gltf"})", 2));
        const Outcome outcome = capped("info a.json", 600);
        return outcome.out + outcome.err;
    };
    EXPECT_THAT(model(10'000, 3000), HasSubstr("20,000,000"));
    EXPECT_THAT(model(1, 250'001), HasSubstr("250,000"));
}

TEST_F(FeatureLimits, ADrapeWithHardlyAnyLiftStopsDividing) {
    expectHandled(
        modelObject(box, Hills(50, 60, 3, 7).faces()) +
            R"(, {"type": "rope", "name": "Road", "drape": true, "lift": 0.0001, "width": 60, "two_sided": false,
                        "points": [[-45,0,0], [45,0,1]]})",
        600);
}

TEST_F(FeatureLimits, ALongChainOfTiesOrLinksNeedsNoDeepStack) {
    expectHandled(joined(30'000, [](int i) {
        const std::string end = i + 1 < 30'000 ? knotOn(fmt::format("R{}", i + 1), 0.5) : "[0,1,0]";
        return fmt::format(
            R"({{"type": "rope", "name": "R{0}", "properties": {{"next": {{"link": "R{2}"}}}}, "points": [[{0},0,0], {1}]}})",
            i, end, (i + 1) % 30'000);
    }));
}

TEST_F(FeatureLimits, AnAnimationThatIsTooLong) {
    box.write(
        "a.json",
        fmt::format(R"({{"format": "ropewalk", "version": 2, "wind": [0,0,5], "gust": 1, "objects": [{}]}})",
                    simulatedRope("A", R"("segments": 90000, "points": [[0,50,0], [99,50,0]])")));
    expectRefused("export a.json -o a.glb --animate 120", "5,000,000", 400);
    expectRefused("export a.json -o a.glb --animate 1e6", "120");
}

TEST_F(FeatureLimits, FramesOfASheetAndObjectsOfAMap) {
    box.write("a.png", encodePng({2000, 2000, std::vector<std::uint8_t>(16'000'000, 255)}));
    expectRefused("import a.png --frames 1x1 -o out.json", "100,000");
    const auto mapOf = [](const char* object, std::size_t count) {
        return mapWith("<objectgroup>" + repeated(object, count) + "</objectgroup>");
    };
    writeTileSheet(box);
    expectImportRefused("a.tmx", mapOf(R"(<object gid="1"/>)", 500'001), "500,000", 400);
    expectImportRefused("a.tmx", mapOf(R"(<object width="1" height="1"/>)", 100'001), "100,000", 400);
}

}  // namespace
}  // namespace ropewalk
