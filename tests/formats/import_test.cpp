#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "formats/formats.h"
#include "scene/file/examples.h"
#include "scene/file/scene_file.h"
#include "scene/points/points.h"
#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

class Import : public testing::Test {
protected:
    Sandbox box;
    Warnings warnings;
    Scene scene;

    void read(const std::string& name, const std::string& bytes, std::optional<Plane> plane = {}) {
        LoadedScene loaded = importFile({box.write(name, bytes), plane});
        scene = loaded.scene;
        warnings = loaded.warnings;
        EXPECT_EQ(sceneText(parseScene(sceneText(scene), "again.json").scene), sceneText(scene));
    }
    void draw(const std::string& body) {
        read("a.svg", "<svg xmlns='http://www.w3.org/2000/svg'>" + body + "</svg>");
    }

    const Object& named(std::string_view name) const {
        if (!scene.find(name)) throw Error("no {} in {}", name, sceneText(scene));
        return *scene.find(name);
    }
    double area(std::size_t index = 0) const {
        return fillRings(std::get<Polygon>(scene.objects.at(index)->shape).outline.vertices).area;
    }
};

TEST_F(Import, AnInkscapeDrawingInMillimetres) {
    read("a.svg", R"svg(<?xml version="1.0" encoding="UTF-8" standalone="no"?>
        <svg width="254mm" height="127mm" viewBox="0 0 254 127" xmlns="http://www.w3.org/2000/svg"
             xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" xmlns:sodipodi="urn:sodipodi">
          <sodipodi:namedview id="namedview7" pagecolor="#ffffff"/><defs id="defs2"/>
          <g inkscape:label="Layer 1" inkscape:groupmode="layer" id="layer1" transform="translate(25.4)">
            <rect style="fill:#80b3ff;stroke:#000" id="rect12" width="25.4" height="50.8" inkscape:label="Pool"/>
            <path style="fill:none;stroke:#ff6600;stroke-width:2.54;stroke-linecap:round" d="m 0,0 25.4,25.4 h 25.4" id="patrol"/>
            <text x="1" y="2"><tspan>Hello</tspan></text>
          </g></svg>)svg",
         Plane::XY);
    EXPECT_EQ(named("Pool").as<Polygon>()->outline.vertices,
              (Rings{{{0.96, 0}, {1.92, 0}, {1.92, -1.92}, {0.96, -1.92}}}));
    EXPECT_EQ(named("Pool").color, Color::rgb(0x80b3ff));
    const Rope& rope = *named("patrol").as<Rope>();
    EXPECT_EQ(rope.stroke.width, 0.096);
    EXPECT_EQ(rope.stroke.cap, Cap::Round);
    EXPECT_TRUE(isNear(rope.path.points.at(2).position, {2.88, -0.96, 0}));
    EXPECT_THAT(warnings,
                ElementsAre(HasSubstr("the wide stroke of 1 filled shape"), HasSubstr("left out: text")));
}

