#pragma once

#include <memory>
#include <span>

#include "physics/solver/chain_system.h"

namespace ropewalk {

/// Solves a `ChainSystem` whose nodes are also joined by knots and contacts, by sparse Cholesky
/// factorisation. It keeps the order of elimination for as long as the same nodes are joined.
class SparseSystem {
public:
    /// A symmetric block of stiffness between two nodes, on both sides of the diagonal.
    struct Coupling {
        std::size_t first;
        std::size_t second;
        glm::dmat3 block;
    };

    SparseSystem();
    /// A copy starts afresh.
    SparseSystem(const SparseSystem& other);
    SparseSystem& operator=(const SparseSystem& other);
    SparseSystem(SparseSystem&& other) noexcept;
    SparseSystem& operator=(SparseSystem&& other) noexcept;
    ~SparseSystem();

    /// `leaders` is as in `Chain`, and the same at every call. `couplings` is used as scratch space.
    void solve(const ChainSystem& band, std::span<const std::size_t> leaders,
               std::vector<Coupling>& couplings, std::span<Vec3> displacements);

private:
    class Matrix;
    std::unique_ptr<Matrix> matrix_;
};

}  // namespace ropewalk
