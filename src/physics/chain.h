#pragma once

#include <map>
#include <vector>

#include "geometry/vec.h"

namespace ropewalk {

/// Point masses joined by links. The masses sum to 1, so forces are in newtons per kilogram of chain.
struct Chain {
    // For each node.
    std::vector<Vec3> positions;
    std::vector<Vec3> velocities;
    std::vector<double> masses;
    /// Zero for a node buried in the world, which then collides with nothing.
    std::vector<double> radii;
    /// Bending stiffness, acting on `kinkAt`, the second difference of the positions.
    std::vector<double> bending;
    std::vector<bool> pinned;

    // For each link.
    std::vector<double> lengths;
    std::vector<double> tensions;

    /// The mean link length.
    double link = 0;

    /// The target of each grabbed node. A grab overrides a pin.
    std::map<std::size_t, Vec3> grabs;

    bool isFixed(std::size_t node) const { return pinned[node] && !grabs.contains(node); }
    Vec3 kinkAt(std::size_t node) const {
        return positions[node - 1] - 2.0 * positions[node] + positions[node + 1];
    }
};

}  // namespace ropewalk
