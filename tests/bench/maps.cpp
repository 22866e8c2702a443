#include "support/maps.h"
#include "base/text.h"
#include "bench/comparison.h"
#include "render/offscreen.h"

namespace ropewalk {
namespace {

/// A whole process, on a map of a million tiles as CSV and as JSON. Its memory is the most that was resident.
Work onLargeMap(const std::string& command) {
    return [=](benchmark::State& state) {
        const Sandbox box;
        writeLargeMap(box, "a.tmx", 1000);
        runTiled(box, "tiled --export-map json a.tmx a.tmj");
        while (state.KeepRunning()) {
            runTiled(box, "time -o memory -f %M " + command);
            state.counters["memory"] = 1024 * parseNumber(trimmed(box.read("memory"))).value();
        }
    };
}

/// Frames of 1280 × 720 pixels. If it `pans`, each shows the map 20 pixels further on. If not, each is the
/// first of a map that has just been read, and shows all of it.
Work drawingAMap(int side, bool pans) {
    return [=](benchmark::State& state) {
        const SurfacelessContext context;
        const Sandbox box;
        Scene scene;
        scene.add({Picture{writeLargeMap(box, "a.tmx", side).string(), Plane::XY}});
        const std::vector<ObjectPtr> objects = scene.objects.all();
        Renderer renderer;
        Evaluator evaluator;
        Camera camera;
        camera.setSize({1280, 720});
        camera.setView(View::Front);
        const double metres = 0.08 * side;
        for (int step = 0; state.KeepRunning(); ++step) {
            if (!pans) evaluator = {};
            camera.show(pans ? Vec3(6.4 + 0.2 * (step % 50), -3.6, 0) : Vec3(metres, -metres, 0) / 2.0,
                        pans ? 7.2 : metres);
            const Frame frame{objects, {scene, evaluator}, camera};
            renderer.prepare(frame);
            renderer.draw(frame);
            Renderer::finish();
        }
    };
}

}  // namespace

void compareMaps(Comparisons& comparisons) {
    const Work converting = onLargeMap("tiled --export-map json a.tmx b.tmj");
    comparisons.push_back({"importing a map of a million tiles, .tmx",
                           "tiled --export-map",
                           onLargeMap("ropewalk import a.tmx -o a.json"),
                           converting,
                           {{"time", 2}, {"memory", 1}}});
    comparisons.push_back({"importing a map of a million tiles, .tmj",
                           "tiled --export-map",
                           onLargeMap("ropewalk import a.tmj -o a.json"),
                           onLargeMap("tiled --export-map tmx a.tmj b.tmx"),
                           {{"time", 2}, {"memory", 1}}});
    comparisons.push_back({"reading and drawing all of that map",
                           "tiled --export-map",
                           drawingAMap(1000, false),
                           converting,
                           {{"time", 2}}});
    comparisons.push_back({"panning over that map",
                           "one of 90,000",
                           drawingAMap(1000, true),
                           drawingAMap(300, true),
                           {{"time", 1.5}}});
}

}  // namespace ropewalk
