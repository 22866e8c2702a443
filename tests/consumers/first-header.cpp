// Makes every call that the header of release 1.0.0 offers.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <utility>

#include <ropewalk/ropewalk.h>

int main(int /*argc*/, char** argv) {
    const ropewalk::Scene scene = ropewalk::Scene::open(argv[1]);
    std::printf("%zu polygons, %zu ropes, %zu warnings\n", scene.polygons().size(), scene.ropes().size(),
                scene.warnings().size());
    const ropewalk::Holder holder = scene.locate({6, 0, 3}).at(0);
    std::printf("in %s, boundary %d\n", scene.polygons()[holder.polygon].c_str(),
                static_cast<int>(holder.boundary));
    const auto all = scene.locateAll({{6, 0, 3}, {1e6, 1e6, 0}});
    std::printf("held by %zu and %zu\n", all[0].size(), all[1].size());

    const ropewalk::Mesh ribbon =
        ropewalk::meshRibbon({{0, 0, 0}, {4, 0, 0}},
                             {2, ropewalk::Plane::XY, ropewalk::Join::Round, ropewalk::Cap::Square, false});
    const ropewalk::Mesh arc = ropewalk::meshArc({0, 0, 0}, {8, 0, 0}, 2, {0.01});
    const auto farthest = [](const ropewalk::Mesh& mesh, std::size_t axis) {
        double most = 0;
        for (const std::uint32_t index : mesh.indices) most = std::max(most, mesh.positions[index][axis]);
        return most;
    };
    std::printf("the ribbon reaches %.1f, %.1f, and the arc rises %.1f\n", farthest(ribbon, 0),
                farthest(ribbon, 1), farthest(arc, 1));

    ropewalk::Rope first(scene, "Swing");
    ropewalk::Rope rope(std::move(first));
    rope = ropewalk::Rope(scene, "Swing");
    const bool sameMesh = rope.mesh().positions.size() == scene.ropeMesh("Swing").positions.size();
    ropewalk::Point target = rope.nodes().front();
    target[1] += 0.5;
    rope.hold(0, target);
    for (int step = 0; step < 60; ++step) rope.step();
    rope.letGo();
    std::printf("same mesh %d, pin moved %d\n", static_cast<int>(sameMesh),
                static_cast<int>(std::abs(rope.nodes().front()[1] - target[1]) < 1e-6));
    try {
        ropewalk::Scene::parse("[");
    } catch (const ropewalk::Error&) {
        std::puts("bad text is an error");
    }
}
