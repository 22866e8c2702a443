#include <geos_c.h>
#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>
#include "formats/formats.h"
#include "scene/file/examples.h"
#include "scene/file/scene_file.h"
#include "support/reference_area.h"
#include "support/sandbox.h"
#include "support/testing.h"
#include "view/overlay.h"

namespace ropewalk {
namespace {

/// An L, a red triangle with its probe, and a bent ribbon: nothing is symmetric.
Scene lopsided(Plane plane) {
    Scene scene;
    const auto at = [&](double x, double y) { return fromPlane(plane, {x, y}, 0); };
    scene.add({.shape = Polygon{{{{0, 0}, {4, 0}, {4, 1}, {1, 1}, {1, 3}, {0, 3}}}, plane, 0, true},
               .name = "L",
               .color = Color::rgb(0x00ff00)});
    scene.add({Polygon{{{{2, 2}, {4, 2}, {4, 4}}}, plane}, 0, "Zone"});
    scene.add({Probe{at(3.7, 2.3)}, 0, "Probe"});
    scene.add({Rope{{controlPointsAt({at(0, 4.5), at(2, 3.5), at(3, 5)})},
                    {.plane = ropePlane(plane), .width = 0.4, .cap = Cap::Round}},
               0, "Path"});
    return scene;
}

glm::ivec3 colorAt(const Image& image, int x, int y) {
    const std::uint8_t* pixel = &image.pixels[image.offsetOf(x, y)];
    return {pixel[0], pixel[1], pixel[2]};
}

TEST(PictureExport, LibrsvgsPictureMatchesThePngAndNeitherIsMirrored) {
    for (Plane plane : {Plane::XZ, Plane::XY}) {
        const Sandbox box;
        saveScene(lopsided(plane), box / "a.json");
        const Outcome outcome = box.run(
            "ropewalk export a.json -o a.png && ropewalk export a.json -o a.svg && rsvg-convert -b '" +
            palette::background.hex() + "' a.svg -o b.png");
        ASSERT_EQ(outcome.err, "");
        const Image ours = readImage(box / "a.png");
        const Image theirs = readImage(box / "b.png");
        ASSERT_EQ(glm::ivec2(ours.width, ours.height), glm::ivec2(theirs.width, theirs.height));
        int differing = 0;
        for (int y = 0; y < ours.height; ++y) {
            for (int x = 0; x < ours.width; ++x) {
                // The margin allows for the PNG's grid.
                const glm::ivec3 gap = glm::abs(colorAt(ours, x, y) - colorAt(theirs, x, y));
                differing += std::max({gap.x, gap.y, gap.z}) > 50 ? 1 : 0;
            }
        }
        EXPECT_LT(differing, ours.width * ours.height / 200);
        // The origin is at the top in the top view and at the bottom in the front view, left in both.
        const auto row = [&](int fromOrigin) {
            return plane == Plane::XZ ? fromOrigin : ours.height - fromOrigin;
        };
        for (const Image* image : {&ours, &theirs}) {
            EXPECT_GT(colorAt(*image, 80, row(260)).g, 150);
            EXPECT_GT(colorAt(*image, 400, row(320)).r, 190);
        }
    }
}

TEST(PictureExport, APngIsAntiAliasedAndOfTheSizeAskedFor) {
    const Sandbox box;
    box.write(
        "a.json",
        sceneWith(
            R"({"type": "rope", "name": "A", "color": "#ffffff", "width": 1, "points": [[0,0,0], [9,0,4]]})"));
    ASSERT_EQ(box.run("ropewalk export a.json -o a.png --size 300x200 && ropewalk export a.json -o b.png "
                      "--view 3d --size 5000x1000")
                  .err,
              "");
    const Image image = readImage(box / "a.png");
    EXPECT_EQ(glm::ivec2(image.width, image.height), glm::ivec2(300, 200));
    int partial = 0;
    for (int x = 0; x < 300; ++x) partial += std::abs(colorAt(image, x, 100).r - 160) < 80 ? 1 : 0;
    EXPECT_GE(partial, 2);
    EXPECT_GT(colorAt(readImage(box / "b.png"), 2200, 500).r, 150);
}

TEST(RoundTrip, PolygonsSurviveSvgAndGeoJson) {
    forEachSeed(40, [](Random& random) {
        const Sandbox box;
        const Plane plane = random.chance(0.5) ? Plane::XZ : Plane::XY;
        Rings rings(3);
        for (int i = 0; i < 9; ++i) rings[i % 3].push_back(glm::round(random.inSquare(9000)) / 1000.0);
        Scene scene;
        scene.add({.shape = Polygon{rings, plane},
                   .name = "\"A\" <b>&\n绳/",
                   .properties = {{"a\"<", "x\ny"}, {"n", std::int64_t{3}}}});
        scene.add({Probe{fromPlane(plane, {1.5, -2}, 0)}, 0, "Spawn"});
        for (const char* name : {"a.svg", "a.geojson"}) {
            Evaluator evaluator;
            exportScene(scene, evaluator, {box / name});
            const LoadedScene back = importFile({box / name, plane});
            EXPECT_THAT(back.warnings, IsEmpty());
            const Object& object = *back.scene.objects.at(0);
            EXPECT_EQ(object.name, scene.objects[0]->name);
            EXPECT_EQ(object.properties, scene.objects[0]->properties);
            EXPECT_LT(ReferenceArea::evenOdd(object.as<Polygon>()->outline.vertices)
                          .differenceFrom(ReferenceArea::evenOdd(rings)),
                      1e-5);
            EXPECT_EQ(back.scene.objects.at(1)->shape, scene.objects[1]->shape);
        }
        EXPECT_EQ(importFile({box / "a.svg", plane}).scene.objects[0]->as<Polygon>()->outline.vertices,
                  rings);
    });
}

TEST(GeoJsonExport, GeosReadsValidPolygonsWoundAsTheRfcAsks) {
    const Sandbox box;
    Evaluator evaluator;
    exportScene(parsed(R"({"type": "polygon", "name": "Isles", "rings": [[[0,0], [0,10], [10,10], [10,0]],
        [[4,4], [4,6], [6,6], [6,4]], [[20,0], [22,2], [22,0], [20,2]]]})"),
                evaluator, {box / "a.geojson"});
    const nlohmann::json geometry = nlohmann::json::parse(box.read("a.geojson"))["features"][0]["geometry"];
    GEOSContextHandle_t context = GEOS_init_r();
    GEOSGeoJSONReader* reader = GEOSGeoJSONReader_create_r(context);
    GEOSGeometry* read = GEOSGeoJSONReader_readGeometry_r(context, reader, geometry.dump().c_str());
    ASSERT_NE(read, nullptr);
    double area = 0;
    GEOSArea_r(context, read, &area);
    EXPECT_EQ(area, 98);
    EXPECT_EQ(GEOSisValid_r(context, read), 1);
    GEOSGeom_destroy_r(context, read);
    GEOSGeoJSONReader_destroy_r(context, reader);
    GEOS_finish_r(context);
    for (const auto& part : geometry["coordinates"]) {
        for (std::size_t i = 0; i < part.size(); ++i) {
            Ring ring;
            for (const auto& point : part[i])
                ring.emplace_back(point[0].get<double>(), point[1].get<double>());
            EXPECT_EQ(signedArea(ring) > 0, i == 0);
            EXPECT_LE(ring[0].y, 0) << "+Z is down the map";
        }
    }
}

}  // namespace
}  // namespace ropewalk
