#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "base/tasks/progress.h"
#include "geometry/mesh.h"
#include "geometry/surfaces/convex_region.h"
#include "geometry/surfaces/face.h"

namespace ropewalk {

/// Triangles in a bounding volume hierarchy with four children to a node. Immutable, and so thread-safe.
class TriangleTree {
public:
    /// No coordinate may be larger than this.
    static constexpr float mostCoordinate = 1e12F;

    /// The triangles are reordered. Every index must be in range.
    TriangleTree(std::vector<glm::vec3> positions, std::vector<Triangle> triangles,
                 const Progress& progress = {});

    const std::vector<glm::vec3>& positions() const { return positions_; }
    const std::vector<Triangle>& triangles() const { return triangles_; }
    Face face(std::size_t triangle) const {
        const auto& [a, b, c] = corners_[triangle];
        return {{a, b, c}};
    }
    const Bounds& bounds() const { return bounds_; }

    /// Calls `visit(triangle, t)`, roughly in order, for each t from `from` to `limit` at which
    /// origin + t·direction is on a triangle. `visit` may lower the limit.
    void castRay(Vec3 origin, Vec3 direction, double from, const double& limit,
                 const std::function<void(std::size_t, double)>& visit) const;
    /// Calls `visit(triangle)` for those that reach into the region, and for a few beside it.
    void search(const ConvexRegion& region, const std::function<void(std::size_t)>& visit) const;
    /// As `BoxTree::searchNearest`, for distances that are not negative. It calls `visit(triangle)`.
    void searchNearest(const std::function<double(const Bounds&)>& distanceTo, const double& limit,
                       const std::function<void(std::size_t)>& visit) const;
    /// The greatest dot product of a corner with this direction.
    double reach(Vec3 direction) const;

    /// Four floats that the processor works on at once.
    using Lanes = float __attribute__((vector_size(16)));
    struct Node {
        /// The children's boxes: the least x, y and z, then the greatest. An unused lane's box is empty.
        std::array<Lanes, 6> sides;
        /// A node's index times 8, or for a leaf its first triangle times 8 plus its count.
        std::array<std::uint32_t, 4> children;
    };

private:
    std::vector<glm::vec3> positions_;
    std::vector<Triangle> triangles_;
    /// Each triangle's own copy of its positions, which saves a ray one wait for memory.
    std::vector<std::array<glm::vec3, 3>> corners_;
    /// The root is first.
    std::vector<Node> nodes_;
    Bounds bounds_;
};

}  // namespace ropewalk