TEST_F(Import, AnIllustratorDrawingWithClasses) {
    read("a.SVG", R"svg(<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">
        <svg version="1.1" id="Layer_1" xmlns="http://www.w3.org/2000/svg" x="0px" y="0px" viewBox="0 0 800 600">
        <style type="text/css"><![CDATA[ .st0{fill:#39B54A;} .st1,.st2{fill:none;stroke:#000;stroke-width:8;} ]]></style>
        <polygon id="Boss_x27_s" class="st0" points="0,0 100,0 100,100 	"/>
        <polyline data-name="Way out" class="st1" points="0,0 50-50"/>
        <path class="st0" d="M100,0c0,55.228-44.772,100-100,100S-100,55.228-100,0s44.772-100,100-100S100-55.228,100,0z"/></svg>)svg");
    EXPECT_EQ(named("Boss's").color, Color::rgb(0x39b54a));
    EXPECT_EQ(named("Way out").as<Rope>()->stroke.width, 0.08);
    EXPECT_NEAR(area(2), pi, 0.005);
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Import, AFigmaFrameWithAClipPath) {
    read(
        "a.svg",
        R"svg(<svg width="400" height="300" viewBox="0 0 400 300" fill="none" xmlns="http://www.w3.org/2000/svg">
        <g id="Frame 1" clip-path="url(#clip0_1_2)"><g id="Lake"><path id="Vector" fill-rule="evenodd" fill="#D9D9D9"
           d="M0 0H300V300H0V0ZM100 100H200V200H100V100Z"/></g>
        <rect id="Crate" x="10" y="10" width="100" height="100" rx="50" transform="rotate(30 10 10)" fill="tan"/></g>
        <defs><clipPath id="clip0_1_2"><rect width="400" height="300" fill="white"/></clipPath></defs></svg>)svg");
    ASSERT_EQ(scene.objects.size(), 2U);
    EXPECT_EQ(scene.objects[0]->name + scene.objects[1]->name, "LakeCrate");
    EXPECT_EQ(area(0), 8);
    // The circle's centre is 28.3 pixels inside the frame's left edge, which cuts a segment off it.
    const double half = std::acos((10 + 50 * (std::sqrt(0.75) - 0.5)) / 50);
    EXPECT_NEAR(area(1), (pi - half + std::sin(2 * half) / 2) / 4, 0.003);
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Import, SvgShapesHaveTheirAreas) {
    for (const auto& [body, expected] : std::vector<std::pair<std::string, double>>{
             {"<path d='M0 0h300v300h-300z M100 100h100v100h-100z'/>", 9},
             {"<path d='M0 0h300v300h-300z M100 100v100h100v-100z'/>", 8},
             {"<path d='M0 0h200v200h-200z M100 100h200v200h-200z'/>", 7},
             {"<path d='M0 0A100 100 0 0 1 200 0z'/>", pi / 2},
             {"<path d='M0 0a100 100 0 11100 100v-100z'/>", 3 * pi / 4},
             {"<path d='M0 0Q150 300 300 0'/>", 3},
             {"<ellipse rx='200' ry='1in'/>", pi * 2 * 0.96},
             {"<g transform='scale(2)'><g transform='skewX(30), matrix(1 0 0 3 5 5)'><circle "
              "r='50'/></g></g>",
              3 * pi},
             {"<symbol id='s' viewBox='0 0 1 1'><rect width='1' height='1'/></symbol><use href='#s' "
              "width='200' height='200'/>",
              4}}) {
        draw(body);
        EXPECT_NEAR(area(), expected, 0.003 * expected) << body;
    }
    draw("<g transform='translate(100)'><rect transform='rotate(90)' width='100' height='50'/></g>");
    EXPECT_EQ(pointAt(scene.objects[0]->shape, 2), Vec3(0.5, 0, 1));
}

TEST_F(Import, GeoJsonFeaturesOfEveryKind) {
    read("map.geojson",
         "\xEF\xBB\xBF"
         R"({"type": "FeatureCollection", "features": [
        {"type": "Feature", "properties": {"NAME": "Isles", "people": 12, "tags": ["a"], "none": null}, "geometry":
         {"type": "MultiPolygon", "coordinates": [[[[0,0], [10,0], [10,10], [0,10], [0,0]], [[4,4], [4,6], [6,6], [6,4], [4,4]]],
                                                  [[[20,0], [22,0], [20,2], [20,0]]]]}},
        {"type": "Feature", "id": "Road", "properties": null, "geometry": {"type": "LineString", "coordinates": [[0,0,5], [1,2,5]]}},
        {"type": "Feature", "properties": {"name": "Well"}, "geometry": {"type": "MultiPoint", "coordinates": [[1,2], [3,4]]}},
        {"type": "Feature", "properties": {}, "geometry": null}]})");
    EXPECT_EQ(area(), 98);
    EXPECT_EQ(named("Isles").properties, (Properties{{"people", std::int64_t{12}}, {"tags", R"(["a"])"}}));
    EXPECT_EQ(pointAt(named("Road").shape, 1), Vec3(1, 0, -2));
    EXPECT_EQ(pointAt(named("Well 2").shape, 0), Vec3(3, 0, -4));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("a feature without a shape and altitudes")));
}

