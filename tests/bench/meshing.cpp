#include "bench/comparison.h"
#include "scene/shape_cache.h"

namespace ropewalk {
namespace {

Work meshing(Curve curve, Profile profile, int points) {
    return [=](benchmark::State& state) {
        Rope rope{{.curve = curve}, {.profile = profile, .sides = 6}};
        for (int i = 0; i < points; ++i)
            rope.course.points.emplace_back(i, std::sin(i * 0.05), 3 * std::sin(i * 0.2));
        timeAndMemory(state, [&] { benchmark::DoNotOptimize(buildRope(rope)); });
    };
}

}  // namespace

void compareMeshing(Comparisons& comparisons) {
    const auto add = [&](const std::string& name, Curve curve, Profile profile) {
        comparisons.push_back({"meshing a " + name + " of 100,000 points",
                               "10,000 points",
                               meshing(curve, profile, 100'000),
                               meshing(curve, profile, 10'000),
                               {{"time", 15}, {"memory", 15}}});
    };
    add("ribbon", Curve::Polyline, Profile::Ribbon);
    add("spline tube", Curve::Spline, Profile::Tube);
}

}  // namespace ropewalk
