#include <cstdlib>

#include "bench/levels.h"
#include "bench/rig.h"
#include "scene/file/examples.h"
#include "support/posix/process.h"

namespace ropewalk {
namespace {

Work orbiting(const std::function<Scene()>& make) {
    return [=](benchmark::State& state) {
        // Xlib keeps a connection for as long as the process lives, so the screen does too.
        static const VirtualScreen screen;
        setenv("DISPLAY", screen.display().c_str(), 1);
        Window window({1440, 900});
        Rig(make(), View::Perspective, &window).orbit(state);
    };
}

/// A block and a cable in each square of a field.
Scene blocksAndCables(int side) {
    Scene scene;
    for (const ObjectPtr& square : fieldOfPolygons(side).objects.all()) {
        const Vec3 centre = pointBounds(square->shape).centre();
        scene.add({Polygon{square->as<Polygon>()->outline.vertices, Plane::XZ, 0, true}, 0, square->name});
        scene.add({Rope{{controlPointsAt({centre + Vec3(-0.9, 2, 0), centre + Vec3(0.9, 2, 0)})},
                        {.profile = Profile::Tube, .width = 0.3, .sides = 6}},
                   0, square->name + " cable"});
    }
    return scene;
}

}  // namespace

void compareFrames(Comparisons& comparisons) {
    const auto village = [] { return std::ranges::find(examples(), "village.json", &Example::file)->load(); };
    comparisons.push_back({"a frame of the village, with shadows",
                           "an empty scene",
                           orbiting(village),
                           orbiting([] { return Scene(); }),
                           {{"time", 3}}});
    comparisons.push_back({"a frame of 1,024 blocks and 1,024 cables",
                           "100 of each",
                           orbiting([] { return blocksAndCables(32); }),
                           orbiting([] { return blocksAndCables(10); }),
                           {{"time", 10}}});
}

}  // namespace ropewalk
