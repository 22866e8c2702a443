#include "render/offscreen.h"
#include "support/models.h"

namespace ropewalk {
namespace {

class Lit : public testing::Test {
protected:
    Lit() {
        camera.setSize({400, 300});
        camera.show(Vec3(0), 12);
        evaluator.models = ModelCache::forWindow();
    }
    void draw(const std::string& objects) {
        scene = parsed(objects);
        const std::set<std::string> models = modelsOf(scene.objects);
        evaluator.models.read({models.begin(), models.end()});
        redraw();
    }
    void redraw() {
        const std::vector<ObjectPtr> all = scene.objects.all();
        const Frame frame{all, {scene, evaluator}, camera, {.grid = false}};
        renderer.prepare(frame);
        renderer.draw(frame);
        picture = renderer.pixels();
    }
    Vec3 colorAt(Vec3 point, glm::ivec2 shift = {0, 0}) const {
        const glm::ivec2 pixel = glm::ivec2(camera.project(point).value()) + shift;
        const std::uint8_t* channels = &picture.pixels[picture.offsetOf(pixel.x, pixel.y)];
        return {channels[0], channels[1], channels[2]};
    }
    /// The least and the most green in a short upright run of pixels.
    std::pair<double, double> greensAround(Vec3 point) const {
        std::vector<double> greens;
        for (int y = -3; y <= 3; ++y) greens.push_back(colorAt(point, {0, y}).y);
        return {std::ranges::min(greens), std::ranges::max(greens)};
    }
    static Vec3 shadowOf(Vec3 point) { return point - towardsSun * (point.y / towardsSun.y); }

    Sandbox box;
    SurfacelessContext context;
    Renderer renderer;
    Camera camera;
    Scene scene;
    Evaluator evaluator;
    Image picture;
};

TEST_F(Lit, SolidsModelsAndRopesCastShadowsOnTheGroundAndOnModels) {
    const std::string casters =
        R"(, {"type": "polygon", "name": "Slab", "solid": true, "offset": 3, "height": 0.1, "rings": [[[-5,0], [-3,0], [-3,2], [-5,2]]]},
        {"type": "rope", "name": "Road", "width": 1, "points": [[2,3,1], [5,3,1]]},
        {"type": "rope", "name": "Wire", "profile": "tube", "width": 0.005, "points": [[-3,2,4], [3,2,4]]})";
    const Faces roof = quad({-1, 3, 0}, {1, 3, 0}, {1, 3, 2}, {-1, 3, 2});
    for (const Faces& faces : {roof, roof + floorAt(0, 9)}) {
        draw(modelObject(box, faces) + casters);
        const double sunlit = colorAt({-3, 0, 4.8}).y;
        EXPECT_GT(sunlit, 90) << "the ground is light enough";
        EXPECT_NEAR(colorAt({5, 0, 3}).y, sunlit, 2);
        for (const double x : {-4.0, 0.0, 3.0}) EXPECT_LT(colorAt(shadowOf({x, 3, 1})).y, 0.7 * sunlit) << x;
        EXPECT_LT(greensAround(shadowOf({0, 2, 4})).first, 0.93 * sunlit);
    }
}

TEST_F(Lit, WhatIsUndergroundOrBehindAModelIsFaintButNotGone) {
    const std::string ropes =
        R"({"type": "rope", "name": "Above", "color": "#00ff00", "width": 1, "points": [[-5,0.1,0], [-1,0.1,0]]},
                                 {"type": "rope", "name": "Below", "color": "#00ff00", "width": 1, "points": [[1,-1,0], [5,-1,0]]})";
    draw(ropes);
    const auto greenness = [&](Vec3 point) { return colorAt(point).y - colorAt(point).x; };
    EXPECT_GT(greenness({-3, 0.1, 0}), 240);
    EXPECT_NEAR(greenness({3, -1, 0}), 75, 25);
    draw(ropes + "," + modelObject(box, floorAt(0, 9)));
    int dashes = 0;
    for (double x = 1; x < 5; x += 0.1) dashes += greenness({x, -1, 0}) > 20 ? 1 : 0;
    EXPECT_TRUE(dashes > 5 && dashes < 35) << dashes;
    EXPECT_LT(greenness({3, -1, 0.3}), 5);
}

TEST_F(Lit, ABlackCableShowsAgainstTheDarkAndIsStillBlack) {
    for (const View view : {View::Front, View::Perspective}) {
        for (const double width : {0.005, 0.05, 0.2}) {
            camera.setView(view);
            draw(fmt::format(
                R"({{"type": "rope", "name": "Cable", "color": "#000000", "profile": "tube", "width": {}, "points": [[-4,3,0], [4,3,0]]}})",
                width));
            const auto [least, most] = greensAround({0, 3, 0});
            EXPECT_GT(most - least, 40) << width;
            EXPECT_LT(least, 60) << width;
        }
    }
}

TEST_F(Lit, ADarkGreyCableShowsAgainstTheDarkToo) {
    camera.setView(View::Front);
    draw(
        R"({"type": "rope", "color": "#3c4350", "profile": "tube", "width": 0.05, "points": [[-4,3,0], [4,3,0]]})");
    const auto [least, most] = greensAround({0, 3, 0});
    EXPECT_GT(most - least, 60);
}

TEST_F(Lit, AModelShowsItsTextureAndADrapedRopeFollowsItOnScreen) {
    box.write("a.png", encodePng({1, 2, {255, 0, 0, 255, 0, 0, 255, 255}}));
    box.write("a.mtl", "newmtl a\nmap_Kd a.png\n");
    const std::string model = modelObject(box, {});
    box.write(
        "level.obj",
        "mtllib a.mtl\nusemtl a\nv -3 0 0\nv 3 0 0\nv 3 4 0\nv -3 4 0\nvt 0 0\nvt 0 1\nf 1/1 2/1 3/2 4/2\n");
    camera.setView(View::Front);
    draw(model);
    EXPECT_GT(colorAt({0, 3, 0}).x, 150);
    EXPECT_GT(colorAt({0, 1, 0}).z, 150);

    draw(
        modelObject(box, floorAt(1, 9)) +
        R"(, {"type": "rope", "name": "Pipe", "drape": true, "color": "#00ff00", "profile": "tube", "points": [[-4,0,0], [4,0,0]]})");
    EXPECT_GT(colorAt({0, 1.17, 0}).y, 200);
    Object raised = *scene.objects[0];
    std::get<Model>(raised.shape).position.y = 2;
    scene.replace(raised);
    redraw();
    EXPECT_GT(colorAt({0, 3.17, 0}).y, 200);
    EXPECT_LT(colorAt({0, 1.17, 0}).y, 50);
}

}  // namespace
}  // namespace ropewalk
