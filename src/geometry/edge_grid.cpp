#include "geometry/edge_grid.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace ropewalk {
namespace {

/// A cell with more edges than this gets a grid of its own.
constexpr std::size_t mostEdgesInCell = 12;
/// The words that may be spent on each edge in all. Long edges and tight clusters use them up.
constexpr double wordsPerEdge = 18;
constexpr double mostCellsPerEdge = 4;
constexpr double mostEntriesPerEdge = 4;

}  // namespace

class EdgeGrid::Builder {
public:
    explicit Builder(EdgeGrid& built) : built_(built) {}

    void run(std::vector<std::uint32_t> edges) {
        const Patch whole{Tick(0), glm::ivec2(tickBits), edges, 0, wordsPerEdge};
        if (edges.size() <= mostEdgesInCell) {
            built_.words_.reserve(1 + edges.size());
            built_.words_.push_back(0);
            const std::uint32_t cell = list(edges);
            built_.words_[0] = cell;
            return;
        }
        ticks_.reserve(built_.vertices_.size());
        for (Vec2 vertex : built_.vertices_) ticks_.push_back(built_.tickOf(vertex));
        built_.words_.reserve(8 * edges.size());
        built_.root_ = divide(whole, chooseGrid(whole));
        built_.words_.shrink_to_fit();
        built_.grids_.shrink_to_fit();
    }

private:
    /// A cell that is yet to be stored.
    struct Patch {
        Tick corner;
        glm::ivec2 shift;
        std::span<const std::uint32_t> entries;
        std::uint32_t parity;
        /// The words that it may spend for each entry.
        double allowance;
    };

    /// Halves the cells again and again, each time across the axis that cuts fewer edges.
    Grid chooseGrid(const Patch& patch) const {
        const Vec2 perTick = 1.0 / Vec2(Tick(1) << Tick(patch.shift));
        Vec2 cuts(0);
        for (std::uint32_t entry : patch.entries) {
            const Tick* ends = &ticks_[entry >> entryBits];
            const Vec2 reach = glm::abs(Vec2(ends[1] - ends[0])) * perTick;
            const double longer = std::max(reach.x, reach.y);
            cuts += longer > 1 ? reach / longer : reach;
        }
        const auto edges = static_cast<double>(patch.entries.size());
        Grid grid{0, glm::uvec2(0), patch.shift};
        for (double cells = 2, entries = edges; cells <= mostCellsPerEdge * edges; cells *= 2) {
            const int axis = cuts.x <= cuts.y ? 0 : 1;
            entries += cuts[axis];
            if (grid.shift[axis] < 4 || entries > mostEntriesPerEdge * edges ||
                cells + entries + edges > patch.allowance * edges)
                break;
            cuts[axis] *= 2;
            --grid.shift[axis];
            grid.mask[axis] = 2 * grid.mask[axis] + 1;
        }
        return grid;
    }

    /// Calls `visit(row, first, last, entered)` for each of the grid's rows that an edge reaches, with the
    /// columns that it may touch there, which can lie beyond the grid, and whether it has entered from below.
    template <class Visit>
    static void trace(const Grid& grid, Tick low, Tick high, const Visit& visit) {
        if (low.y > high.y) std::swap(low, high);
        const std::int64_t bottom = low.y >> grid.shift.y;
        const std::int64_t top = high.y >> grid.shift.y;
        const std::int64_t left = std::min(low.x, high.x);
        const std::int64_t right = std::max(low.x, high.x);
        const double slope =
            bottom == top ? 0 : static_cast<double>(high.x - low.x) / static_cast<double>(high.y - low.y);
        const auto xAt = [&](std::int64_t y) {
            return y >= high.y
                       ? high.x
                       : low.x + static_cast<std::int64_t>(
                                     slope * static_cast<double>(std::max<std::int64_t>(y - low.y, 0)));
        };
        // The true edge is within two ticks of this one, and `xAt` is within one more.
        constexpr std::int64_t margin = 3;
        for (std::int64_t row = std::max<std::int64_t>(bottom, 0);
             row <= std::min<std::int64_t>(top, grid.mask.y); ++row) {
            const std::int64_t from = row == bottom ? low.x : xAt((row << grid.shift.y) - margin);
            const std::int64_t to = xAt(((row + 1) << grid.shift.y) + margin);
            visit(row, std::max(left, std::min(from, to) - margin) >> grid.shift.x,
                  std::min(right, std::max(from, to) + margin) >> grid.shift.x, row > bottom);
        }
    }

