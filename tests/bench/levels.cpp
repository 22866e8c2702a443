#include "bench/levels.h"

#include <fmt/format.h>

#include "assets/image.h"
#include "geometry/rounding.h"
#include "support/large_outlines.h"
#include "support/sandbox.h"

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

const TerrainMesh& millionTriangles() {
    static const TerrainMesh terrain = [] {
        constexpr VertexId side = 709;
        TerrainMesh mesh;
        for (VertexId row = 0; row < side; ++row) {
            for (VertexId column = 0; column < side; ++column) {
                const Vec2 point = Vec2(column, row) * (220.0 / (side - 1)) - 110.0;
                const double height = 4 * std::sin(point.x / 11) * std::cos(point.y / 14) +
                                      std::sin(point.x / 4.3 + point.y / 5.9) +
                                      0.02 * std::sin(point.x * 1.7) * std::sin(point.y * 2.3);
                mesh.positions.emplace_back(point.x, height, point.y);
                const VertexId at = row * side + column;
                if (row == 0 || column == 0) continue;
                mesh.triangles.push_back({at - side - 1, at - 1, at});
                mesh.triangles.push_back({at - side - 1, at, at - side});
            }
        }
        return mesh;
    }();
    return terrain;
}

Path millionTriangleFile() {
    static const Sandbox box;
    static const Path file = [] {
        const auto& [positions, triangles] = millionTriangles();
        const auto bytesOf = []<class Item>(const std::vector<Item>& items) {
            return std::string(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item));
        };
        const std::string vertices = bytesOf(positions) +
                                     bytesOf(std::vector(positions.size(), glm::vec3(0, 1, 0))) +
                                     bytesOf(std::vector(positions.size(), glm::vec2(0)));
        box.write("hills.bin", vertices + bytesOf(triangles));
        box.write("grass.png", encodePng({1, 1, {90, 140, 70, 255}}));
        const auto accessor = [](std::size_t offset, int componentType, std::size_t count, const char* type) {
            return fmt::format(
                R"({{"bufferView": 0, "byteOffset": {}, "componentType": {}, "count": {}, "type": "{}"}})",
                offset, componentType, count, type);
        };
        const std::size_t count = positions.size();
        return box.write(
            "hills.gltf",
            fmt::format(R"({{"asset": {{"version": "2.0"}}, "nodes": [{{"mesh": 0}}],
            "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2}}, "indices": 3, "material": 0}}]}}],
            "materials": [{{"pbrMetallicRoughness": {{"baseColorTexture": {{"index": 0}}}}}}], "textures": [{{"source": 0}}],
            "images": [{{"uri": "grass.png"}}], "buffers": [{{"uri": "hills.bin", "byteLength": {0}}}],
            "bufferViews": [{{"buffer": 0, "byteLength": {0}}}], "accessors": [{1}, {2}, {3}, {4}]}})",
                        vertices.size() + 12 * triangles.size(), accessor(0, 5126, count, "VEC3"),
                        accessor(12 * count, 5126, count, "VEC3"), accessor(24 * count, 5126, count, "VEC2"),
                        accessor(vertices.size(), 5125, 3 * triangles.size(), "SCALAR")));
    }();
    return file;
}

}  // namespace ropewalk
