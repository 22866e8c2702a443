#include "support/testing.h"

#include <map>
#include <numeric>

#include "scene/file/scene_file.h"

namespace glm {

std::ostream& operator<<(std::ostream& out, const dvec2& value) {
    return out << fmt::format("({}, {})", value.x, value.y);
}

std::ostream& operator<<(std::ostream& out, const dvec3& value) {
    return out << fmt::format("({}, {}, {})", value.x, value.y, value.z);
}

}  // namespace glm

namespace ropewalk {

using testing::AssertionFailure;
using testing::AssertionSuccess;

void forEachSeed(int rounds, const std::function<void(Random&)>& round) {
    const int count = std::max(1, rounds * ROPEWALK_TEST_EFFORT / 100);
    for (int seed = 1; seed <= count && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        Random random(static_cast<unsigned>(seed));
        round(random);
    }
}

AssertionResult isNear(Vec3 actual, Vec3 expected, double tolerance) {
    if (glm::distance(actual, expected) <= tolerance) return AssertionSuccess();
    return AssertionFailure() << actual << " is not within " << tolerance << " of " << expected;
}

AssertionResult isSound(const Mesh& mesh, Vec3 facing) {
    for (const Vertex& vertex : mesh.vertices) {
        if (!std::isfinite(glm::length(vertex.position) + glm::length(vertex.uv)))
            return AssertionFailure() << "not finite";
        if (!(std::abs(glm::length(vertex.normal) - 1) < 1e-9))
            return AssertionFailure() << "normal " << vertex.normal;
    }
    std::vector<bool> used(mesh.vertices.size());
    for (const Triangle& triangle : mesh.triangles) {
        if (std::ranges::max(triangle) >= mesh.vertices.size())
            return AssertionFailure() << "index out of range";
        const Vec3 corner = mesh.vertices[triangle[0]].position;
        const Vec3 face = glm::cross(mesh.vertices[triangle[1]].position - corner,
                                     mesh.vertices[triangle[2]].position - corner);
        if (!(glm::length(face) > 0)) return AssertionFailure() << "no area at " << corner;
        if (glm::dot(glm::normalize(face), facing) < -1e-5)
            return AssertionFailure() << "flipped at " << corner;
        for (VertexId id : triangle) {
            used[id] = true;
            if (glm::dot(face, mesh.vertices[id].normal) <= 0)
                return AssertionFailure() << "normal against winding at " << corner;
        }
    }
    return std::ranges::count(used, false) == 0 ? AssertionSuccess() : AssertionFailure() << "unused vertex";
}

AssertionResult isWatertight(const Mesh& mesh, bool manifold) {
    std::map<std::array<double, 3>, VertexId> firstAt;
    std::vector<VertexId> merged;
    merged.reserve(mesh.vertices.size());
    for (const Vertex& vertex : mesh.vertices) {
        const Vec3 at = vertex.position;
        merged.push_back(
            firstAt.try_emplace({at.x, at.y, at.z}, static_cast<VertexId>(merged.size())).first->second);
    }
    std::vector<std::pair<VertexId, VertexId>> forward;
    std::vector<std::pair<VertexId, VertexId>> backward;
    for (const Triangle& triangle : mesh.triangles) {
        for (std::size_t i = 0; i < 3; ++i) {
            forward.emplace_back(merged[triangle[i]], merged[triangle[(i + 1) % 3]]);
            backward.emplace_back(forward.back().second, forward.back().first);
        }
    }
    std::ranges::sort(forward);
    std::ranges::sort(backward);
    if (const auto open = std::ranges::mismatch(forward, backward).in1; open != forward.end()) {
        return AssertionFailure() << "open near " << mesh.vertices[open->first].position;
    }
    if (const auto twice = std::ranges::adjacent_find(forward); manifold && twice != forward.end()) {
        return AssertionFailure() << "an edge is used twice at " << mesh.vertices[twice->first].position;
    }
    return AssertionSuccess();
}

double enclosedVolume(const Mesh& mesh) {
    double sixTimes = 0;
    for (const auto& [a, b, c] : mesh.triangles) {
        const auto from = [&](VertexId id) { return mesh.vertices[id].position - mesh.vertices[0].position; };
        sixTimes += glm::dot(from(a), glm::cross(from(b), from(c)));
    }
    return sixTimes / 6;
}

std::size_t countPieces(const Mesh& mesh) {
    std::vector<VertexId> parent(mesh.vertices.size());
    std::iota(parent.begin(), parent.end(), 0);
    const auto root = [&](VertexId id) {
        while (parent[id] != id) id = parent[id] = parent[parent[id]];
        return id;
    };
    std::size_t pieces = parent.size();
    for (const Triangle& triangle : mesh.triangles) {
        for (VertexId id : triangle) {
            const VertexId a = root(id);
            const VertexId b = root(triangle[0]);
            if (a != b) --pieces;
            parent[a] = b;
        }
    }
    return pieces;
}

std::string errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

std::string sceneWith(const std::string& objects, int version) {
    return R"({"format": "ropewalk", "version": )" + std::to_string(version) + R"(, "objects": [)" + objects +
           "]}";
}

Scene parsed(const std::string& objects) {
    return parseScene(sceneWith(objects, sceneVersion), "test.json").scene;
}

std::vector<Vec3> onGround(const std::vector<Vec2>& points) {
    std::vector<Vec3> placed;
    placed.reserve(points.size());
    for (Vec2 point : points) placed.push_back(fromPlane(Plane::XZ, point, 0));
    return placed;
}

Scene parsed(const std::string& classes, const std::string& objects) {
    return parseScene(
               fmt::format(R"({{"format": "ropewalk", "version": 2, "classes": {{{}}}, "objects": [{}]}})",
                           classes, objects),
               "a.json")
        .scene;
}

}  // namespace ropewalk