    /// Fills `placed_` with each cell's entries. Each cell's word gets twice their count, plus one if the
    /// parity changes between the next cell and it.
    void scatter(const Patch& patch, const Grid& grid) {
        std::uint32_t* cells = &built_.words_[grid.firstCell];
        const std::int64_t columns = grid.mask.x + 1;
        placed_.clear();
        rowFlips_.assign(grid.mask.y + 2, 0);
        for (std::uint32_t entry : patch.entries) {
            const Tick* ends = &ticks_[entry >> entryBits];
            const Tick start = (ends[0] - patch.corner) >> Tick(grid.shift);
            const Tick end = (ends[1] - patch.corner) >> Tick(grid.shift);
            // The patch's own flags hold for all the rows above their vertex.
            if ((entry & startFlagged) != 0) rowFlips_[start.y + 1] ^= odd;
            if ((entry & endFlagged) != 0) rowFlips_[end.y + 1] ^= odd;
            const auto place = [&](std::int64_t row, std::int64_t first, std::int64_t last, bool entered) {
                if (entered && first > 0) cells[row * columns + std::min(first, columns) - 1] ^= odd;
                for (std::int64_t column = std::max<std::int64_t>(first, 0);
                     column <= std::min(last, columns - 1); ++column) {
                    const auto flagged = [&](Tick cell) {
                        return static_cast<std::uint32_t>(cell.y == row) &
                               static_cast<std::uint32_t>(cell.x > column);
                    };
                    cells[row * columns + column] += 2;
                    placed_.emplace_back(row * columns + column, (entry >> entryBits << entryBits) +
                                                                     flagged(start) * startFlagged +
                                                                     flagged(end) * endFlagged);
                }
            };
            if (start.y != end.y) {
                trace(grid, ends[0] - patch.corner, ends[1] - patch.corner, place);
            } else if (start.y >= 0 && start.y <= grid.mask.y) {
                place(start.y, std::min(start.x, end.x), std::max(start.x, end.x), false);
            }
        }
    }

    Grid divide(const Patch& patch, Grid grid) {
        std::vector<std::uint32_t>& words = built_.words_;
        const std::size_t columns = grid.mask.x + 1;
        const std::size_t count = columns * (grid.mask.y + 1);
        grid.firstCell = static_cast<std::uint32_t>(words.size());
        words.resize(words.size() + count);
        scatter(patch, grid);

        // Cells get their parity and the start of their entries, from right to left.
        std::uint32_t* cells = &words[grid.firstCell];
        std::vector<std::pair<std::uint32_t, std::uint32_t>> touched;
        touched.reserve(std::min(count, placed_.size()));
        std::uint32_t total = 0;
        std::size_t crowded = 0;
        for (std::uint32_t row = 0, rowParity = patch.parity; row <= grid.mask.y; ++row) {
            std::uint32_t parity = rowParity ^= rowFlips_[row];
            for (std::size_t index = (row + 1) * columns; index-- > row * columns;) {
                const std::uint32_t size = cells[index] / 2;
                cells[index] = parity ^= cells[index] & odd;
                if (size == 0) continue;
                touched.emplace_back(index, size);
                cells[index] += 2 * std::exchange(total, total + size);
                crowded += size > mostEdgesInCell ? size : 0;
            }
        }
        std::vector<std::uint32_t> sorted(total);
        for (const auto& [index, entry] : placed_)
            sorted[std::exchange(cells[index], cells[index] + 2) / 2] = entry;

        const double spare = patch.allowance * static_cast<double>(patch.entries.size()) -
                             static_cast<double>(count + sizeof(Grid) / 4 + total - crowded);
        std::span<const std::uint32_t> rest = sorted;
        for (const auto& [index, size] : touched) {
            const std::uint32_t parity = words[grid.firstCell + index] & odd;
            const std::uint32_t cell =
                size <= mostEdgesInCell
                    ? list(rest.first(size)) + parity
                    : store({patch.corner + (Tick(index % columns, index / columns) << Tick(grid.shift)),
                             grid.shift, rest.first(size), parity, spare / static_cast<double>(crowded)});
            words[grid.firstCell + index] = cell;
            rest = rest.subspan(size);
        }
        return grid;
    }

    std::uint32_t store(const Patch& patch) {
        const Grid chosen = chooseGrid(patch);
        // Few cells are all that long edges allow, and would each list most of them again.
        if ((chosen.mask.x + 1) * (chosen.mask.y + 1) < 16) return list(patch.entries) + patch.parity;
        const Grid grid = divide(patch, chosen);
        built_.grids_.push_back(grid);
        return static_cast<std::uint32_t>((built_.grids_.size() - 1) << cellBits) + divided;
    }

    std::uint32_t list(std::span<const std::uint32_t> entries) {
        if (entries.empty()) return 0;
        const auto cell = static_cast<std::uint32_t>(built_.words_.size() << cellBits);
        for (std::uint32_t entry : entries) built_.words_.push_back(entry);
        built_.words_.back() += lastEntry;
        return cell;
    }

    EdgeGrid& built_;
    std::vector<Tick> ticks_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> placed_;
    std::vector<std::uint32_t> rowFlips_;
};

EdgeGrid::EdgeGrid(const Rings& rings) {
    std::vector<std::uint32_t> edges;
    edges.reserve(vertexCount(rings));
    vertices_.reserve(vertexCount(rings) + rings.size());
    for (const Ring& ring : rings) {
        for (Vec2 vertex : ring) {
            edges.push_back(static_cast<std::uint32_t>(vertices_.size() << entryBits));
            vertices_.push_back(vertex);
            bounds_.add(vertex);
        }
        if (!ring.empty()) vertices_.push_back(ring[0]);
    }
    // An axis too short or too long to divide by stays one tick.
    for (int axis = 0; axis < 2; ++axis) {
        if (const double size = bounds_.size()[axis]; size > 1e-280 && size < 1e280) {
            origin_[axis] = bounds_.min[axis];
            ticksPerMetre_[axis] = (std::ldexp(1.0, tickBits) - 1) / size;
        }
    }
    Builder(*this).run(std::move(edges));
}

}  // namespace ropewalk
