#include "physics/solver/chain_system.h"

namespace ropewalk {

void ChainSystem::solve(std::span<Vec3> displacements) {
    const std::size_t size = 3 * displacements.size();
    for (std::size_t i = 0; i < size; ++i) {
        // Copied one by one: a wide load would have to wait for the separate stores of the row before.
        std::array<double, reach + 1> row{};
#pragma GCC unroll 7
        for (std::size_t column = 0; column <= reach; ++column) row[column] = rows_[i][column];
        const double force = solution_[i];
        const double inverse = 1 / row[0];
#pragma GCC unroll 6
        for (std::size_t below = 1; below <= reach; ++below) {
            const double factor = rows_[i][below] = row[below] * inverse;
            solution_[i + below] -= factor * force;
#pragma GCC unroll 6
            for (std::size_t column = below; column <= reach; ++column)
                rows_[i + below][column - below] -= factor * row[column];
        }
        solution_[i] = force * inverse;
    }
    for (std::size_t i = size; i-- > 0;) {
        double value = solution_[i];
        // The nearest unknown was computed last, so it is subtracted last.
#pragma GCC unroll 6
        for (std::size_t below = reach; below > 0; --below) value -= rows_[i][below] * solution_[i + below];
        solution_[i] = value;
    }
    for (std::size_t node = 0; node < displacements.size(); ++node)
        displacements[node] = {solution_[3 * node], solution_[3 * node + 1], solution_[3 * node + 2]};
}

}  // namespace ropewalk
