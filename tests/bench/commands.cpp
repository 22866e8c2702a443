#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "base/text.h"
#include "bench/comparison.h"
#include "bench/levels.h"
#include "evaluate/polygon_locator.h"
#include "scene/file/scene_file.h"
#include "support/large_outlines.h"
#include "support/sandbox.h"

namespace ropewalk {
namespace {

/// A folder with a scene, and a table of points within `reach` of the origin.
std::unique_ptr<Sandbox> folderWith(const Scene& scene, int rows, double reach) {
    auto box = std::make_unique<Sandbox>();
    saveScene(scene, *box / "scene.json");
    Random random(3);
    std::string table;
    for (int i = 0; i < rows; ++i)
        table += fmt::format("{:.5f},{:.5f}\n", random.real(-reach, reach), random.real(-reach, reach));
    box->write("points.csv", table);
    return box;
}

double numberFrom(const Sandbox& box, const std::string& command) {
    const Outcome outcome = box.run(command);
    const std::optional<double> number = parseNumber(trimmed(outcome.out + outcome.err));
    if (outcome.status != 0 || !number) throw Error("{} failed: {}", command, outcome.err);
    return *number;
}

/// The whole process. Its memory is the most that was resident.
Work containsCommand(const std::function<Scene()>& scene, int rows, double reach) {
    return [=](benchmark::State& state) {
        const auto box = folderWith(scene(), rows, reach);
        while (state.KeepRunning())
            state.counters["memory"] =
                1024 *
                numberFrom(*box,
                           "env time -f %M ropewalk contains scene.json --points points.csv >/dev/null");
    };
}

Work lookingUp(int side) {
    return [=](benchmark::State& state) {
        Evaluator evaluator;
        const PolygonLocator locator({fieldOfPolygons(side), evaluator});
        Random random(3);
        std::vector<Vec2> points(200'000);
        for (Vec2& point : points) point = random.inSquare(side) - 1.0;
        std::vector<ContainingPolygon> containing;
        timeEach(state, static_cast<double>(points.size()), [&] {
            for (Vec2 point : points) locator.locate(point, containing);
        });
    };
}

}  // namespace

void compareCommands(Comparisons& comparisons) {
    const auto shore = [] { return sceneOf({coast(7'000)}); };
    const auto shapely = [=](benchmark::State& state) {
        const auto box = folderWith(shore(), 1'000'000, 0.9);
        const std::string command = fmt::format("{} '{}' scene.json points.csv", SYSTEM_PYTHON,
                                                sourcePath("tests/bench/peers/shapely_contains.py").string());
        while (state.KeepRunning()) state.counters["time"] = numberFrom(*box, command);
    };
    comparisons.push_back({"contains on a million rows",
                           "shapely, in memory",
                           containsCommand(shore, 1'000'000, 0.9),
                           shapely,
                           {{"time", 1}}});
    comparisons.push_back({"contains on two million rows",
                           "200,000 rows",
                           containsCommand(shore, 2'000'000, 0.9),
                           containsCommand(shore, 200'000, 0.9),
                           {{"memory", 1.1}}});
    comparisons.push_back({"contains on a million rows among 10,000 polygons",
                           "among 100",
                           containsCommand([] { return fieldOfPolygons(100); }, 1'000'000, 100),
                           containsCommand([] { return fieldOfPolygons(10); }, 1'000'000, 10),
                           {{"time", 3}}});
    comparisons.push_back({"a point's lookup alone among 10,000 polygons",
                           "among 100",
                           lookingUp(100),
                           lookingUp(10),
                           {{"time", 3}}});
}

}  // namespace ropewalk
