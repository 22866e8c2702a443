#include <set>
#include <utility>
#include <vector>

#include "evaluate/polygon_locator.h"
#include "evaluate/probe_results.h"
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
    Occupancy occupancy(scene, shapes);
    EXPECT_EQ(describeHolders(occupancy.holders(*scene.find(3), shapes)),
              "inside Floor, on the edge of Door");
    EXPECT_EQ(describeHolders(occupancy.holders(*scene.find(4), shapes)), "outside");
    EXPECT_TRUE(occupancy.occupied(1) && occupancy.occupied(2));
    std::vector<Holder> holders;
    Zones(scene, shapes).locate(Vec2(1, 6), holders);
    EXPECT_EQ(describeHolders(holders), "inside Door");
}

using Answer = std::vector<std::pair<ObjectId, Location>>;

Answer answerOf(const std::vector<Holder>& holders) {
    Answer answer;
    for (const Holder& holder : holders) answer.emplace_back(holder.polygon->id, holder.location);
    return answer;
}

Answer answerByScan(const Scene& scene, Vec3 point) {
    Answer answer;
    for (const ObjectPtr& object : scene.objects) {
        const auto* polygon = object->as<Polygon>();
        const Location location = polygon != nullptr
                                      ? locateByScan(polygon->rings, toPlane(polygon->plane, point))
                                      : Location::Outside;
        if (location != Location::Outside) answer.emplace_back(object->id, location);
    }
    return answer;
}

void editAtRandom(Scene& scene, Random& random) {
    const Vec2 at = glm::round(random.inSquare(12));
    const Shape shape = random.chance(0.5) ? Shape(Probe{glm::round(random.inCube(12))})
                                           : Polygon{{{at, at + Vec2(6, 0), at + Vec2(2, 8)}},
                                                     random.chance(0.5) ? Plane::XZ : Plane::XY};
    std::vector<ObjectPtr> objects = scene.objects.all();
    if (objects.empty() || random.chance(0.5)) {
        scene.add({shape});
    } else if (random.chance(0.6)) {
        scene.replace({shape, objects[random.index(objects.size())]->id});
    } else {
        std::swap(objects[random.index(objects.size())], objects.back());
        if (random.chance(0.5))
            objects.erase(objects.begin() + static_cast<std::ptrdiff_t>(random.index(objects.size())));
        scene.objects = ObjectList(objects);
    }
}

TEST(Occupancy, FollowsAnyEditAndAgreesWithZonesAndTheScan) {
    forEachSeed(6, [](Random& random) {
        Scene scene;
        ShapeCache shapes;
        Occupancy occupancy;
        std::vector<Holder> holders;
        for (int step = 0; step < 250; ++step) {
            editAtRandom(scene, random);
            occupancy.follow(scene, shapes);
            shapes.prune();
            const Zones zones(scene, shapes);
            std::set<ObjectId> red;
            for (const ObjectPtr& object : scene.objects) {
                if (object->as<Probe>() == nullptr) continue;
                const Answer expected = answerByScan(scene, object->as<Probe>()->position);
                zones.locate(object->as<Probe>()->position, holders);
                ASSERT_EQ(answerOf(holders), expected);
                ASSERT_EQ(answerOf(occupancy.holders(*object, shapes)), expected);
                for (const auto& [id, location] : expected) red.insert(id);
            }
            for (ObjectId id = 1; id <= scene.lastId; ++id)
                ASSERT_EQ(occupancy.occupied(id), red.contains(id));
        }
    });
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
