#include <vector>

#include "scene/zones.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

TEST(Zones, EachPolygonIgnoresTheCoordinateAlongItsNormal) {
    const Scene scene = parsed(R"(
        {"type": "polygon", "name": "Floor", "offset": 7, "rings": [[[0,0], [4,0], [4,4], [0,4]]], "visible": false},
        {"type": "polygon", "name": "Door", "plane": "xy", "rings": [[[0,0], [2,0], [2,9], [0,9]]]},
        {"type": "probe", "name": "A", "position": [1,9,1]},
        {"type": "probe", "name": "B", "position": [5,1,1]})");
    ShapeCache shapes;
    const Occupancy occupancy = locateProbes(scene, shapes);
    EXPECT_EQ(describeHolders(occupancy.holders.at(3)), "inside Floor, on the edge of Door");
    EXPECT_EQ(describeHolders(occupancy.holders.at(4)), "outside");
    EXPECT_THAT(occupancy.occupied, testing::UnorderedElementsAre(1, 2));
    std::vector<Holder> holders;
    Zones(scene, shapes).locate(Vec2(1, 6), holders);
    EXPECT_EQ(describeHolders(holders), "inside Door");
}

TEST(ObjectCache, RebuildsOnlyWhatWasReplaced) {
    Scene scene = parsed(R"({"type": "probe", "position": [0,0,0]}, {"type": "probe", "position": [1,0,0]})");
    ObjectCache<int> cache;
    int builds = 0;
    const auto visit = [&] {
        for (const ObjectPtr& object : scene.objects) cache.get(object, [&] { return ++builds; });
    };
    visit();
    visit();
    EXPECT_EQ(builds, 2);
    scene.replace(*scene.objects[1]);
    visit();
    EXPECT_EQ(builds, 3);
}

TEST(ObjectList, CopiesShareWhatIsUnchangedAndKnowWhatDiffers) {
    Scene scene;
    for (int i = 0; i < 1000; ++i) scene.add({Probe{{i, 0, 0}}});
    Scene changed = scene;
    changed.replace({Probe(), 700, "Moved"});
    changed.add({Probe()});
    EXPECT_THAT(changed.objects.differences(scene.objects), ElementsAre(699, 1000));
    EXPECT_THAT(scene.objects.differences(changed.objects), ElementsAre(699, 1000));
    EXPECT_EQ(scene.find(700)->name + changed.find(700)->name, "Moved");
    EXPECT_EQ(scene.find(1001), nullptr);
}

}  // namespace
}  // namespace ropewalk
