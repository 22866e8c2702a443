#include <map>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "bench/comparison.h"
#include "bench/heap.h"
#include "bench/levels.h"
#include "bench/rig.h"
#include "editor/edits/edits.h"
#include "editor/edits/rope_edits.h"
#include "editor/overlays/selected_throw.h"

namespace ropewalk {
namespace {

Work draggingInField(int side) {
    return [=](benchmark::State& state) {
        const Scene scene = mixedField(side);
        Rig rig(scene);
        rig.editor().camera().show({-1, 0, -1}, 14);
        rig.drag(state, pointAt(scene.find("Square 500500")->shape, 0), false);
    };
}

void draggingAChain(benchmark::State& state) {
    // 2,000 links of 0.12 m.
    Rope chain{{controlPointsAt({{0, 20, 0}, {114.3, 20, 0}, {228.6, 20, 0}}), Curve::Catenary},
               {.profile = Profile::None}};
    chain.path.slack = 0.05;
    chain.props = {newProp("builtin:link")};
    Scene scene;
    scene.add({chain, 0, "Chain"});
    Rig(scene).drag(state, chain.path.position(1), false);
}

/// The field's objects in groups of 20, each with a class. With `wholeGroup` one such group is dragged.
Work draggingInGroups(int side, bool wholeGroup) {
    return [=](benchmark::State& state) {
        const Scene field = mixedField(side);
        Scene scene;
        const ClassPtr hazard({.name = "hazard", .properties = {{"damage", 1.5}}});
        scene.settings.classes.set(hazard);
        // Blocks of 5 by 4 squares, so that the dragged group is the same in a field of any size.
        std::map<std::pair<int, int>, ObjectId> groups;
        for (const ObjectPtr& original : field.objects) {
            const int seed = std::stoi(original->name.substr(7));
            const auto [entry, fresh] = groups.try_emplace({seed / 1000 / 4, seed % 1000 / 5});
            if (fresh) entry->second = scene.add({Group(), 0, fmt::format("Group {}", groups.size())});
            scene.add({.shape = original->shape,
                       .name = original->name,
                       .parent = {entry->second},
                       .objectClass = hazard});
        }
        Rig rig(scene);
        rig.editor().camera().show({-1, 0, -1}, 14);
        const ObjectPtr held = rig.editor().scene().find("Square 500500");
        if (wholeGroup) rig.editor().document().select(Selection::of(held->parent.id));
        rig.drag(state, pointAt(held->shape, 0), false);
    };
}

Work draggingOn(const Rings& rings, bool probe, bool drawing) {
    return [=](benchmark::State& state) {
        Scene scene = sceneOf(rings);
        const Vec3 middle = pointBounds(scene.objects[0]->shape).centre();
        scene.add({Probe{middle}, 0, "Probe"});
        Rig(scene).drag(state, probe ? middle : pointAt(scene.objects[0]->shape, 0), drawing);
    };
}

/// In perspective, over a million triangles. The road is 4 m wide and 200 m long, and draped.
Work draggingOnHills(bool road) {
    return [=](benchmark::State& state) {
        Scene scene;
        scene.settings.ground = false;
        scene.add({.shape = Model{millionTriangleFile().string()}, .name = "Hills", .locked = true});
        Rope rope{.path = {controlPointsAt({{-85, 0, -40}, {-35, 0, 5}, {0, 0, 0}, {40, 0, 15}, {88, 0, 55}}),
                           Curve::Spline}};
        rope.stroke = road ? Stroke{.width = 4} : Stroke{.profile = Profile::Tube, .width = 0.1};
        rope.drape = road;
        rope.path.points[2].position.y = road ? 0 : 0.05;
        scene.add({rope, 0, "Rope"});
        Rig rig(scene);
        rig.editor().camera().setView(View::Perspective);
        rig.drag(state, rope.path.position(2), false);
        if (pointAt(rig.editor().scene().objects[1]->shape, 2).y == rope.path.position(2).y)
            throw Error("the point does not slide over the hills");
    };
}

/// Over a million triangles. It is thrown 40 m. A ball's end is dragged. A character's start is, above
/// the hills that it passes, and it ends in the air.
void draggingAThrow(benchmark::State& state, const Ball& ball) {
    Scene scene;
    scene.settings.ground = false;
    scene.add({.shape = Model{millionTriangleFile().string()}, .name = "Hills", .locked = true});
    Evaluator evaluator;
    const auto onHills = [&](double x, double z) {
        const CollisionWorld& world = EvaluatedScene{scene, evaluator}.collisionWorld();
        return world.firstContact({{{x, 50, z}, -unitY}, ball.radius}, 100).value().position +
               unitY * (ball.bodyHeight / 2);
    };
    const Rope arc{
        .path = {.points = controlPointsAt({onHills(-38, -12) + unitY * ball.bodyHeight, onHills(0, 0)}),
                 .curve = Curve::Parabola,
                 .focal = 18,
                 .drag = 0.1},
        .ball = ball};
    scene.add({arc, 0, "Grenade"});
    Rig rig(scene);
    rig.editor().camera().setView(View::Perspective);
    rig.drag(state, arc.path.position(ball.bodyHeight > 0 ? 0 : 1), false);
    const Flight* flight = selectedThrow(rig.editor().workspace());
    if (flight == nullptr || std::ssize(flight->trajectory.bounces) != ball.bounces)
        throw Error("the ball does not bounce {} times", ball.bounces);
    if (ball.bodyHeight > 0 && flight->blocked())
        throw Error("the character is blocked, so its clearance is not looked for");
}

Work nudging(const Rings& rings, int steps) {
    return [=](benchmark::State& state) {
        timeAndMemory(state, [&] {
            Document document(sceneOf(rings), {});
            for (int i = 0; i < steps; ++i)
                document.apply("Nudge", withShifted(document.scene(), Selection::of(1, {0}), unitX * 0.01));
        });
    };
}

}  // namespace

void compareDragging(Comparisons& comparisons, const std::vector<Sample>& samples) {
    comparisons.push_back({"dragging a vertex among 10,000 objects",
                           "among 100",
                           draggingInField(100),
                           draggingInField(10),
                           {{"time", 1.5}}});
    for (const bool wholeGroup : {false, true}) {
        comparisons.push_back(
            {fmt::format("dragging a {} among 10,000 objects in 500 groups", wholeGroup ? "group" : "vertex"),
             "among 100",
             draggingInGroups(100, wholeGroup),
             draggingInGroups(10, wholeGroup),
             {{"time", 1.5}}});
    }
    comparisons.push_back({"dragging a point of a chain of 2,000 links",
                           "a frame at 60 Hz",
                           draggingAChain,
                           fixedFigure("time", 1.0 / 60),
                           {{"time", 0.25}}});
    for (const auto& [name, ball] :
         {std::pair("a throw with 8 bounces", Ball{.radius = 0.2, .bounces = 8, .restitution = 0.7}),
          std::pair("a character's jump", Ball{.radius = 0.3, .bodyHeight = 1.8})}) {
        comparisons.push_back({fmt::format("dragging {} over a model", name),
                               "a frame at 60 Hz",
                               [thrown = ball](benchmark::State& state) { draggingAThrow(state, thrown); },
                               fixedFigure("time", 1.0 / 60),
                               {{"time", 0.25}}});
    }
    for (const bool road : {false, true}) {
        comparisons.push_back(
            {road ? "dragging a draped 200 m road over a model" : "dragging a point over a model",
             "a frame at 60 Hz",
             draggingOnHills(road),
             fixedFigure("time", 1.0 / 60),
             {{"time", road ? 1 : 0.25}}});
    }
    for (const Sample& sample : samples) {
        if (vertexCount(sample.rings) < 50'000) continue;
        for (const bool probe : {false, true}) {
            comparisons.push_back(
                {fmt::format("dragging a {} of {}", probe ? "probe" : "vertex", sample.name),
                 "a frame at 60 Hz",
                 draggingOn(sample.rings, probe, false),
                 fixedFigure("time", 1.0 / 60),
                 {{"time", 0.25}}});
        }
        comparisons.push_back({"dragging and drawing " + sample.name,
                               "a triangle",
                               draggingOn(sample.rings, false, true),
                               draggingOn({{{0, 0}, {1, 0}, {0, 1}}}, false, true),
                               {{"time", noTarget}}});
        comparisons.push_back({"100 nudges of " + sample.name,
                               "one nudge",
                               nudging(sample.rings, 100),
                               nudging(sample.rings, 1),
                               {{"memory", 1.5}}});
    }
}

}  // namespace ropewalk
