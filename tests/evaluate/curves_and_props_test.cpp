#include <fmt/format.h>

#include "evaluate/evaluator.h"
#include "scene/checks/scene_limits.h"
#include "scene/file/scene_file.h"
#include "scene/points/curves.h"
#include "scene/points/points.h"
#include "support/models.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

class CurvesAndProps : public testing::Test {
protected:
    EvaluatedObject load(const std::string& objects) {
        scene = parsed(objects);
        return EvaluatedScene{scene, evaluator}[scene.objects.all().back()];
    }
    static std::string problemsOf(const EvaluatedObject& item) {
        std::string text;
        for (const Problem& problem : item.problems()) text += problem.sentence;
        return text;
    }
    static std::string ropeWith(const std::string& keys) {
        return R"({"type": "rope", "name": "R", "points": [[0,1,0], [6,1,0]], )" + keys + "}";
    }

    Scene scene;
    Evaluator evaluator;
};

TEST_F(CurvesAndProps, ACurvedPolygonHasTheAreaUnderItsParabolaToWithinItsTolerance) {
    forEachSeed(30, [&](Random& random) {
        const double half = random.logarithmic(0.2, 30);
        const double height = half * random.real(0.3, 3);
        const double tolerance = random.chance(0.3) ? 0 : half * random.logarithmic(1e-5, 1e-2);
        const EvaluatedObject item = load(fmt::format(
            R"({{"type": "polygon", "tolerance": {3}, "rings": [[{{"at": [-{0},0], "out": [{1},{2}]}}, {{"at": [{0},0], "in": [-{1},{2}]}}, [0,0]]]}})",
            half, 2 * half / 3, 4 * height / 3, tolerance));
        const double allowed = tolerance > 0 ? tolerance : 0.001 * std::max(2 * half, height);
        const double missing = 4 * half * height / 3 - item.fill().area;
        EXPECT_GT(missing, 0);
        EXPECT_LT(missing, allowed * perimeterOf(*item.area()->rings));
        EXPECT_NEAR(item.bounds().max.z, height, 1e-9 * height);
        EXPECT_EQ(item.locate({0, 0, height - 1.1 * allowed * std::hypot(1, 0.2 * height / half)}),
                  Containment::Inside);
        EXPECT_EQ(item.locate({0, 0, height + 1e-6}), Containment::Outside);
    });
}

TEST_F(CurvesAndProps, ASmallCurvedPolygonHasNoSlivers) {
    EXPECT_EQ(
        problemsOf(load(
            R"({"type": "polygon", "rings": [[{"at": [0.5,0], "in": [0,-0.2], "out": [0,0.2]}, {"at": [0,0.4], "in": [0.3,0], "out": [-0.3,0]},
        {"at": [-0.5,0], "in": [0,0.2], "out": [0,-0.2]}, {"at": [0,-0.4], "in": [-0.3,0], "out": [0.3,0]}]]})")),
        "");
}

TEST_F(CurvesAndProps, HandlesStayWithTheirVerticesAsOthersComeAndGo) {
    Shape shape =
        parsed(
            R"({"type": "polygon", "rings": [[[0,0], [9,0], [9,9], {"at": [0,9], "out": [-3,0]}], [[1,1], [2,1], [2,2]],
        [[5,5], {"at": [6,5], "in": [0,-1]}, [6,6], [5,5]]]})")
            .objects[0]
            ->shape;
    ASSERT_EQ(pointCount(shape), 10U);
    const Cubic before = edgeAt(shape, 3);
    insertPoint(shape, 3, before.at(0.4));
    EXPECT_TRUE(isNear(edgeAt(shape, 3).at(0.5), before.at(0.2), 1e-5));
    EXPECT_TRUE(isNear(edgeAt(shape, 4).at(0.5), before.at(0.7), 1e-5));
    EXPECT_TRUE(erasePoints(shape, {1, 6}));
    ASSERT_EQ(pointCount(shape), 7U);
    EXPECT_EQ(handlesAt(shape, 5), (BezierHandles{.in = {0, 0, -1}}));
    EXPECT_TRUE(handlesAt(shape, 3).smooth());
}

TEST_F(CurvesAndProps, APathHasNoMeshAndNoProblem) {
    const EvaluatedObject item = load(ropeWith(R"("profile": "none", "solid": true)"));
    EXPECT_THAT(item.sweep()->mesh.triangles, IsEmpty());
    EXPECT_EQ(item.sweep()->length, 6);
    EXPECT_FALSE(item.surface());
    EXPECT_EQ(problemsOf(item), "");
}

