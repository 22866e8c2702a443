#include <string>
#include <vector>

#include <fmt/format.h>

#include "render/offscreen.h"
#include "scene/points/points.h"
#include "support/large_outlines.h"
#include "support/outlines.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

class Batching : public testing::Test {
protected:
    Batching() { camera.setSize({400, 300}); }

    Image draw(Renderer& with, const Scene& scene) {
        const std::vector<ObjectPtr> objects = scene.objects.all();
        const Frame frame{objects, {scene, evaluator}, camera, options};
        with.prepare(frame);
        with.draw(frame);
        return with.pixels();
    }
    Vec3 colorAt(const Image& picture, Vec3 point) const {
        const glm::ivec2 pixel(camera.project(point).value());
        const std::uint8_t* channels = &picture.pixels[picture.offsetOf(pixel.x, pixel.y)];
        return {channels[0], channels[1], channels[2]};
    }

    /// In each square: a prism, a volume, a tube, a textured ribbon across a plain one, and a chain.
    static Scene field(int side) {
        std::string objects;
        for (int i = 0; i < side * side; ++i) {
            objects += fmt::format(
                R"({4}{{"type": "polygon", "solid": true, "rectangle": {{"centre": [{0}, {1}], "size": [1, 1]}}}},
                {{"type": "polygon", "volume": true, "rectangle": {{"centre": [{2}, {3}], "size": [1, 1]}}}},
                {{"type": "rope", "profile": "tube", "width": 0.9, "color": "#80{5:02x}80", "points": [[{0},2,{1}], [{2},2,{1}]]}},
                {{"type": "rope", "width": 1, "points": [[{0},0,{3}], [{2},0,{3}]]}},
                {{"type": "rope", "width": 1, "texture": "builtin:road", "points": [[{2},0,{1}], [{2},0,{3}]]}},
                {{"type": "rope", "profile": "none", "props": [{{"model": "builtin:link"}}], "points": [[{0},3,{1}], [{0},3,{3}]]}})",
                i % side * 16, i / side * 16, i % side * 16 + 2, i / side * 16 + 2, i > 0 ? "," : "",
                100 + i);
        }
        return parsed(objects);
    }

    SurfacelessContext context;
    Renderer renderer;
    Camera camera;
    Evaluator evaluator;
    ViewOptions options{.grid = false};
};

TEST_F(Batching, DrawCallsDoNotGrowWithTheRopesAndPrisms) {
    camera.setSize({1200, 900});
    camera.show({56, 0, 56}, 130);
    for (const bool overlays : {false, true}) {
        options.wireframe = options.normals = overlays;
        draw(renderer, field(2));
        const DrawStats few = renderer.stats();
        draw(renderer, field(8));
        EXPECT_EQ(renderer.stats().drawCalls, few.drawCalls);
        EXPECT_GT(renderer.stats().triangles, 15 * few.triangles);
    }
}

TEST_F(Batching, ALaterRibbonCoversAnEarlierOneWhateverTheirMaterials) {
    camera.setView(View::Top);
    camera.show(Vec3(0), 10);
    forEachSeed(20, [&](Random& random) {
        Scene scene;
        Vec3 expected(0);
        for (int i = 0; i < 6; ++i) {
            const Vec3 reach = fromPlane(Plane::XZ, headingAt(30.0 * i), 0) * 4.0;
            const Color color{static_cast<std::uint8_t>(80 + 30 * i), 200, 90,
                              static_cast<std::uint8_t>(i > 0 && random.chance(0.4) ? 128 : 255)};
            scene.add({.shape = Rope{{controlPointsAt({-reach, reach})}, {.width = 1}}, .color = color});
            expected = glm::mix(expected, Vec3(color.red, color.green, color.blue), color.alpha / 255.0);
        }
        EXPECT_LT(glm::distance(colorAt(draw(renderer, scene), Vec3(0)), expected), 4);
    });
}

TEST_F(Batching, APictureDoesNotDependOnTheFramesBeforeIt) {
    Scene scene = field(2);
    // Each edit of it leaves megabytes of the pool unused.
    const ObjectId hose = scene.add({Rope{{.points = controlPointsAt({{0, 4, 9}, {9, 4, 0}, {18, 4, 9}}),
                                           .curve = Curve::Spline,
                                           .segments = 2000},
                                          {.profile = Profile::Tube, .width = 0.5}}});
    Random random(3);
    Vec3 target(9, 0, 9);
    for (int step = 0; step < 12; ++step) {
        const Vec3 shift = step % 4 == 3 ? Vec3(1e6, 0, 0) : Vec3(0);
        for (const ObjectPtr& original : scene.objects.all()) {
            if (shift == Vec3(0) && original->id != hose && random.chance(0.7)) continue;
            Object object = *original;
            const Vec3 move = shift + Vec3(random.real(-1, 1), 0, 0);
            movePoints(object.shape, {}, [&](Vec3 point) { return point + move; });
            object.color = Color::rgb(static_cast<std::uint32_t>(random.whole(0x808080, 0xffffff)));
            scene.replace(std::move(object));
        }
        camera.show(target += shift, 25);
        Renderer fresh;
        const Image expected = draw(fresh, scene);
        const Image picture = draw(renderer, scene);
        std::size_t different = 0;
        for (std::size_t i = 0; i < picture.pixels.size(); ++i)
            different += std::abs(picture.pixels[i] - expected.pixels[i]) > 2 ? 1 : 0;
        ASSERT_LT(different, 30U) << step;
    }
}

TEST_F(Batching, APrismHasItsTopAndItsHoleAtAnyNumberOfVertices) {
    camera.show(Vec3(0), 12);
    std::vector<Vec3> tops;
    for (const std::size_t vertices : {40, 4000}) {
        Ring outline = coast(vertices);
        for (Vec2& point : outline) point *= 10.0;
        Scene scene;
        scene.add({.shape = Polygon{{outline, rectangle({-1, -2}, {1, 2})}, Plane::XZ, 0, true},
                   .color = Color::rgb(0xff0000)});
        const Image picture = draw(renderer, scene);
        tops.push_back(colorAt(picture, {2, 1, 0}));
        EXPECT_GT(tops.back().x, tops.back().z + 80);
        EXPECT_LT(colorAt(picture, Vec3(0)).x, colorAt(picture, Vec3(0)).z) << "the ground shows in the hole";
    }
    EXPECT_EQ(tops[0], tops[1]);
}

}  // namespace
}  // namespace ropewalk
