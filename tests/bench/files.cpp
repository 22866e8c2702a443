#include <cmath>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "bench/comparison.h"
#include "bench/levels.h"
#include "formats/baked/measurements.h"
#include "formats/formats.h"
#include "geometry/rounding.h"
#include "scene/file/scene_file.h"
#include "support/large_outlines.h"
#include "support/sandbox.h"

namespace ropewalk {
namespace {

/// Half of its points are in one coast, and the others in small objects.
Scene levelOf(std::size_t points) {
    Scene scene =
        mixedField(2 * static_cast<int>(std::round(std::sqrt(static_cast<double>(points) / 10) / 2)));
    Ring ring = coast(points / 2);
    for (Vec2& point : ring) point = tidied(point * 100.0);
    scene.add({Polygon{{ring}}, 0, "Coast"});
    return scene;
}

using FileWork = std::function<void(const Scene&, const Path&)>;

/// `work` is given the scene, and the file in which it is saved.
Work onFile(const std::function<Scene()>& make, const FileWork& work) {
    return [=](benchmark::State& state) {
        const Sandbox box;
        const Scene scene = make();
        saveScene(scene, box / "scene.json");
        timeAndMemory(state, [&] { work(scene, box / "scene.json"); });
    };
}

void measureAll(const Scene& scene, const Path& /*file*/) {
    Evaluator evaluator;
    const EvaluatedScene evaluated{scene, evaluator};
    JsonWriter out([](std::string_view piece) { benchmark::DoNotOptimize(piece); });
    for (const ObjectPtr& object : scene.objects) {
        writeMeasurements(out.beginObject(), evaluated[object]);
        out.end();
    }
}

/// The most heap that an export holds beyond the open scene, beside the size of the file that it writes.
Comparison gltfMemory(const std::string& name, const std::function<Scene()>& make, bool colliders) {
    const auto write = [=](const Scene& scene, const Path& file) {
        Evaluator evaluator;
        exportScene(scene, evaluator, {.target = file.string() + ".glb", .colliders = colliders});
    };
    const auto fileSize = [=](benchmark::State& state) {
        const Sandbox box;
        write(make(), box / "a");
        fixedFigure("memory", static_cast<double>(std::filesystem::file_size(box / "a.glb")))(state);
    };
    return {name, "the file's size", onFile(make, write), fileSize, {{"memory", 3}}};
}

}  // namespace

void compareFiles(Comparisons& comparisons) {
    const auto open = [](const Scene& /*scene*/, const Path& file) { loadScene(file); };
    // The peer's time is from text in memory, and its memory is without that text.
    const auto parsing = [](const std::function<Scene()>& make) {
        return [=](benchmark::State& state) {
            const std::string text = sceneText(make());
            timeAndMemory(state, [&] { benchmark::DoNotOptimize(nlohmann::json::parse(text)); });
        };
    };
    const auto shore = [] { return sceneOf({coast(1'000'000)}); };
    const auto mixed = [] { return levelOf(1'000'000); };
    comparisons.push_back({"opening a coast of a million vertices",
                           "json::parse",
                           onFile(shore, open),
                           parsing(shore),
                           {{"time", 1.5}, {"memory", 1}}});
    comparisons.push_back({"opening a million vertices in 100,000 objects",
                           "json::parse",
                           onFile(mixed, open),
                           parsing(mixed),
                           {{"time", 1.5}, {"memory", 1}}});

    const auto field = [] { return mixedField(100); };
    comparisons.push_back(gltfMemory("a .glb of 10,000 small objects", field, false));
    comparisons.push_back(gltfMemory("a .glb of those with colliders", field, true));
    comparisons.push_back(gltfMemory(
        "a .glb of one coast of 70,000", [] { return sceneOf({coast(70'000)}); }, false));

    const auto smallPicture = [](const Scene& scene, const Path& file) {
        Evaluator evaluator;
        exportScene(scene, evaluator, {.target = file.string() + ".png", .size = Vec2(64)});
    };
    comparisons.push_back({"a 64-pixel PNG of 6,000 probes in 6,000 polygons",
                           "600 in 600",
                           onFile([] { return probesInOverlappingPolygons(6000); }, smallPicture),
                           onFile([] { return probesInOverlappingPolygons(600); }, smallPicture),
                           {{"time", 15}, {"memory", 15}}});
    comparisons.push_back({"info on 10,000 arcs over 10,000 vertices",
                           "1,000 over 1,000",
                           onFile([] { return arcsOverTerrain(10'000); }, measureAll),
                           onFile([] { return arcsOverTerrain(1000); }, measureAll),
                           {{"time", 15}, {"memory", 15}}});

    const auto scaling = [&](const std::string& name, const FileWork& work) {
        comparisons.push_back({name + ", 200,000 points",
                               "20,000 points",
                               onFile([] { return levelOf(200'000); }, work),
                               onFile([] { return levelOf(20'000); }, work),
                               {{"time", 15}, {"memory", 15}}});
    };
    scaling("open", open);
    scaling("save", saveScene);
    scaling("info", measureAll);
    for (const Format& format : formats()) {
        if (format.write == nullptr) continue;
        scaling(fmt::format("export to {}", format.ending), [&format](const Scene& scene, const Path& file) {
            Evaluator evaluator;
            exportScene(
                scene, evaluator,
                {.target = fmt::format("{}.out{}", file.string(), format.ending), .size = Vec2(1024)});
        });
    }
}

}  // namespace ropewalk
