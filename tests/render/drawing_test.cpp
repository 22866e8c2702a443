#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

#include "assets/maps/map_rasterizer.h"
#include "evaluate/polygon_locator.h"
#include "render/offscreen.h"
#include "scene/points/points.h"
#include "support/large_outlines.h"
#include "support/maps.h"
#include "support/outlines.h"
#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

/// How many of the polygons hold what is at a pixel. Empty near an outline.
std::optional<int> depthAt(const Scene& scene, const Camera& camera, Vec2 pixel,
                           const PolygonLocator& locator) {
    const std::optional<Vec3> place = camera.ray(pixel).hit(Plane::XZ, 0);
    if (!place) return {};
    const Projector project(camera);
    bool near = false;
    for (const ObjectPtr& object : scene.objects) {
        forEachEdge(object->as<Polygon>()->outline.vertices, [&](Vec2 from, Vec2 to) {
            const std::optional<Vec2> a = project(fromPlane(Plane::XZ, from, 0));
            const std::optional<Vec2> b = project(fromPlane(Plane::XZ, to, 0));
            near = near || (a && b && distanceToSegment(pixel, *a, *b) < 3);
        });
    }
    std::vector<ContainingPolygon> containing;
    locator.locate(*place, containing);
    return near ? std::nullopt : std::optional(static_cast<int>(containing.size()));
}

void drawWithoutGrid(Renderer& renderer, const Scene& scene, const Camera& camera, Evaluator& evaluator) {
    const std::vector<ObjectPtr> objects = scene.objects.all();
    const Frame frame{objects, {scene, evaluator}, camera, {.grid = false}};
    renderer.prepare(frame);
    renderer.draw(frame);
}

TEST(Drawing, BatchedAndThinnedPolygonsCoverJustWhatTheyContain) {
    const SurfacelessContext context;
    Renderer renderer;
    std::array<int, 3> seen{};
    forEachSeed(12, [&](Random& random) {
        Scene scene;
        scene.settings.ground = false;
        for (const std::size_t vertices : {3000, 5, 40, 5}) {
            Ring ring = coast(vertices, static_cast<unsigned>(random.whole(1, 99)));
            for (const Vec2 shift = random.inSquare(0.5); Vec2 & point : ring) point += shift;
            scene.add({.shape = Polygon{{ring}}, .color = Color::rgb(0xffffff)});
        }
        Camera camera;
        camera.setSize({240, 160});
        camera.setView(random.chance(0.5) ? View::Top : View::Perspective);
        camera.show(pointAt(scene.objects[0]->shape, random.index(3000)), random.logarithmic(0.02, 3));
        Evaluator evaluator;
        drawWithoutGrid(renderer, scene, camera, evaluator);
        const Image picture = renderer.pixels();
        const PolygonLocator locator({scene, evaluator});
        for (int i = 0; i < 120; ++i) {
            const glm::ivec2 pixel(random.whole(0, 239), random.whole(0, 159));
            const std::optional<int> depth = depthAt(scene, camera, Vec2(pixel) + 0.5, locator);
            if (!depth) continue;
            const double expected =
                255 - (255 - palette::background.red) * std::pow(1 - Area().fillOpacity(false), *depth);
            ASSERT_NEAR(picture.pixels[picture.offsetOf(pixel.x, pixel.y)], expected, 3) << Vec2(pixel);
            ++seen[static_cast<std::size_t>(std::min(*depth, 2))];
        }
    });
    EXPECT_GT(seen[0] + seen[1] + seen[2], 50);
}

TEST(Drawing, AZoneShowsOnASolidAndAboveItButNotInsideIt) {
    const SurfacelessContext context;
    Renderer renderer;
    Camera camera;
    camera.setSize({240, 160});
    camera.setView(View::Perspective);
    const auto redAtMiddleOfZone = [&](double offset, Color color) {
        Scene scene;
        scene.add({.shape = Polygon{{rectangle({-1, -1}, {1, 1})}, Plane::XZ, offset}, .color = color});
        scene.add({.shape = Polygon{{rectangle({-5, -5}, {5, 5})}, Plane::XZ, 0, true},
                   .color = Color::rgb(0x0000ff)});
        camera.show({0, offset, 0}, 6);
        Evaluator evaluator;
        drawWithoutGrid(renderer, scene, camera, evaluator);
        const Image picture = renderer.pixels();
        return picture.pixels[picture.offsetOf(120, 80)];
    };
    for (const auto& [offset, shown] : {std::pair(0.5, false), std::pair(1.0, true), std::pair(1.5, true)}) {
        const int change =
            redAtMiddleOfZone(offset, Color::rgb(0xff0000)) - redAtMiddleOfZone(offset, Color::rgb(0));
        EXPECT_NEAR(change, shown ? 255 * Area().fillOpacity(false) : 0, 3) << offset;
    }
}

