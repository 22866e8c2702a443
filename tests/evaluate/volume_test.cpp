#include "evaluate/area_mesh.h"
#include "evaluate/probe_results.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

const std::string loft =
    R"({"type": "polygon", "name": "Loft", "volume": true, "offset": 0.1, "height": 0.7, "rings": [[[0,0], [4,0], [4,4], [0,4]]]})";

TEST(Volume, ContainsOnlyWhatIsBetweenItsFloorAndItsCeiling) {
    const Scene scene = parsed(loft);
    Evaluator evaluator;
    const PolygonLocator locator({scene, evaluator});
    std::vector<ContainingPolygon> found;
    for (const auto& [point, expected] :
         std::vector<std::pair<Vec3, std::string>>{{{2, 0.09, 2}, "outside"},
                                                   {{2, 0.1, 2}, "inside Loft"},
                                                   {{2, 0.5, 2}, "inside Loft"},
                                                   {{4, 0.5, 2}, "on the edge of Loft"},
                                                   {{2, 0.8, 2}, "inside Loft"},
                                                   {{5, 0.8, 2}, "outside"},
                                                   {{4, 0.81, 2}, "outside"}}) {
        locator.locate(point, found);
        EXPECT_EQ(describeContainment(found), expected) << point;
        EXPECT_EQ(describeContainment(polygonsContaining(point, {scene, evaluator})), expected) << point;
        EXPECT_EQ(locator.first(point.x, point.y, point.z), expected == "outside" ? -1 : 0) << point;
    }
    locator.locate(Vec2(2, 2), found);
    EXPECT_EQ(describeContainment(found), "inside Loft") << "two coordinates have no height";
}

TEST(Volume, TurnsRedForTheOneProbeInItAmongManyBelowIt) {
    Scene scene = parsed(loft);
    for (int i = 0; i < 60; ++i) scene.add({Probe{{1 + 0.03 * i, -1 - i, 2}}, 0, std::to_string(i)});
    Evaluator evaluator;
    EXPECT_FALSE(ProbeResults({scene, evaluator}).occupied(1));
    scene.add({Probe{{2.9, 0.5, 2}}, 0, "In"});
    EXPECT_TRUE(ProbeResults({scene, evaluator}).occupied(1));
}

TEST(Volume, IsMeshedAsAClosedBoxAndMeansNothingUpright) {
    const Scene scene = parsed(
        loft +
        R"(, {"type": "polygon", "name": "Door", "plane": "xy", "volume": true, "rings": [[[0,0], [4,0], [4,4]]]})");
    Evaluator evaluator;
    const EvaluatedObject box = EvaluatedScene{scene, evaluator}[scene.objects[0]];
    const Mesh mesh = areaMesh(*box.area(), box.fill());
    EXPECT_TRUE(isSound(mesh) && isWatertight(mesh));
    EXPECT_NEAR(enclosedVolume(mesh), 16 * 0.7, 1e-9);
    EXPECT_EQ(describeContainment(polygonsContaining({3, 2, 50}, {scene, evaluator})), "inside Door");
}

}  // namespace
}  // namespace ropewalk
