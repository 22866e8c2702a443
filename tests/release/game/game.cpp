#include <cstdio>

#include <ropewalk/ropewalk.h>

int main(int argc, char** argv) {
    try {
        const ropewalk::Scene scene = ropewalk::Scene::open(argc > 1 ? argv[1] : "level.json");

        // Which zones is the player in?
        for (const ropewalk::Holder& holder : scene.locate({6, 0, 3})) {
            std::printf("in %s\n", scene.polygons()[holder.polygon].c_str());
        }

        // An aiming line, which could be made anew in each frame.
        const ropewalk::Mesh aim = ropewalk::meshArc({0, 1, 0}, {8, 0, 0});
        std::printf("the aim has %zu triangles\n", aim.indices.size() / 3);

        // One second of a rope's swing.
        ropewalk::Rope rope(scene, "Swing");
        for (int frame = 0; frame < 60; ++frame) rope.step();
        std::printf("the rope ends at a height of %.1f m\n", rope.nodes().back()[1]);
    } catch (const ropewalk::Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
