#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include <imgui.h>
#include <imgui_internal.h>

#include "bench/comparison.h"
#include "evaluate/evaluator.h"
#include "evaluate/kinds/kind_evaluator.h"

namespace ropewalk {
namespace {

Work meshing(Curve curve, Profile profile, int points) {
    return [=](benchmark::State& state) {
        Rope rope{{.curve = curve}, {.profile = profile, .sides = 6}};
        for (int i = 0; i < points; ++i)
            rope.path.points.push_back({{i, std::sin(i * 0.05), 3 * std::sin(i * 0.2)}});
        timeAndMemory(state, [&] { benchmark::DoNotOptimize(buildRope(rope)); });
    };
}

std::vector<Vec3> smoothLine() {
    std::vector<Vec3> points(10'000);
    double x = 0;
    for (Vec3& point : points) {
        point = {x, 0, 200 * std::sin(x / 200)};
        x += 3;
    }
    return points;
}

void ourRibbon(benchmark::State& state) {
    const RopePath path{controlPointsAt(smoothLine())};
    const Stroke stroke{.width = 4, .twoSided = false};
    timeEach(state, static_cast<double>(path.points.size()),
             [&] { benchmark::DoNotOptimize(sweep(traceCentreLine(path, stroke.width), stroke)); });
}

void imGuiPolyline(benchmark::State& state) {
    std::vector<ImVec2> points;
    for (Vec3 point : smoothLine())
        points.emplace_back(static_cast<float>(point.x), static_cast<float>(point.z));
    ImDrawListSharedData shared;
    shared.InitialFlags = ImDrawListFlags_AntiAliasedLines;
    ImDrawList list(&shared);
    timeEach(state, static_cast<double>(points.size()), [&] {
        list._ResetForNewFrame();
        list.AddPolyline(points.data(), static_cast<int>(points.size()), IM_COL32_WHITE, 0, 4);
    });
}

}  // namespace

void compareMeshing(Comparisons& comparisons) {
    comparisons.push_back({"a point of a one-sided ribbon",
                           "ImDrawList::AddPolyline",
                           ourRibbon,
                           imGuiPolyline,
                           {{"time", 6}}});
    const auto add = [&](const std::string& name, Curve curve, Profile profile) {
        comparisons.push_back({"meshing a " + name + " of 100,000 points",
                               "10,000 points",
                               meshing(curve, profile, 100'000),
                               meshing(curve, profile, 10'000),
                               {{"time", 15}, {"memory", 15}}});
    };
    add("ribbon", Curve::Polyline, Profile::Ribbon);
    add("spline tube", Curve::Spline, Profile::Tube);
    add("spline section", Curve::Spline, Profile::Section);
}

}  // namespace ropewalk
