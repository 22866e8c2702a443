#pragma once

#include "geometry/surfaces/triangle_tree.h"

namespace ropewalk {

/// No path from the root to a leaf has more nodes.
inline constexpr std::size_t mostTreeDepth = 48;

/// Sorts the triangles into leaves by the surface area heuristic, and returns the nodes. Their boxes are
/// grown by `margin`.
std::vector<TriangleTree::Node> buildTreeNodes(const std::vector<glm::vec3>& positions,
                                               std::vector<Triangle>& triangles, float margin,
                                               const Progress& progress);

}  // namespace ropewalk
