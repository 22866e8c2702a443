#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "editor/driver.h"
#include "editor/edits/edits.h"
#include "editor/edits/expectations.h"
#include "scene/checks/scene_limits.h"
#include "support/large_outlines.h"

namespace ropewalk {
namespace {

class Safeguards : public Driven {
protected:
    void openWith(Shape shape) {
        Scene given;
        given.add({std::move(shape), 0, "It"});
        editor.open({given, {}});
        editor.camera().setView(View::Top);
        editor.camera().show(Vec3(0), 16);
        start = text();
    }

    /// One link to each span. Without its pose it would have 32, which is past the limit.
    void openLongPosedRope() {
        Rope rope{{.curve = Curve::Simulated, .slack = 0}};
        for (int i = 0; i <= 4000; ++i) rope.path.nodes.emplace_back(i, 0, 0);
        rope.path.points = controlPointsAt(rope.path.nodes);
        openWith(rope);
    }
};

TEST_F(Safeguards, ADragCannotMakeASceneThatWouldNotOpen) {
    openLongPosedRope();
    press({2.5, 0, 0});
    EXPECT_THAT(errorOf([&] { hover({2.5, 0, 3}); }), HasSubstr("128,000 links, more than the limit"));
    EXPECT_THAT(errorOf([&] { editor.release(Button::Left, at({2.5, 0, 3})); }), HasSubstr("128,000 links"));
    EXPECT_FALSE(editor.busy());
    EXPECT_EQ(text(), start);
    expectSteps(0);
}

TEST_F(Safeguards, ADrawingPastTheLimitsIsNotPreviewed) {
    workspace().drawing.lastRope.path = {.curve = Curve::Simulated, .segments = 60'000};
    editor.setTool(ToolId::Rope);
    click({0, 0, 0});
    click({2, 0, 0});
    EXPECT_EQ(editor.present().scene->objects.size(), 1U);
    editor.move(at({2, 0, 2}));
    EXPECT_EQ(editor.present().scene->objects.size(), 0U);
}

TEST_F(Safeguards, TheLimitsCountAPoseThatAnEditDrops) {
    openLongPosedRope();
    const Scene slacker =
        withChanged(scene(), 1, [](Object& it) { std::get<Rope>(it.shape).path.slack = 0.2; });
    EXPECT_THAT(errorOf([&] { editor.document().apply("Change Slack", slacker); }),
                HasSubstr("128,000 links"));
    EXPECT_EQ(text(), start);
}

TEST_F(Safeguards, NoEditCanLeaveAValueThatTheReaderRefuses) {
    openWith(Rope{{.points = controlPointsAt({Vec3(0), unitX, unitZ})}});
    const auto refusalOf = [&](void (*edit)(Rope&)) {
        return errorOf([&] { editor.document().update("Edit", withChanged<Rope>(scene(), 1, edit)); });
    };
    EXPECT_THAT(refusalOf([](Rope& it) { it.stroke.width = 0; }), HasSubstr("width must be above 0"));
    EXPECT_THAT(refusalOf([](Rope& it) { it.stroke.bendRadius = 2e9; }),
                HasSubstr("bend_radius must be at most"));
    EXPECT_THAT(refusalOf([](Rope& it) { it.stroke.sides = 2; }), HasSubstr("sides must be at least 3"));
    EXPECT_THAT(refusalOf([](Rope& it) { it.path.points[1].position.y = std::nan(""); }),
                HasSubstr("points must be"));
    EXPECT_THAT(refusalOf([](Rope& it) {
                    setWidthFactors(it.path, {1, 2});
                }),
                HasSubstr("each of the 3 points"));
    Scene windy = scene();
    windy.settings.wind.x = 1001;
    EXPECT_THAT(errorOf([&] { editor.document().update("Edit", windy); }), HasSubstr("wind must be"));
    EXPECT_FALSE(editor.document().inGesture());
    EXPECT_EQ(text(), start);
}

TEST(LimitCounter, CountsEachEditAsAFreshCountWould) {
    int refusals = 0;
    forEachSeed(20, [&](Random& random) {
        LimitCounter counter;
        Scene scene;
        for (int step = 0; step < 40; ++step) {
            const Rope rope{{.points = controlPointsAt({Vec3(0), random.inCube(9), random.inCube(9)}),
                             .curve = static_cast<Curve>(random.whole(0, 4)),
                             .segments = random.chance(0.5) ? 0 : random.whole(1, 30'000)},
                            {.profile = Profile::Tube, .sides = random.whole(3, 300)}};
            Scene next = scene;
            const ObjectId some =
                scene.objects.empty() ? 0 : scene.objects[random.index(scene.objects.size())]->id;
            if (random.chance(0.2)) next = without(next, {some});
            if (random.chance(0.4)) next.replace({rope, some});
            if (random.chance(0.6)) next.add({rope});
            const bool past = limitError(next).has_value();
            ASSERT_EQ(counter.limitError(next).has_value(), past);
            refusals += past ? 1 : 0;
            if (!past) scene = next;
        }
    });
    EXPECT_GT(refusals, 0);
}

TEST_F(Safeguards, CornersAreRoundByDefaultAboveAThousandVertices) {
    for (const auto& [vertices, corners] : {std::pair(1000U, Join::Miter), {1001U, Join::Round}}) {
        openWith(Polygon{{coast(vertices)}});
        selectAll(editor.document());
        editor.beginShapePreview(ShapeOperation::Grow);
        EXPECT_EQ(editor.shapePreview()->options().corners, corners);
    }
}

TEST_F(Safeguards, APreviewGivesWayToTheNextValueAndEnterAppliesTheLast) {
    openWith(Polygon{{coast(3000)}});
    selectAll(editor.document());
    editor.beginShapePreview(ShapeOperation::Grow);
    for (const double distance : {0.3, -5.0, 0.2, 100.0})
        editor.shapePreview()->tune({distance, Join::Round});
    key(Key::Enter);
    finishShapePreview();
    EXPECT_FALSE(editor.busy());
    EXPECT_NEAR(std::sqrt(area() / pi), 100.7, 0.8);
    expectSteps(1);
}

TEST_F(Safeguards, EveryShapeOperationStopsWhenItIsCancelled) {
    load(yard +
         R"(, {"type": "polygon", "name": "Isles", "rings": [[[0,0], [1,0], [0,1]], [[3,0], [5,0], [3,2]]]},
                     {"type": "rope", "name": "Path", "points": [[0,0,6], [5,0,6]]},
                     {"type": "image", "name": "Art", "path": "builtin:chain"})");
    const std::vector<ObjectPtr> all = scene().objects.all();
    for (int number = 0; number <= static_cast<int>(ShapeOperation::Trace); ++number) {
        const auto kind = static_cast<ShapeOperation>(number);
        const ShapeRequest request{
            kind,
            {0.5},
            editor.document().snapshot(),
            joinsSeveral(kind) ? std::vector{all[0], all[1]} : std::vector{all[std::max(1, number - 4)]},
            10};
        int reports = 0;
        ASSERT_TRUE(runShapeOperation(request, Progress([&](double /*share*/) { ++reports; })).scene)
            << titleOf(kind);
        EXPECT_GT(reports, 2) << titleOf(kind);
        for (int last = 0; last < reports; last += 1 + last / 8) {
            int left = last;
            const Progress cancelling([&](double /*share*/) {
                if (left-- <= 0) throw Cancelled();
            });
            EXPECT_THROW(runShapeOperation(request, cancelling), Cancelled)
                << titleOf(kind) << " at report " << last;
        }
    }
}

TEST_F(Safeguards, AProbeIsPinnedOutsideTheNearestPolygons) {
    Scene many;
    for (int i = 1; i <= 200; ++i) {
        const double x = i % 2 == 0 ? i : -i - 1;
        many.add({Polygon{{{{x, 0}, {x + 1, 0}, {x, 1}}}, i % 3 == 0 ? Plane::XY : Plane::XZ, 500.0 * i}, 0,
                  fmt::format("{:03}", i)});
    }
    editor.open({many, {}});
    addObject(editor.document(), Probe());
    pinResults(editor.document(), workspace().evaluator);
    const std::vector<std::string> outside =
        namesOf(scene().objects[200]->as<Probe>()->expect.outside, scene());
    ASSERT_EQ(outside.size(), 32U);
    EXPECT_EQ(outside.front() + outside.back(), "001032");
}

}  // namespace
}  // namespace ropewalk
