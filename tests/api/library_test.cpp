#include <algorithm>
#include <functional>
#include <string>
#include <thread>
#include <vector>

#include "api/ropewalk.h"
#include "evaluate/kinds/kind_evaluator.h"
#include "evaluate/polygon_locator.h"
#include "physics/simulation.h"
#include "scene/file/scene_file.h"
#include "support/large_outlines.h"
#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

std::string publicErrorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const v1::Error& error) {
        return error.what();
    }
    return "no error";
}

Vec3 own(const v1::Point& point) {
    return {point[0], point[1], point[2]};
}

Mesh own(const v1::Mesh& given) {
    Mesh mesh;
    for (std::size_t i = 0; i < given.positions.size(); ++i)
        mesh.vertices.push_back(
            {own(given.positions[i]), own(given.normals.at(i)), {given.uvs.at(i)[0], given.uvs.at(i)[1]}});
    for (std::size_t i = 0; i < given.indices.size(); i += 3)
        mesh.triangles.push_back({given.indices[i], given.indices.at(i + 1), given.indices.at(i + 2)});
    return mesh;
}

TEST(Library, LocatesSinglyAndInBatchesFromManyThreads) {
    Scene level = parsed(
        R"({"type": "probe", "name": "P", "position": [0,0,0]}, {"type": "polygon", "name": "Door", "plane": "xy", "rings": [[[0,0], [2,0], [2,3], [0,3]]]})");
    const Rings shore{coast(500)};
    level.add({Polygon{shore}, 0, "Isle"});
    const v1::Scene scene = v1::Scene::parse(sceneText(level));
    EXPECT_THAT(scene.polygons(), ElementsAre("Door", "Isle"));
    const std::vector<v1::Holder> both = scene.locate({0, 1, 0});
    ASSERT_EQ(both.size(), 2U);
    EXPECT_TRUE(both[0].polygon == 0 && both[0].boundary && both[1].polygon == 1 && !both[1].boundary);
    EXPECT_THAT(scene.locate({NAN, 0, 0}), IsEmpty());
    std::vector<std::jthread> threads;
    for (unsigned seed = 0; seed < 4; ++seed) {
        threads.emplace_back([&, seed] {
            Random random(seed);
            std::vector<v1::Point> points(2000);
            for (v1::Point& point : points) point = {random.real(-1, 1), -1, random.real(-1, 1)};
            const auto answers = scene.locateAll(points);
            for (std::size_t i = 0; i < points.size(); ++i)
                EXPECT_EQ(answers[i].empty(),
                          locateByScan(shore, {points[i][0], points[i][2]}) == Containment::Outside);
        });
    }
}

TEST(Library, GivesTheMeshesThatAnExportDoes) {
    const Path file = sourcePath("assets/examples/river-crossing.json");
    const v1::Scene scene = v1::Scene::open(file);
    ASSERT_THAT(scene.ropes(), testing::Not(IsEmpty()));
    const Scene level = loadScene(file).scene;
    for (const std::string& name : scene.ropes()) {
        const Mesh mesh = own(scene.ropeMesh(name));
        const Mesh exported = buildRope(*level.find(name)->as<Rope>()).mesh;
        EXPECT_EQ(mesh.triangles, exported.triangles);
        EXPECT_TRUE(
            std::ranges::equal(mesh.vertices, exported.vertices, [](const Vertex& a, const Vertex& b) {
                return a.position == b.position && a.normal == b.normal && a.uv == b.uv;
            }));
    }
}

TEST(Library, MeshesRibbonsAndArcsInEachStyle) {
    const auto area = [](v1::Join join, v1::Cap cap) {
        const Mesh mesh =
            own(v1::meshRibbon({{0, 0, 0}, {10, 0, 0}, {10, 10, 0}}, {2, v1::Plane::XY, join, cap, false}));
        EXPECT_TRUE(isSound(mesh, unitZ));
        return mesh.area();
    };
    EXPECT_NEAR(area(v1::Join::Miter, v1::Cap::Butt), 40, 1e-9);
    EXPECT_NEAR(area(v1::Join::Bevel, v1::Cap::Square), 43.5, 1e-9);
    EXPECT_NEAR(area(v1::Join::Round, v1::Cap::Round), 39 + 1.25 * pi, 0.02);
    const Mesh arc = own(v1::meshArc({0, 0, 0}, {10, 0, 0}, 5));
    EXPECT_TRUE(isSound(arc));
    EXPECT_NEAR(arc.bounds().max.y, 2.5, 0.003);
    EXPECT_THAT(v1::meshRibbon({}).indices, IsEmpty());
    EXPECT_THAT(v1::meshArc({1, 2, 3}, {1, 2, 3}).indices, IsEmpty());
    EXPECT_TRUE(isSound(own(v1::meshArc({0, 0, 0}, {1e-6, 0, 0}, 1e-30))));
}

