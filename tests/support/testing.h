#pragma once

#include <functional>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/error.h"
#include "base/path.h"
#include "geometry/mesh.h"
#include "scene/references.h"
#include "scene/scene.h"
#include "support/random.h"

namespace glm {
std::ostream& operator<<(std::ostream& out, const dvec2& value);
std::ostream& operator<<(std::ostream& out, const dvec3& value);
}  // namespace glm

namespace ropewalk {

inline std::ostream& operator<<(std::ostream& out, const Path& path) {
    return out << path.string();
}

using testing::AssertionResult;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Runs `round` for each seed, fewer of them in a slow build, and stops at the first that fails.
void forEachSeed(int rounds, const std::function<void(Random&)>& round);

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
std::string sceneWith(const std::string& objects, int version = 1);
/// In the newest version.
Scene parsed(const std::string& objects);
/// `classes` is the inside of that key's JSON object.
Scene parsed(const std::string& classes, const std::string& objects);

/// A probe's expectation by name, as its file has it.
struct ExpectedNames {
    std::vector<std::string> inside;
    std::vector<std::string> outside;

    bool operator==(const ExpectedNames&) const = default;
};

inline ExpectedNames expectedBy(const Object& probe, const Scene& scene) {
    return {namesOf(probe.as<Probe>()->expect.inside, scene),
            namesOf(probe.as<Probe>()->expect.outside, scene)};
}

/// Points on the ground from (x, z) pairs.
std::vector<Vec3> onGround(const std::vector<Vec2>& points);

}  // namespace ropewalk
