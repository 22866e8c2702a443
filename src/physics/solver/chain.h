#pragma once

#include <map>
#include <vector>

#include "geometry/vec.h"

namespace ropewalk {

/// The nodes and links of one or more ropes, laid end to end. Link i is between the nodes i and i + 1. The
/// masses sum to 1, so forces are in newtons per kilogram of chain.
struct Chain {
    /// The nodes of one rope.
    struct Range {
        std::size_t first;
        std::size_t count;
        /// The mean length of its links.
        double link;

        std::size_t last() const { return first + count - 1; }
    };

    /// How a node resists bending. Both stiffnesses act on `kinkAt`.
    struct Bend {
        /// The inverse lengths of the links before and after it. They are zero at a hinge.
        double before = 0;
        double after = 0;
        double stiffness = 0;
        /// A kink beyond this size meets `limitStiffness` as well.
        double limit = 2;
        double limitStiffness = 0;
    };

    std::vector<Range> ropes;

    // For each node.
    std::vector<Vec3> positions;
    std::vector<Vec3> velocities;
    std::vector<double> masses;
    std::vector<double> fullRadii;
    /// Less than the full radius near a pin. Zero for a node buried in the world, which then collides with
    /// nothing.
    std::vector<double> radii;
    /// The radius with which it meets other links, or zero. It is empty if no rope collides.
    std::vector<double> ropeRadii;
    std::vector<Bend> bends;
    std::vector<bool> pinned;
    /// The nodes of a knot move as one, and this is the lowest of them. Any other node is its own. It is
    /// empty if there is no knot.
    std::vector<std::size_t> leaders;

    // For each link.
    std::vector<double> lengths;
    std::vector<double> tensions;
    /// The inverse of its rope's mean link. It is zero where there is no link: between two ropes, and within
    /// a knot.
    std::vector<double> inverseScales;
    /// The wind's force on it at a crosswise speed of 1 m/s.
    std::vector<double> windage;

    /// The mean link length.
    double link = 0;
    /// The mass of a typical node of the lightest rope.
    double lightest = 1;

    /// The target of each grabbed node. A grab overrides a pin.
    std::map<std::size_t, Vec3> grabs;

    bool isFixed(std::size_t node) const { return pinned[node] && !grabs.contains(node); }
    bool hasLink(std::size_t index) const { return index < lengths.size() && inverseScales[index] > 0; }
    std::size_t leaderOf(std::size_t node) const { return leaders.empty() ? node : leaders[node]; }
    /// A quick test that is false at most nodes of a limp rope, where bending costs nothing.
    bool mayResistAt(std::size_t node) const {
        const Bend& bend = bends[node];
        if (bend.before == 0 || bend.stiffness > 0) return bend.before > 0;
        const Vec3 rough = (positions[node + 1] - positions[node]) * bend.after -
                           (positions[node] - positions[node - 1]) * bend.before;
        return glm::dot(rough, rough) > bend.limit * bend.limit / 2;
    }
    /// The change of direction at a node that is no hinge. Its length is twice the sine of half the angle.
    Vec3 kinkAt(std::size_t node) const {
        return unitOr(positions[node + 1] - positions[node], Vec3(0)) -
               unitOr(positions[node] - positions[node - 1], Vec3(0));
    }
};

/// Lowers a rope's per-node values until none is above its neighbour's by more than `slope` for each metre
/// between them.
inline void limitSlope(const Chain& chain, const Chain::Range& rope, double slope,
                       std::vector<double>& values) {
    for (std::size_t node = rope.first; node < rope.last(); ++node)
        values[node + 1] = std::min(values[node + 1], values[node] + slope * chain.lengths[node]);
    for (std::size_t node = rope.last(); node-- > rope.first;)
        values[node] = std::min(values[node], values[node + 1] + slope * chain.lengths[node]);
}

}  // namespace ropewalk