TEST(Library, StepsARopeAsTheCommandDoesAndOutlivesItsScene) {
    const Path file = sourcePath("assets/examples/ropes-and-throws.json");
    v1::Rope rope(v1::Scene::open(file), "Cable");
    const Scene level = loadScene(file).scene;
    Evaluator evaluator;
    Simulation simulation;
    simulation.update({level, evaluator});
    for (int step = 0; step < 20; ++step) {
        rope.step();
        simulation.step();
    }
    const std::vector<Vec3>& nodes = simulation.solverOf(level.find("Cable")->id)->nodes();
    EXPECT_TRUE(
        std::ranges::equal(rope.nodes(), nodes, {}, [](const v1::Point& point) { return own(point); }));
    EXPECT_TRUE(isSound(own(rope.mesh())));
    rope.hold(0, {-6, 4, -3});
    for (int step = 0; step < 30; ++step) rope.step();
    rope.letGo();
    EXPECT_TRUE(isNear(own(rope.nodes()[0]), {-6, 4, -3}, 1e-6));
    EXPECT_THAT(publicErrorOf([&] { rope.hold(9999, {}); }), HasSubstr("there is no node 9999"));
}

TEST(Library, GivesPropertiesOutlinesAndLaunches) {
    const v1::Scene scene = v1::Scene::parse(sceneWith(R"(
        {"type": "polygon", "name": "Door", "plane": "xy", "offset": 2, "solid": true,
         "properties": {"to": "cave", "cost": 3}, "rings": [[[0,0], [2,0], [2,3]]]},
        {"type": "rope", "name": "Lob", "curve": "parabola", "focal": 5, "points": [[0,0,9], [10,0,9]]})"));
    EXPECT_THAT(scene.objects(), ElementsAre("Door", "Lob"));
    EXPECT_EQ(scene.locateFirst({1.5, 1, 77}), 0);
    EXPECT_EQ(scene.locateFirst({1.5, 77, 1}), -1);
    const std::vector<v1::Scene::Property> properties = scene.properties("Door");
    ASSERT_EQ(properties.size(), 2U);
    EXPECT_TRUE(properties[0].key == "cost" && properties[0].integer == 3 && properties[0].number == 3);
    EXPECT_TRUE(properties[1].type == v1::Scene::Property::Type::Text && properties[1].text == "cave");
    const v1::Scene::Outline outline = scene.outline("Door");
    EXPECT_TRUE(outline.plane == v1::Plane::XY && outline.solid && outline.offset == 2);
    EXPECT_THAT(outline.rings,
                ElementsAre(ElementsAre(ElementsAre(0, 0), ElementsAre(2, 0), ElementsAre(2, 3))));
    // A level speed of √(g·focal), and as much upwards, since the range is twice the focal parameter.
    EXPECT_TRUE(isNear(own(scene.launches("Lob").at(0).velocity), Vec3(1, 1, 0) * std::sqrt(9.81 * 5)));
    EXPECT_THAT(publicErrorOf([&] { scene.outline("Lob"); }), HasSubstr("it is not a polygon"));
    EXPECT_THAT(publicErrorOf([&] { scene.launches("Door"); }), HasSubstr("no rope named"));
    EXPECT_THAT(publicErrorOf([&] { scene.properties("Gate"); }), HasSubstr("no object named"));
}

TEST(Library, NamesWhatIsWrong) {
    const v1::Scene scene = v1::Scene::parse(
        sceneWith(R"({"type": "rope", "name": "Path", "mood": 1, "points": [[0,0,0], [1,0,0]]})"));
    EXPECT_THAT(scene.warnings(), ElementsAre(HasSubstr("unknown key \"mood\"")));
    EXPECT_THAT(publicErrorOf([] { v1::Scene::open("none.json"); }),
                HasSubstr("none.json: cannot be opened"));
    EXPECT_THAT(publicErrorOf([] { v1::Scene::parse("{"); }), HasSubstr("ends too early"));
    EXPECT_THAT(publicErrorOf([&] { scene.ropeMesh("Lane"); }), HasSubstr("no rope named \"Lane\""));
    EXPECT_THAT(publicErrorOf([&] { v1::Rope(scene, "Path"); }), HasSubstr("its curve is not \"simulated\""));
    EXPECT_THAT(publicErrorOf([] { v1::meshRibbon({}, {.width = -1}); }), HasSubstr("width must be above 0"));
    EXPECT_THAT(publicErrorOf([] { v1::meshRibbon({{0, NAN, 0}}); }), HasSubstr("y must be finite"));
    EXPECT_THAT(publicErrorOf([] { v1::meshArc({}, {1, 0, 0}, NAN); }), HasSubstr("focal must be finite"));
}

}  // namespace
}  // namespace ropewalk
