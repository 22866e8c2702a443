#pragma once

#include <glm/mat3x3.hpp>

#include <array>
#include <span>
#include <vector>

#include "geometry/vec.h"

namespace ropewalk {

/// Minimises a sum of quadratic energies in the displacements of a chain's nodes. Each couples nodes at most
/// two apart, so the matrix is banded and LDLT solves it in linear time.
class ChainSystem {
public:
    void reset(std::size_t nodes) {
        rows_.assign(3 * nodes + reach, {});
        solution_.assign(rows_.size(), 0);
    }

    void addForce(std::size_t node, Vec3 force) {
        for (int axis = 0; axis < 3; ++axis) solution_[3 * node + axis] += force[axis];
    }

    /// Adds isotropic stiffness between `node` and `node + further`; `further` is 0, 1 or 2.
    void addStiffness(std::size_t node, std::size_t further, double stiffness) {
        for (std::size_t axis = 0; axis < 3; ++axis) rows_[3 * node + axis][3 * further] += stiffness;
    }

    /// Adds a spring on `first` × the node's displacement + `second` × the next node's. Its stiffness is
    /// `along` in the unit `direction`, and `across` at right angles to that.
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

    Vec3 forceOn(std::size_t node) const {
        return {solution_[3 * node], solution_[3 * node + 1], solution_[3 * node + 2]};
    }
    /// The stiffness of a node with itself, and with the next. Both are symmetric.
    glm::dmat3 ownBlock(std::size_t node) const {
        const auto *x = rows_[3 * node].data(), *y = rows_[3 * node + 1].data(),
                   *z = rows_[3 * node + 2].data();
        return {x[0], x[1], x[2], x[1], y[0], y[1], x[2], y[1], z[0]};
    }
    glm::dmat3 nextBlock(std::size_t node) const {
        const auto *x = rows_[3 * node].data(), *y = rows_[3 * node + 1].data(),
                   *z = rows_[3 * node + 2].data();
        return {x[3], x[4], x[5], x[4], y[3], y[4], x[5], y[4], z[3]};
    }
    /// The isotropic stiffness between a node and the one after the next.
    double secondStiffness(std::size_t node) const { return rows_[3 * node][reach]; }

    /// Overwrites the matrix.
    void solve(std::span<Vec3> displacements);

private:
    static constexpr std::size_t reach = 6;

    /// The upper band, each row from its diagonal on. Spare rows at the end avoid bounds checks.
    std::vector<std::array<double, reach + 1>> rows_;
    std::vector<double> solution_;
};

}  // namespace ropewalk
