#pragma once

#include <array>
#include <span>
#include <vector>

#include "geometry/vec.h"

namespace ropewalk {

/// A sum of quadratic energies in the displacements of a chain's nodes, each reaching two nodes along at
/// most. Its matrix is banded, so the displacements of least energy are found directly, in time linear in the
/// nodes.
class ChainSystem {
public:
    void reset(std::size_t nodes) {
        rows_.assign(3 * nodes + reach, {});
        solution_.assign(rows_.size(), 0);
    }

    void addForce(std::size_t node, Vec3 force) {
        for (int axis = 0; axis < 3; ++axis) solution_[3 * node + axis] += force[axis];
    }

    /// The same along every axis, between a node and the one that is 0, 1 or 2 further on.
    void addStiffness(std::size_t node, std::size_t further, double stiffness) {
        for (std::size_t axis = 0; axis < 3; ++axis) rows_[3 * node + axis][3 * further] += stiffness;
    }

    /// A spring on the sum of `first` times a node's displacement and `second` times the next one's. It is
    /// `along` stiff in the unit direction, and `across` stiff at right angles to that.
    void addSpring(std::size_t node, double first, double second, Vec3 direction, double along,
                   double across) {
        const Vec3 scaled = direction * (along - across);
#pragma GCC unroll 3
        for (int row = 0; row < 3; ++row) {
#pragma GCC unroll 3
            for (int column = 0; column < 3; ++column) {
                const double entry = scaled[row] * direction[column] + (row == column ? across : 0);
                rows_[3 * node + row][3 + column - row] += first * second * entry;
                if (column < row) continue;
                rows_[3 * node + row][column - row] += first * first * entry;
                rows_[3 * node + 3 + row][column - row] += second * second * entry;
            }
        }
    }

    /// Uses up the matrix.
    void solve(std::span<Vec3> displacements);

private:
    static constexpr std::size_t reach = 6;

    /// Each row from its diagonal on. Spare rows at the end save tests for it.
    std::vector<std::array<double, reach + 1>> rows_;
    std::vector<double> solution_;
};

}  // namespace ropewalk