TEST(Drawing, ALargePictureIsUploadedOverSeveralFramesAndIsRightAtEveryZoom) {
    // Red above, green below on the left, and half-transparent blue below on the right.
    Image art{2101, 2303};
    for (int y = 0; y < art.height; ++y) {
        for (int x = 0; x < art.width; ++x) {
            using Pixel = std::array<std::uint8_t, 4>;
            const Pixel pixel = y < 1150   ? Pixel{255, 0, 0, 255}
                                : x < 1050 ? Pixel{0, 255, 0, 255}
                                           : Pixel{0, 0, 255, 128};
            art.pixels.insert(art.pixels.end(), pixel.begin(), pixel.end());
        }
    }
    const Sandbox box;
    Scene scene;
    scene.add({Picture{.path = box.write("art.png", encodePng(art)), .opacity = 1}});
    const std::vector<ObjectPtr> objects = scene.objects.all();
    const SurfacelessContext context;
    Renderer renderer;
    Evaluator evaluator;
    evaluator.images.get(objects[0]->as<Picture>()->path);
    Camera camera;
    camera.setSize({64, 64});
    camera.setView(View::Top);
    Frame frame{objects, {scene, evaluator}, camera, {.grid = false}};
    frame.waitsForImages = false;
    const auto draw = [&] {
        renderer.prepare(frame);
        renderer.draw(frame);
    };
    draw();
    EXPECT_TRUE(renderer.awaitsImages());
    draw();
    EXPECT_FALSE(renderer.awaitsImages());

    for (double height = 0.1; height < 300; height *= 2) {
        const auto colorAt = [&](double x, double z) {
            camera.show({x, 0, z}, height);
            draw();
            const Image picture = renderer.pixels();
            const std::uint8_t* middle = &picture.pixels[picture.offsetOf(32, 32)];
            return Vec3(middle[0], middle[1], middle[2]);
        };
        const Vec3 background = colorAt(-900, 0);
        EXPECT_LT(glm::distance(colorAt(10, 4), Vec3(255, 0, 0)), 40) << height;
        EXPECT_LT(glm::distance(colorAt(3, 18), Vec3(0, 255, 0)), 40) << height;
        EXPECT_LT(glm::distance(colorAt(16, 18), Vec3(0, 0, 128) + background / 2.0), 40) << height;
    }
}

TEST(Drawing, AThousandSeparatePolygonsTakeThreeDrawCalls) {
    Scene scene;
    for (int i = 0; i < 1000; ++i) {
        const Vec2 corner(glm::ivec2(i % 40, i / 40));
        scene.add({Polygon{{{corner, corner + Vec2(0.3, 0), corner + Vec2(0, 0.3)}}}});
    }
    Camera camera;
    camera.setView(View::Top);
    camera.show({20, 0, 12}, 34);
    const SurfacelessContext context;
    Renderer renderer;
    Evaluator evaluator;
    drawWithoutGrid(renderer, scene, camera, evaluator);
    EXPECT_EQ(renderer.stats().drawCalls, 3U);
    EXPECT_EQ(renderer.stats().triangles, 2 * 1000U + 2 * 3000U);
}

TEST(Drawing, AMapIsDrawnWithoutSeamsAtTheCostOfWhatIsInView) {
    const SurfacelessContext context;
    const Sandbox box;
    Renderer renderer;
    Scene scene;
    Picture picture{writeLargeMap(box, "a.tmx", 300).string(), Plane::XY};
    scene.add({picture});
    Evaluator evaluator;
    Camera camera;
    camera.setSize({300, 200});
    camera.setView(View::Front);
    // Four pages meet at pixel (512, 256).
    camera.show({5, -3, 0}, 2);
    drawWithoutGrid(renderer, scene, camera, evaluator);
    EXPECT_EQ(renderer.stats().drawCalls, 4U);
    const Image shown = renderer.pixels();
    const Image expected = MapRasterizer(evaluator.images.map(picture.path).map)
                               .draw({350, 200}, {300, 200}, 0, evaluator.images);
    std::size_t compared = 0;
    for (std::size_t i = 0; i < expected.pixels.size(); ++i) {
        if (expected.pixels[i | 3U] == 0) continue;
        ASSERT_NEAR(shown.pixels[i], expected.pixels[i], 2) << i;
        ++compared;
    }
    EXPECT_GT(compared, 100'000U);
    for (const View view : {View::Front, View::Perspective}) {
        camera.setView(view);
        camera.show({12, -12, 0}, 30);
        drawWithoutGrid(renderer, scene, camera, evaluator);
        EXPECT_THAT(renderer.stats().drawCalls, testing::AllOf(testing::Ge(1U), testing::Le(20U)));
    }
}

}  // namespace
}  // namespace ropewalk