TEST_F(Import, OverlappingPolygonsOfOneFeatureUnite) {
    read("a.geojson", R"({"type": "GeometryCollection", "geometries": [
        {"type": "Polygon", "coordinates": [[[0,0], [4,0], [4,4], [0,4], [0,0]], [[1,1], [2,1], [2,2], [1,2], [1,1]]]},
        {"type": "MultiPolygon", "coordinates": [[[[3,0], [3,4], [6,4], [6,0], [3,0]]], [[[0,3], [1,3], [1,4], [0,3]]]]}]})");
    EXPECT_EQ(area(), 23);
    read(
        "b.geojson",
        R"({"type": "MultiPolygon", "coordinates": [[[[0,0], [4,0], [4,4], [0,4]]], [[[1,1], [3,3], [3,1], [1,3]]]]})");
    EXPECT_EQ(area(), 16) << "a ring that crosses itself cuts no hole";
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Import, DegreesBecomeMetresAboutTheMiddle) {
    // At 60° north a degree is 55,800 m of longitude and 111,412 m of latitude.
    for (const auto& [west, east] : {std::pair(10.0, 10.0018), {179.9991, -179.9991}}) {
        read(
            "a.geojson",
            fmt::format(
                R"({{"type": "Polygon", "coordinates": [[[{0},60], [{1},60], [{1},60.0009], [{0},60.0009], [{0},60]]]}})",
                west, east));
        EXPECT_THAT(warnings, ElementsAre(HasSubstr("--degrees")));
        const LoadedScene projected = importFile({.source = box / "a.geojson", .degrees = true});
        EXPECT_THAT(projected.warnings, IsEmpty());
        EXPECT_TRUE(isNear(pointAt(projected.scene.objects[0]->shape, 2),
                           {0.0009 * 55'800, 0, -0.00045 * 111'412}, 0.01));
    }
    read("b.geojson", R"({"type": "LineString", "coordinates": [[500000, 4649776], [500100, 4649776]]})");
    EXPECT_THAT(errorOf([&] { importFile({.source = box / "b.geojson", .degrees = true}); }),
                HasSubstr("cannot be in degrees"));
    Evaluator evaluator;
    exportScene(examples()[0].load(), evaluator, {box / "ours.geojson"});
    EXPECT_THAT(importFile({box / "ours.geojson"}).warnings, IsEmpty());
}

TEST_F(Import, AColourIsTracedFrameByFrame) {
    Image sheet{30, 10, std::vector<std::uint8_t>(1200, 255)};
    for (int y = 2; y < 8; ++y) {
        for (int x = 4; x < 16; ++x) sheet.pixels[sheet.offsetOf(x, y)] = static_cast<std::uint8_t>(x % 5);
    }
    ImportSettings settings{.source = box.write("Run.png", encodePng(sheet)),
                            .trace = {.color = Color::rgb(0x00ffff), .frameSize = glm::ivec2(10)}};
    scene = importFile(settings).scene;
    ASSERT_EQ(scene.objects.size(), 2U) << "the last frame is empty";
    EXPECT_NEAR(area(0), 36e-4, 1e-12);
    EXPECT_EQ(pointBounds(named("Run 1").shape).min, Vec3(0.1, 0, 0.02));
    EXPECT_EQ(named("Run 1").properties, (Properties{{"frame", std::int64_t{1}}}));
    settings.trace.color = Color::rgb(0x123456);
    EXPECT_THAT(errorOf([&] { importFile(settings); }), HasSubstr("no pixel of the colour #123456"));
}

