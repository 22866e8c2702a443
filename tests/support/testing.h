#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <random>

#include "base/error.h"
#include "geometry/mesh.h"
#include "scene/scene.h"

namespace glm {
std::ostream& operator<<(std::ostream& out, const dvec2& value);
std::ostream& operator<<(std::ostream& out, const dvec3& value);
}  // namespace glm

namespace ropewalk {

using testing::AssertionResult;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Runs `round` for each seed, fewer of them in a slow build, and stops at the first that fails.
class Random;
void forEachSeed(int rounds, const std::function<void(Random&)>& round);

/// The same numbers for the same seed, with any standard library.
class Random {
public:
    explicit Random(unsigned seed) : engine_(seed) {}

    double real(double low, double high) {
        return low + (high - low) * (static_cast<double>(engine_() >> 11U) * 0x1p-53);
    }
    double logarithmic(double low, double high) { return low * std::pow(high / low, real(0, 1)); }
    /// From `low` to `high`, both included.
    int whole(int low, int high) {
        return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1));
    }
    std::size_t index(std::size_t size) { return engine_() % size; }
    bool chance(double probability) { return real(0, 1) < probability; }
    Vec2 inSquare(double reach) { return {real(-reach, reach), real(-reach, reach)}; }
    Vec3 inCube(double reach) { return {real(-reach, reach), real(-reach, reach), real(-reach, reach)}; }

private:
    std::mt19937_64 engine_;
};

AssertionResult isNear(Vec3 actual, Vec3 expected, double tolerance = 1e-9);

/// The checker for every mesh: finite numbers, indices in range, no unused vertex, no triangle without area,
/// and unit normals that agree with the winding. With `facing`, no triangle may face away from that
/// direction.
AssertionResult isSound(const Mesh& mesh, Vec3 facing = Vec3(0));
/// Whether, once equal positions are merged, each edge is used as often in one direction as in the other;
/// with `manifold`, exactly once.
AssertionResult isWatertight(const Mesh& mesh, bool manifold = true);
/// Positive when the faces look outward.
double enclosedVolume(const Mesh& mesh);
/// How many groups of triangles there are that share no vertex.
std::size_t countPieces(const Mesh& mesh);

/// The text of the `Error` that the action throws, or "no error".
std::string errorOf(const std::function<void()>& action);

/// A scene file's text around a list of objects.
std::string sceneWith(const std::string& objects);
Scene parsed(const std::string& objects);

/// Points on the ground from (x, z) pairs.
std::vector<Vec3> onGround(const std::vector<Vec2>& points);

}  // namespace ropewalk
