#include "physics/solver/sparse_system.h"

#include <Eigen/SparseCholesky>
#include <algorithm>
#include <utility>

namespace ropewalk {

/// The upper triangle, in blocks of 3 × 3, with one unknown for each node that leads. The unknowns are
/// numbered in the order of elimination, so Eigen need not permute them.
class SparseSystem::Matrix {
public:
    Matrix(std::span<const std::size_t> leaders, std::size_t nodes) : unknowns_(nodes) {
        int count = 0;
        for (std::size_t node = 0; node < nodes; ++node)
            unknowns_[node] = leaders.empty() || leaders[node] == node ? count++ : unknowns_[leaders[node]];
        columns_.resize(count);
    }

    void solve(const ChainSystem& band, std::span<const Coupling> couplings, std::span<Vec3> displacements) {
        ++solves_;
        if (solves_ == 1 || !assemble(band, couplings)) {
            reorder(couplings);
            assemble(band, couplings);
        }
        solver_.factorize(matrix_);
        if (solver_.info() != Eigen::Success) {
            std::ranges::fill(displacements, Vec3(0));
            return;
        }
        solution_ = solver_.solve(forces_);
        for (std::size_t node = 0; node < displacements.size(); ++node) {
            const double* own = &solution_[Eigen::Index{3} * unknowns_[node]];
            displacements[node] = {own[0], own[1], own[2]};
        }
    }

private:
    /// A block above the diagonal.
    struct Entry {
        int row;
        std::size_t lastUsed;
    };
    /// Contacts come and go, so an unused block stays for this many solves.
    static constexpr std::size_t memory = 40;

    /// False if the matrix has no room for one of the couplings.
    bool assemble(const ChainSystem& band, std::span<const Coupling> couplings) {
        matrix_.coeffs().setZero();
        forces_.setZero();
        for (const Coupling& coupling : couplings) {
            const auto [row, column] = std::minmax(unknowns_[coupling.first], unknowns_[coupling.second]);
            std::vector<Entry>& entries = columns_[column];
            if (row == column) {
                add(column, entries.size(), coupling.block * 2.0);
                continue;
            }
            const auto entry = std::ranges::lower_bound(entries, row, {}, &Entry::row);
            if (entry == entries.end() || entry->row != row) return false;
            entry->lastUsed = solves_;
            add(column, static_cast<std::size_t>(entry - entries.begin()), coupling.block);
        }
        for (std::size_t node = 0; node < unknowns_.size(); ++node) {
            const int unknown = unknowns_[node];
            add(unknown, columns_[unknown].size(), band.ownBlock(node));
            const Vec3 force = band.forceOn(node);
            for (int axis = 0; axis < 3; ++axis) forces_[3 * unknown + axis] += force[axis];
        }
        return true;
    }

    /// The slot after a column's entries is its block on the diagonal.
    void add(int column, std::size_t slot, const glm::dmat3& block) {
        const bool diagonal = slot == columns_[column].size();
        for (int across = 0; across < 3; ++across) {
            double* values = matrix_.valuePtr() + matrix_.outerIndexPtr()[3 * column + across] + 3 * slot;
            for (int down = 0; down <= (diagonal ? across : 2); ++down) values[down] += block[across][down];
        }
    }

    /// Numbers the unknowns by approximate minimum degree, and makes room for these couplings and the recent
    /// ones.
    void reorder(std::span<const Coupling> couplings) {
        const auto count = static_cast<int>(columns_.size());
        std::vector<Eigen::Triplet<double>> pairs;
        for (const Coupling& coupling : couplings)
            pairs.emplace_back(unknowns_[coupling.first], unknowns_[coupling.second], solves_);
        for (int column = 0; column < count; ++column) {
            pairs.emplace_back(column, column, 1);
            for (const Entry& entry : std::exchange(columns_[column], {})) {
                if (entry.lastUsed + memory > solves_) pairs.emplace_back(entry.row, column, entry.lastUsed);
            }
        }
        Eigen::SparseMatrix<double> graph(count, count);
        graph.setFromTriplets(pairs.begin(), pairs.end());
        Eigen::PermutationMatrix<Eigen::Dynamic> order;
        Eigen::AMDOrdering<int>()(graph, order);
        std::vector<int> renumbered(count);
        for (int i = 0; i < count; ++i) renumbered[order.indices()[i]] = i;
        for (int& unknown : unknowns_) unknown = renumbered[unknown];
        for (const Eigen::Triplet<double>& pair : pairs) {
            const auto [row, column] = std::minmax(renumbered[pair.row()], renumbered[pair.col()]);
            if (row != column) columns_[column].push_back({row, static_cast<std::size_t>(pair.value())});
        }
        layOut();
    }

    void layOut() {
        const auto size = 3 * static_cast<int>(columns_.size());
        matrix_.resize(size, size);
        for (int column = 0; column < size; ++column) {
            std::vector<Entry>& entries = columns_[column / 3];
            if (column % 3 == 0) {
                std::ranges::sort(entries, {}, &Entry::row);
                entries.erase(std::ranges::unique(entries, {}, &Entry::row).begin(), entries.end());
            }
            matrix_.startVec(column);
            for (const Entry& entry : entries) {
                for (int down = 0; down < 3; ++down) matrix_.insertBack(3 * entry.row + down, column) = 0;
            }
            for (int row = column - column % 3; row <= column; ++row) matrix_.insertBack(row, column) = 0;
        }
        matrix_.finalize();
        forces_.resize(size);
        solver_.analyzePattern(matrix_);
    }

    /// For each node.
    std::vector<int> unknowns_;
    /// For each unknown, sorted by row.
    std::vector<std::vector<Entry>> columns_;
    std::size_t solves_ = 0;
    Eigen::SparseMatrix<double> matrix_;
    Eigen::VectorXd forces_;
    Eigen::VectorXd solution_;
    Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>, Eigen::Upper, Eigen::NaturalOrdering<int>> solver_;
};

SparseSystem::SparseSystem() = default;
SparseSystem::SparseSystem(const SparseSystem& /*other*/) {}
SparseSystem::SparseSystem(SparseSystem&& other) noexcept = default;
SparseSystem& SparseSystem::operator=(SparseSystem&& other) noexcept = default;
SparseSystem::~SparseSystem() = default;

SparseSystem& SparseSystem::operator=(const SparseSystem& other) {
    if (this != &other) matrix_.reset();
    return *this;
}

void SparseSystem::solve(const ChainSystem& band, std::span<const std::size_t> leaders,
                         std::vector<Coupling>& couplings, std::span<Vec3> displacements) {
    for (std::size_t node = 0; node + 1 < displacements.size(); ++node) {
        if (const glm::dmat3 next = band.nextBlock(node); next != glm::dmat3(0))
            couplings.push_back({node, node + 1, next});
        if (const double second = band.secondStiffness(node); second != 0)
            couplings.push_back({node, node + 2, glm::dmat3(second)});
    }
    if (!matrix_) matrix_ = std::make_unique<Matrix>(leaders, displacements.size());
    matrix_->solve(band, couplings, displacements);
}

}  // namespace ropewalk
