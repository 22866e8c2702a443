#pragma once

#include <map>
#include <vector>

#include "geometry/vec.h"

namespace ropewalk {

/// Point masses joined by links. Masses are shares of the whole, so that forces are in newtons for each
/// kilogram of it.
struct Chain {
    // For each node.
    std::vector<Vec3> positions;
    std::vector<Vec3> velocities;
    std::vector<double> masses;
    /// Zero for one that is buried, and so collides with nothing.
    std::vector<double> radii;
    /// The stiffness against the second difference of the places there.
    std::vector<double> bending;
    std::vector<bool> pinned;

    // For each link.
    std::vector<double> lengths;
    std::vector<double> tensions;

    /// The mean of the lengths.
    double link = 0;

    /// Nodes that a hand is drawing to a place. A pin comes loose for that.
    std::map<std::size_t, Vec3> grabs;

    bool isFixed(std::size_t node) const { return pinned[node] && !grabs.contains(node); }
    Vec3 kinkAt(std::size_t node) const {
        return positions[node - 1] - 2.0 * positions[node] + positions[node + 1];
    }
};

}  // namespace ropewalk