TEST_F(CurvesAndProps, ALoopSuggestsTheFreePlaneUntilItHasIt) {
    const std::string loop =
        R"("curve": "spline", "width": 1, "points": [[-6,0,0], [0,0,0], [2,2,0.4], [0,4,0.8], [-2,2,1.2], [0,0,1.6], [6,0,1.6]]})";
    EXPECT_THAT(problemsOf(load(R"({"type": "rope", )" + loop)),
                testing::EndsWith(R"(set its plane to "free".)"));
    EXPECT_EQ(problemsOf(load(R"({"type": "rope", "plane": "free", )" + loop)), "");
}

TEST_F(CurvesAndProps, BadValuesAreRefusedWithTheirKey) {
    for (const auto& [keys, cause] : std::vector<std::pair<std::string, std::string>>{
             {R"("section": [[0,0], [1,1], [1,0], [0,1]])", "section crosses itself at [0.5, 0.5]"},
             {R"("section": [[0,0], [1,1]])", "section must be a list of 3 or more points"},
             {R"("props": [{"model": "builtin:link", "spacing": 0}])", "props[0]: spacing must be above 0"},
             {R"("props": [{"model": "builtin:link", "spacing": 1e-300}])",
              "limit of 250,000 props; give its props a larger spacing"},
             {R"("props": [{"model": "builtin:link", "spacing": 3e-5}])",
              "limit of 20,000,000 triangles; give its props a larger spacing"},
             {R"("props": [{"model": "builtin:link", "spaceing": 1}])",
              R"(props[0]: unknown key "spaceing")"},
             {R"("props": [{"spacing": 1}])", R"(props[0]: the key "model" is missing)"},
             {R"("tolerance": -1)", "tolerance must be"}})
        EXPECT_THAT(errorOf([&, &typed = keys] { parsed(ropeWith(typed)); }), HasSubstr(cause));
    EXPECT_THAT(
        errorOf([] { parsed(R"({"type": "rope", "points": [[0,0,0], {"at": [1,0,0], "in": [1,0]}]})"); }),
        HasSubstr("points[1]: in must be a list of three"));
    EXPECT_THAT(problemsOf(load(R"({"type": "rope", "points": [[0,0,0], {"at": [1,0,0], "in": [0,1,0]}]})")),
                HasSubstr(R"(its curve is not "bezier")"));
}

TEST_F(CurvesAndProps, EachNewValueNeedsVersionTwoAndIsSavedAsIt) {
    for (const std::string& object :
         {ropeWith(R"("curve": "bezier")"), ropeWith(R"("profile": "none")"),
          ropeWith(R"("profile": "section")"), ropeWith(R"("plane": "free")"),
          std::string(R"({"type": "rope", "points": [[0,0,0], {"at": [1,0,0], "bank": 5}]})"),
          std::string(R"({"type": "polygon", "rings": [[[0,0], [1,0], {"at": [0,1], "in": [1,0]}]]})")}) {
        EXPECT_THAT(errorOf([&] { parseScene(sceneWith(object, 1), "a.json"); }),
                    HasSubstr(R"(needs "version": 2)"));
        const std::string text = sceneText(parsed(object));
        EXPECT_THAT(text, HasSubstr(R"("version": 2)"));
        EXPECT_EQ(parseScene(text, "a.json").scene.objects[0]->shape, parsed(object).objects[0]->shape);
    }
    EXPECT_THAT(sceneText(parsed(R"({"type": "rope", "points": [{"AT": [0,0,0]}, [1,0,0]]})")),
                HasSubstr(R"("version": 1)"));
}

TEST_F(CurvesAndProps, ASolidRopesPropsAreInTheCollisionWorld) {
    const EvaluatedObject item = load(ropeWith(
        R"("profile": "none", "solid": true, "props": [{"model": "builtin:plank", "spacing": 0.5}])"));
    EXPECT_EQ(item.props()->count, 12U);
    const auto heightAt = [&](double x) {
        const auto hit = item.scene.collisionWorld().castRay({{x, 5, 0.6}, -unitY},
                                                             [](const Object& /*any*/) { return true; });
        return hit ? hit->position.y : -1;
    };
    EXPECT_NEAR(heightAt(0.25), 1.025, 1e-6);
    EXPECT_EQ(heightAt(0.5), -1) << "between two planks";
}