TEST_F(Import, ATableBecomesOnePolygon) {
    read("Fence.csv", "Survey\nX;Z\n0;0\n2,5;0\n0;2\n0;0\n");
    EXPECT_EQ(named("Fence").shape, Shape(Polygon{{{{0, 0}, {2.5, 0}, {0, 2}}}}));
    read("Door.csv", "0,0,4\n1,0,4\n0,2,4\n");
    EXPECT_EQ(named("Door").shape, Shape(Polygon{{{{0, 0}, {1, 0}, {0, 2}}}, Plane::XY, 4}));
}

TEST_F(Import, ASpriteBecomesItsOpaqueRegionUpright) {
    Image sprite{100, 100, std::vector<std::uint8_t>(40'000)};
    for (int y = 10; y < 50; ++y) {
        for (int x = 20; x < 80; ++x)
            sprite.pixels[sprite.offsetOf(x, y) + 3] = x / 10 == 3 && y / 10 == 2 ? 0 : 255;
    }
    read("Key.png", encodePng(sprite), Plane::XY);
    EXPECT_NEAR(area(), 0.23, 1e-9);
    EXPECT_EQ(pointCount(named("Key").shape), 8U);
    EXPECT_EQ(pointBounds(named("Key").shape).min, Vec3(0.2, -0.5, 0));
}

TEST_F(Import, BadFilesNameTheCause) {
    std::string nested = "<svg/>";
    for (int i = 0; i < 70; ++i) nested = fmt::format("<svg>{}</svg>", nested);
    std::string multiplying = "<svg><defs><rect id='a0' width='1' height='1'/>";
    for (int i = 1; i < 30; ++i)
        multiplying += fmt::format("<g id='a{0}'><use href='#a{1}'/><use href='#a{1}'/></g>", i, i - 1);
    for (const auto& [name, bytes, cause] : std::vector<std::array<std::string, 3>>{
             {"a.svg", "", "a.svg: the file is empty"},
             {"a.svg", "<svg>\n<rect", "line 2: not valid XML"},
             {"a.svg", "<html/>", "is not SVG"},
             {"a.svg", "<svg><text>Hi</text></svg>", "holds nothing to import; left out: text"},
             {"a.svg", "<svg>\n<path d='M0 0L1 1 oops'/></svg>", "line 2: <path>: the path is not valid"},
             {"a.svg", "<svg><rect width='wide' height='1'/></svg>", "width must be a length"},
             {"a.svg", "<svg><rect width='1e20' height='1'/></svg>", "past the limit"},
             {"a.svg", "<svg><g id='a'><use href='#a'/></g></svg>", "it refers to itself"},
             {"a.svg", nested, "nested deeper than the limit"},
             {"a.svg", multiplying + "</defs><use href='#a29'/></svg>", "the limit of 100,000 objects"},
             {"a.geojson", "", "the file is empty"},
             {"a.geojson", R"({"type": "Polygon", "coordinates": [[[0,0], [1,)", "ends too early"},
             {"a.geojson", R"({"type": "FeatureCollection", "features": []})", "holds nothing to import"},
             {"a.geojson", R"({"type": "Point", "coordinates": ["1", 2]})", "a coordinate must be a number"},
             {"a.json", sceneWith(""), "is a scene"},
             {"a.csv", "0,0\n1,1\n", "needs three distinct points"},
             {"a.png", "\x89PNG cut", "damaged"},
             {"a.png", encodePng({1, 1, {0, 0, 0, 0}}), "no opaque pixel"},
             {"a.dxf", "", "names no import format"}}) {
        const Path path = box.write(name, bytes);
        EXPECT_THAT(errorOf([&] { importFile({path}); }), HasSubstr(cause));
    }
    for (const char* name : {"big.svg", "big.geojson", "big.png", "big.csv"}) {
        std::filesystem::resize_file(box.write(name, ""), 600U << 20U);
        EXPECT_THAT(errorOf([&] { importFile({box / name}); }), HasSubstr("limit of 512 MB")) << name;
    }
}

}  // namespace
}  // namespace ropewalk
