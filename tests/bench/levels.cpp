#include "bench/levels.h"

#include <fmt/format.h>

#include "geometry/rounding.h"
#include "support/large_outlines.h"

namespace ropewalk {
namespace {

Scene fieldOf(int side, bool mixed) {
    Scene scene;
    for (int row = -side / 2; row < side / 2; ++row) {
        for (int column = -side / 2; column < side / 2; ++column) {
            // What a square holds does not depend on the size of the field.
            const auto seed = static_cast<unsigned>(1000 * (row + 500) + column + 500);
            const Vec3 centre(2 * column, 0, 2 * row);
            Ring ring = coast(8, seed);
            for (Vec2& point : ring) point = tidied(point + toPlane(Plane::XZ, centre));
            Shape shape = Polygon{{ring}};
            if (mixed && seed % 6 == 1) shape = Probe{centre - 2.0 * unitX};
            if (mixed && seed % 6 == 3)
                shape = Rope{{.points = controlPointsAt(
                                  {centre - unitZ * 0.7, centre + unitX * 0.7, centre + unitZ * 0.7})}};
            if (mixed && seed % 6 == 5)
                shape = Rope{{.points = controlPointsAt({centre - unitX * 0.7, centre + unitX * 0.7}),
                              .curve = Curve::Parabola}};
            scene.add({shape, 0, fmt::format("Square {}", seed)});
        }
    }
    return scene;
}

}  // namespace

Scene fieldOfPolygons(int side) {
    return fieldOf(side, false);
}

Scene mixedField(int side) {
    return fieldOf(side, true);
}

Scene probesInOverlappingPolygons(int count) {
    Random random(1);
    Scene scene;
    for (int i = 0; i < count; ++i) {
        Ring ring = coast(8, static_cast<unsigned>(i));
        for (Vec2& point : ring) point = tidied(point * 10.0);
        scene.add({Polygon{{ring}}, 0, fmt::format("Zone {}", i)});
        scene.add({Probe{random.inCube(1)}, 0, fmt::format("Probe {}", i)});
    }
    return scene;
}

Scene arcsOverTerrain(int count) {
    Random random(1);
    Ring terrain{{count, -9}, {0, -9}};
    for (int i = 0; i <= count; ++i) terrain.emplace_back(i, random.real(0, 2));
    Scene scene;
    scene.add({Polygon{{terrain}, Plane::XY, 0, true}, 0, "Terrain"});
    for (int i = 0; i < count; ++i) {
        const std::vector<Vec3> ends{{random.real(0, count), 3, 0}, {random.real(0, count), -1, 0}};
        scene.add({Rope{{.points = controlPointsAt(ends), .curve = Curve::Parabola, .segments = 16}}, 0,
                   fmt::format("Arc {}", i)});
    }
    return scene;
}

Scene sceneOf(const Rings& rings) {
    Scene scene;
    scene.add({Polygon{rings}, 0, "Coast"});
    return scene;
}

}  // namespace ropewalk