TEST_F(CurvesAndProps, AModelFileIsRepeatedReadAgainAndHeldToTheLimit) {
    const Sandbox box;
    const std::string path = box.write("crate.obj", objText(block({Vec3(-0.1), Vec3(0.1)}))).portableString();
    const auto with = [&](double spacing) {
        return ropeWith(
            fmt::format(R"("props": [{{"model": "{}", "spacing": {}, "scale": 2}}])", path, spacing));
    };
    const EvaluatedObject item = load(with(2));
    EXPECT_EQ(item.props()->triangles, 36U);
    EXPECT_NEAR(item.bounds().max.y, 1.2, 1e-6);
    box.write("crate.obj", objText(Hills(1, 20, 0.1, 1).faces()));
    evaluator.models.read(evaluator.models.outdated());
    EXPECT_EQ(item.props()->triangles, 2400U);

    const EvaluatedObject heavy = load(with(1e-4));
    EXPECT_THAT(heavy.props()->sets, IsEmpty());
    EXPECT_THAT(problemsOf(heavy), HasSubstr("Raise its spacing"));
    EXPECT_THAT(problemsOf(load(ropeWith(R"("props": [{"model": "builtin:planks"}])"))),
                HasSubstr("use builtin:plank, builtin:link"));
    EXPECT_THAT(problemsOf(load(ropeWith(R"("props": [{"model": "builtin:post", "spacing": 7}])"))),
                HasSubstr("spacing is more than"));
}

TEST_F(CurvesAndProps, ADrapedSectionLiesOnItsLowestEdge) {
    const std::string floor =
        R"({"type": "polygon", "solid": true, "height": 2, "rings": [[[-9,-9], [9,-9], [9,9], [-9,9]]]},)";
    for (const char* bank : {"0", "30"}) {
        const EvaluatedObject item =
            load(floor + fmt::format(R"({{"type": "rope", "profile": "section", "width": 1, "drape": true,
            "points": [{{"at": [0,2,0], "bank": {0}}}, {{"at": [4,2,0], "bank": {0}}}]}})",
                                     bank));
        EXPECT_NEAR(item.sweep()->bounds.min.y, 2.02, 1e-9);
    }
}

TEST_F(CurvesAndProps, TheRowsOfATwistCountTowardsTheLimit) {
    Rope helix{.stroke = {.profile = Profile::Section}};
    for (int i = 0; i < 1024; ++i) helix.stroke.section.push_back(headingAt(i * 360.0 / 1024));
    for (int i = 0; i < 3000; ++i)
        helix.path.points.push_back({fromPlane(Plane::XZ, headingAt(90.0 * i) * 5.0, 20.0 * i)});
    scene.add({helix, 0, "Helix"});
    EXPECT_THAT(limitError(scene).value_or(""), HasSubstr("20,000,000 triangles"));
}

TEST_F(CurvesAndProps, ModelFilesShareOneBudgetAcrossRopes) {
    const Sandbox box;
    const std::string heavy = fmt::format(
        R"({{"type": "rope", "points": [[0,0,0], [6,0,0]], "props": [{{"model": "{}", "spacing": 4e-4}}]}})",
        box.write("hill.obj", objText(Hills(1, 20, 0.1, 1).faces())).portableString());
    const EvaluatedObject item = load(heavy + "," + heavy);
    EXPECT_THAT(item.props()->sets, IsEmpty());
    scene.objects = ObjectList(std::vector{item.object});
    EXPECT_EQ(item.props()->triangles, 12'000'000U);
}

TEST_F(CurvesAndProps, WhatAMeshCannotFollowIsAProblem) {
    EXPECT_THAT(problemsOf(load(ropeWith(R"("curve": "catenary", "tolerance": 1e-9)"))),
                HasSubstr("tolerance is too fine"));
    EXPECT_THAT(
        problemsOf(load(
            R"({"type": "rope", "join": "round", "points": [[0,0,0], {"at": [4,0,0], "bank": 1}, [4,0,4]]})")),
        HasSubstr("whatever its join"));
    EXPECT_THAT(
        problemsOf(load(
            R"({"type": "rope", "profile": "section", "closed": true, "points": [[0,0,0], [4,0,0], [4,4,0], [0,4,0]]})")),
        HasSubstr("turns over"));
}

TEST_F(CurvesAndProps, ARepeatedClosingPointLeavesTheCurveAsItIs) {
    const auto ringWith = [](const std::string& end) {
        return parsed(
            R"({"type": "polygon", "name": "P", "rings": [[{"at": [0,0], "in": [-1,1], "out": [1,-1]}, [4,0], [4,4])" +
            end + "]]}");
    };
    for (const char* repeat : {", [0,0]", R"(, {"at": [0,0], "in": [-1,1], "out": [1,-1]})"})
        EXPECT_EQ(sceneText(ringWith(repeat)), sceneText(ringWith("")));
    const Scene loop = ringWith(R"(, {"at": [0,0]})");
    EXPECT_EQ(pointCount(parseScene(sceneText(loop), "a.json").scene.objects[0]->shape), 4U);
}

}  // namespace
}  // namespace ropewalk
