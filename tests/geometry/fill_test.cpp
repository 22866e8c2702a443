#include "evaluate/area_mesh.h"
#include "evaluate/evaluator.h"
#include "scene/file/examples.h"
#include "support/reference_area.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

TEST(Fill, FollowsTheEvenOddRule) {
    EXPECT_EQ(fillRings({{{0, 0}, {10, 0}, {10, 10}, {0, 10}}, {{4, 4}, {6, 4}, {6, 6}, {4, 6}}}).area, 96);
    EXPECT_EQ(fillRings({{{0, 0}, {2, 2}, {2, 0}, {0, 2}}}).area, 2);
    EXPECT_EQ(fillRings({{{0, 0}, {4, 0}, {4, 0}, {4, 4}, {2, 2}, {0, 4}}}).area, 12);
    EXPECT_THAT(fillRings({{{0, 0}, {1, 1}, {2, 2}}}).triangles, IsEmpty());
}

TEST(Fill, TilesRandomOverlappingRingsAndFacesThePlanesNormal) {
    forEachSeed(200, [](Random& random) {
        Polygon polygon{Rings(random.index(3) + 1), static_cast<Plane>(random.whole(0, 1)), 2};
        for (Ring& ring : polygon.outline.vertices) {
            const Vec2 centre = random.inSquare(3);
            for (int i = 0, count = random.whole(3, 20); i < count; ++i) {
                ring.push_back(centre + Vec2(std::cos(2 * pi * i / count), std::sin(2 * pi * i / count)) *
                                            random.real(1, 5));
            }
        }
        const Fill fill = fillRings(polygon.outline.vertices);
        const Mesh mesh = areaMesh({.plane = polygon.plane, .offset = polygon.offset}, fill);
        const ReferenceArea reference = ReferenceArea::evenOdd(polygon.outline.vertices);
        EXPECT_TRUE(isSound(mesh, normalOf(polygon.plane)));
        EXPECT_NEAR(fill.area, reference.area(), 1e-5);
        EXPECT_LT(ReferenceArea(mesh, polygon.plane).differenceFrom(reference), 1e-5);
    });
}

std::string problemsIn(const std::string& object) {
    Evaluator evaluator;
    std::string text;
    const Scene scene = parsed(object);
    for (const Problem& problem : EvaluatedScene{scene, evaluator}[scene.objects[0]].problems())
        text += problem.sentence;
    return text;
}

TEST(Problems, SayWhatIsWrongAndWhere) {
    EXPECT_THAT(problemsIn(R"({"type": "polygon", "rings": [[[0,0], [1,1], [2,2]]]})"), HasSubstr("no area"));
    EXPECT_THAT(problemsIn(R"({"type": "polygon", "rings": [[[0,0], [2,2], [2,0], [0,2]]]})"),
                HasSubstr("crosses itself at (1, 0, 1)"));
    const std::string corner = R"({"type": "rope", "points": [[0,0,0], [1,0,0], [1,0,1]], )";
    EXPECT_THAT(problemsIn(corner + R"("width": 3})"), HasSubstr("too wide for its bend at (1, 0, 0)"));
    EXPECT_THAT(problemsIn(corner + R"("profile": "tube", "bend_radius": 0.1})"),
                HasSubstr("too wide for its elbow at (1, 0, 0)"));
    EXPECT_THAT(problemsIn(corner + R"("texture": "gone.png"})"), HasSubstr("gone.png: cannot be opened"));
    EXPECT_THAT(problemsIn(R"({"type": "rope", "points": [[0,0,0], [0,2,0]], "curve": "parabola"})"),
                HasSubstr("Span 1 is a straight line"));
    EXPECT_THAT(problemsIn(R"({"type": "rope", "points": [[1,0,0], [1,0,0]]})"),
                HasSubstr("points all coincide"));
}

TEST(Problems, TheExamplesHaveNone) {
    for (const Example& example : examples()) {
        Evaluator evaluator;
        const Scene scene = example.load();
        const EvaluatedScene evaluated{scene, evaluator};
        for (const ObjectPtr& object : scene.objects) {
            for (const Problem& problem : evaluated[object].problems())
                ADD_FAILURE() << object->name << ": " << problem.sentence;
            if (object->as<Rope>() == nullptr) continue;
            EXPECT_TRUE(isSound(evaluated[object].sweep()->mesh));
        }
    }
}

}  // namespace
}  // namespace ropewalk
