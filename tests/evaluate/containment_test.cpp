#include <set>
#include <utility>
#include <vector>

#include "evaluate/polygon_locator.h"
#include "evaluate/probe_results.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

TEST(PolygonLocator, EachPolygonIgnoresTheCoordinateAlongItsNormal) {
    const Scene scene = parsed(R"(
        {"type": "polygon", "name": "Floor", "offset": 7, "rings": [[[0,0], [4,0], [4,4], [0,4]]], "visible": false},
        {"type": "polygon", "name": "Door", "plane": "xy", "rings": [[[0,0], [2,0], [2,9], [0,9]]]},
        {"type": "probe", "name": "A", "position": [1,9,1]},
        {"type": "probe", "name": "B", "position": [5,1,1]})");
    Evaluator evaluator;
    ProbeResults probeResults({scene, evaluator});
    EXPECT_EQ(describeContainment(probeResults.containing({{scene, evaluator}, scene.find(3)})),
              "inside Floor, on the edge of Door");
    EXPECT_EQ(describeContainment(probeResults.containing({{scene, evaluator}, scene.find(4)})), "outside");
    EXPECT_TRUE(probeResults.occupied(1) && probeResults.occupied(2));
    std::vector<ContainingPolygon> containing;
    PolygonLocator({scene, evaluator}).locate(Vec2(1, 6), containing);
    EXPECT_EQ(describeContainment(containing), "inside Door");
}

using Answer = std::vector<std::pair<ObjectId, Containment>>;

Answer answerOf(const std::vector<ContainingPolygon>& containing) {
    Answer answer;
    for (const ContainingPolygon& entry : containing)
        answer.emplace_back(entry.polygon->id, entry.containment);
    return answer;
}

Answer answerByScan(const Scene& scene, Vec3 point) {
    Answer answer;
    for (const ObjectPtr& object : scene.objects) {
        const auto* polygon = object->as<Polygon>();
        const Containment containment =
            polygon != nullptr ? locateByScan(polygon->outline.vertices, toPlane(polygon->plane, point))
                               : Containment::Outside;
        if (containment != Containment::Outside) answer.emplace_back(object->id, containment);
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

TEST(ProbeResults, FollowsAnyEditAndAgreesWithZonesAndTheScan) {
    forEachSeed(6, [](Random& random) {
        Scene scene;
        Evaluator evaluator;
        ProbeResults probeResults;
        std::vector<ContainingPolygon> containing;
        for (int step = 0; step < 250; ++step) {
            // Some updates see many changes at once, as when a group is dragged.
            for (int edits = step % 25 == 24 ? 30 : 1; edits > 0; --edits) editAtRandom(scene, random);
            probeResults.update({scene, evaluator});
            evaluator.prune(scene);
            const PolygonLocator locator({scene, evaluator});
            std::set<ObjectId> red;
            for (const ObjectPtr& object : scene.objects) {
                if (object->as<Probe>() == nullptr) continue;
                const Answer expected = answerByScan(scene, object->as<Probe>()->position);
                locator.locate(object->as<Probe>()->position, containing);
                ASSERT_EQ(answerOf(containing), expected);
                ASSERT_EQ(answerOf(probeResults.containing({{scene, evaluator}, object})), expected);
                for (const auto& [id, containment] : expected) red.insert(id);
            }
            for (ObjectId id = 1; id <= scene.lastId; ++id)
                ASSERT_EQ(probeResults.occupied(id), red.contains(id));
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
