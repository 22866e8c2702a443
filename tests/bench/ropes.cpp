#include <algorithm>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include <box2d/b2_draw.h>
#include <box2d/b2_rope.h>

#include "bench/comparison.h"
#include "evaluate/evaluator.h"
#include "physics/simulation.h"
#include "scene/file/scene_file.h"
#include "support/networks.h"

namespace ropewalk {
namespace {

// 100 links, 10 m, dropped from level, for six seconds.
constexpr int dropLinks = 100;
constexpr int dropSteps = 360;

/// `drop` runs all the steps, and keeps the peak stretch if it is given a place for that.
void timeDrop(benchmark::State& state, const std::function<void(double*)>& drop) {
    double peak = 0;
    drop(&peak);
    state.counters["stretch"] = peak;
    timeEach(state, dropSteps, [&] { drop(nullptr); });
}

Work ourDrop(double endLinks) {
    return [=](benchmark::State& state) {
        Rope rope{{.points = controlPointsAt({Vec3(0), 10.0 * unitX}),
                   .curve = Curve::Simulated,
                   .slack = 0,
                   .segments = dropLinks}};
        rope.dynamics = {.freeEnd = true, .endMass = endLinks / dropLinks, .damping = 0};
        const Scene scene{{.ground = false}};
        Evaluator evaluator;
        timeDrop(state, [&](double* peak) {
            RopeSolver solver(
                {std::make_shared<const Object>(Object{rope})}, scene.settings,
                std::make_shared<const CollisionWorld>(EvaluatedScene{scene, evaluator}.collisionWorld()));
            for (int i = 0; i < dropSteps; ++i) {
                solver.step();
                if (peak != nullptr) *peak = std::max(*peak, solver.stretch());
            }
        });
    };
}

/// `b2Rope` shows its vertices only to a painter.
struct LengthPainter final : b2Draw {
    double length = 0;

    void DrawSegment(const b2Vec2& a, const b2Vec2& b, const b2Color& /*color*/) override {
        length += (b - a).Length();
    }
    void DrawPolygon(const b2Vec2*, int32, const b2Color&) override {}
    void DrawSolidPolygon(const b2Vec2*, int32, const b2Color&) override {}
    void DrawCircle(const b2Vec2&, float, const b2Color&) override {}
    void DrawSolidCircle(const b2Vec2&, float, const b2Vec2&, const b2Color&) override {}
    void DrawTransform(const b2Transform&) override {}
    void DrawPoint(const b2Vec2&, float, const b2Color&) override {}
};

Work box2dDrop(double endLinks) {
    return [=](benchmark::State& state) {
        std::vector<b2Vec2> vertices(dropLinks + 1);
        for (std::size_t i = 0; i < vertices.size(); ++i) vertices[i].Set(0.1F * static_cast<float>(i), 0);
        std::vector<float> masses(vertices.size(), 1);
        masses.front() = 0;
        masses.back() += static_cast<float>(endLinks);
        b2RopeDef definition;
        definition.vertices = vertices.data();
        definition.count = dropLinks + 1;
        definition.masses = masses.data();
        definition.gravity.Set(0, -9.81F);
        // Its spring model at no frequency does no work for bending inside the iterations.
        definition.tuning.bendingModel = b2_springAngleBendingModel;
        definition.tuning.bendHertz = 0;
        timeDrop(state, [&](double* peak) {
            b2Rope rope;
            rope.Create(definition);
            for (int i = 0; i < dropSteps; ++i) {
                rope.Step(1.0F / 60, 64, {0, 0});
                if (peak == nullptr) continue;
                LengthPainter painter;
                rope.Draw(&painter);
                *peak = std::max(*peak, painter.length / 10 - 1);
            }
        });
    };
}

/// The bridge sways in gusts, so that it never comes to rest and every step is solved.
Work swayingBridge(int size) {
    return [=](benchmark::State& state) {
        constexpr int steps = 120;
        const Scene scene =
            parseScene(
                fmt::format(
                    R"({{"format": "ropewalk", "version": 2, "wind": [1,0,6], "gust": 0.7, "objects": [{}]}})",
                    bridgeOfRopes(size)),
                "bridge.json")
                .scene;
        Evaluator evaluator;
        Simulation simulation;
        simulation.update({scene, evaluator});
        simulation.run(1);
        timeEach(state, steps, [&] {
            for (int i = 0; i < steps; ++i) simulation.step();
        });
    };
}

}  // namespace

void compareRopes(Comparisons& comparisons) {
    comparisons.push_back({"a step of a bridge of 600 links",
                           "a frame at 60 Hz",
                           swayingBridge(1),
                           fixedFigure("time", 1.0 / 60),
                           {{"time", 0.25}}});
    comparisons.push_back({"a step of ten times that bridge",
                           "the bridge",
                           swayingBridge(10),
                           swayingBridge(1),
                           {{"time", 15}}});

    for (const auto& [name, endLinks] :
         {std::pair("a step of a dropped rope", 0.0), {"a step of a dropped rope with a weight", 1000.0}}) {
        comparisons.push_back({name,
                               "b2Rope, 64 iterations",
                               ourDrop(endLinks),
                               box2dDrop(endLinks),
                               {{"time", 1}, {"stretch", 0.01}}});
    }
}

}  // namespace ropewalk
