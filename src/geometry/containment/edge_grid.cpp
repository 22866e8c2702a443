#include "geometry/containment/edge_grid.h"

#include <utility>

namespace ropewalk {
namespace {

/// Grids aim for `fewEdges` per cell. A cell with more than `manyEdges` gets a nested grid.
constexpr double fewEdges = 5;
constexpr std::uint32_t manyEdges = 18;
/// The memory budget, in 32-bit words. Long edges and tight clusters use it up.
constexpr double wordsPerEdge = 18;
constexpr double mostCellsPerEdge = 4;
/// With more, thousands of long slanted edges would be quicker to query, but slower to index than GEOS is.
constexpr double mostEntriesPerEdge = 2;
constexpr std::uint32_t noRun = UINT32_MAX;

}  // namespace

/// Works on runs of edges, so an edge that stays in its cell costs only a comparison.
class EdgeGrid::Builder {
public:
    Builder(EdgeGrid& built, const Rings& rings) : built_(built) {
        Patch whole{Tick(0), glm::ivec2(tickBits), noRun, 0, 0, wordsPerEdge};
        // A large outline has short edges, and so few runs. A comb has more runs than edges.
        const std::size_t vertices = built.vertices_.size();
        runs_.reserve(std::max(vertices / 2, std::min<std::size_t>(2 * vertices, 1U << 16U)));
        for (std::uint32_t first = 0; const Ring& ring : rings) {
            const auto size = static_cast<std::uint32_t>(ring.size());
            if (size == 0) continue;
            runs_.push_back(
                {first, size, 0, std::exchange(whole.runs, static_cast<std::uint32_t>(runs_.size()))});
            whole.edges += size;
            first += size + 1;
        }
        built.words_.reserve(whole.edges * std::size_t{6} + 1);
        const Grid root = divide(whole, chooseGrid(whole));
        built.cellsPerMetre_ = built.ticksPerMetre_ / Vec2(Tick(1) << Tick(root.shift));
        built.columns_ = static_cast<int>(root.mask.x + 1);
        if (built.words_.capacity() > whole.edges * std::size_t{8}) built.words_.shrink_to_fit();
    }

private:
    /// Consecutive edges that join inside one cell. Only the run's two ends can be flagged.
    struct Run {
        std::uint32_t first;
        std::uint32_t edges;
        std::uint32_t flags;
        /// The cell's index while a grid is being filled, then the cell's next run.
        std::uint32_t link;
    };

    /// A cell that is yet to be stored.
    struct Patch {
        Tick corner;
        glm::ivec2 shift;
        std::uint32_t runs;
        std::uint32_t edges;
        std::uint32_t parity;
        /// Its budget, in words per edge.
        double allowance;
    };

    /// Repeatedly halves the cells, each time across the axis that cuts fewer edges.
    Grid chooseGrid(const Patch& patch) const {
        Grid grid{0, glm::uvec2(0), patch.shift};
        if (patch.edges <= manyEdges / 2) return grid;
        const Vec2 perMetre = built_.ticksPerMetre_ / Vec2(Tick(1) << Tick(patch.shift));
        Vec2 cuts(0);
        for (std::uint32_t run = patch.runs; run != noRun; run = runs_[run].link) {
            const Vec2* ends = &built_.vertices_[runs_[run].first];
            for (const Vec2* stop = ends + runs_[run].edges; ends != stop; ++ends) {
                const Vec2 reach =
                    Vec2(std::abs(ends[1].x - ends[0].x), std::abs(ends[1].y - ends[0].y)) * perMetre;
                const double longer = std::max(reach.x, reach.y);
                cuts += longer > 1 ? reach / longer : reach;
            }
        }
        const double edges = patch.edges;
        for (double cells = 1, entries = edges; 2 * cells <= mostCellsPerEdge * edges; cells *= 2) {
            // Each cut takes the outline into another cell.
            if (entries <= fewEdges * std::min(cells, entries - edges)) break;
            const int axis = cuts.x <= cuts.y ? 0 : 1;
            entries += cuts[axis];
            if (grid.shift[axis] < 4 || entries > mostEntriesPerEdge * edges ||
                2 * cells + entries + edges > patch.allowance * edges)
                break;
            cuts[axis] *= 2;
            --grid.shift[axis];
            grid.mask[axis] = 2 * grid.mask[axis] + 1;
        }
        return grid;
    }

    /// A slanted edge's columns in each row. They can lie beyond the grid.
    class ColumnRange {
    public:
        ColumnRange(const Grid& grid, Tick from, Tick to)
            : shift_(grid.shift),
              low_(from.y < to.y ? from : to),
              rise_(std::abs(to.y - from.y)),
              slope_(static_cast<double>(to.x - from.x) / static_cast<double>(to.y - from.y)) {}

        /// The first and the last that it may touch.
        std::pair<std::int64_t, std::int64_t> in(std::int64_t row) const {
            // The true edge is within two ticks of this one, and `xAt` is within two more.
            constexpr std::int64_t margin = 4;
            const std::int64_t from = xAt((row << shift_.y) - margin);
            const std::int64_t to = xAt(((row + 1) << shift_.y) + margin);
            return {(std::min(from, to) - margin) >> shift_.x, (std::max(from, to) + margin) >> shift_.x};
        }

    private:
        std::int64_t xAt(std::int64_t y) const {
            const std::int64_t above = std::min(std::max<std::int64_t>(y - low_.y, 0), rise_);
            return low_.x + static_cast<std::int64_t>(slope_ * static_cast<double>(above));
        }

        glm::ivec2 shift_;
        Tick low_;
        std::int64_t rise_;
        double slope_;
    };

    /// Adds an edge that leaves its cell to every cell that it may touch. `open` is the run that ends at
    /// `from`, if any. Returns the run that ends at `to`.
    std::uint32_t insertEdge(const Grid& grid, std::uint32_t edge, Tick from, Tick to, std::uint32_t open) {
        std::uint32_t* cells = &built_.words_[grid.firstCell];
        const std::int64_t columns = grid.mask.x + 1;
        const Tick start = from >> Tick(grid.shift);
        const Tick end = to >> Tick(grid.shift);
        const Tick low = glm::min(start, end);
        const Tick high = glm::max(start, end);
        std::uint32_t reached = noRun;
        const auto addRow = [&](std::int64_t row, std::int64_t first, std::int64_t last) {
            // An edge that comes from a lower row is crossed by the rays of all the cells on its left.
            if (row > low.y && first > 0) cells[row * columns + std::min(first, columns) - 1] ^= odd;
            // A vertex is flagged in the cells on its left, in its own row.
            const std::int64_t startColumn = row == start.y ? start.x : -1;
            const std::int64_t endColumn = row == end.y ? end.x : -1;
            last = std::min(last, columns - 1);
            for (std::int64_t column = std::max<std::int64_t>(first, 0); column <= last; ++column) {
                const std::uint32_t endFlag = column < endColumn ? endFlagged : 0;
                std::uint32_t run = open;
                if (open != noRun && column == startColumn) {
                    ++runs_[open].edges;
                    runs_[open].flags += endFlag;
                } else {
                    run = static_cast<std::uint32_t>(runs_.size());
                    runs_.push_back({edge, 1, (column < startColumn ? startFlagged : 0) + endFlag,
                                     static_cast<std::uint32_t>(row * columns + column)});
                }
                if (column == endColumn) reached = run;
            }
        };
        const std::int64_t firstRow = std::max<std::int64_t>(low.y, 0);
        const std::int64_t lastRow = std::min<std::int64_t>(high.y, grid.mask.y);
        if (low.x == high.x || low.y == high.y) {
            for (std::int64_t row = firstRow; row <= lastRow; ++row) addRow(row, low.x, high.x);
            return reached;
        }
        const ColumnRange range(grid, from, to);
        for (std::int64_t row = firstRow; row <= lastRow; ++row) {
            const auto [first, last] = range.in(row);
            addRow(row, first, last);
        }
        return reached;
    }

    /// Cuts a patch's runs at the grid's lines. A cell's word says whether the parity changes on its right.
    [[gnu::flatten]] void scatter(const Patch& patch, const Grid& grid) {
        const auto tickAt = [&](std::uint32_t vertex) {
            return built_.tickOf(built_.vertices_[vertex]) - patch.corner;
        };
        const Tick size = Tick(1) << Tick(grid.shift);
        rowFlips_.assign(grid.mask.y + 2, 0);
        for (std::uint32_t index = patch.runs; index != noRun; index = runs_[index].link) {
            const Run run = runs_[index];
            const std::uint32_t stop = run.first + run.edges;
            Tick from = tickAt(run.first);
            // A flag inherited from the patch flips the parity of all rows above its vertex.
            if ((run.flags & startFlagged) != 0) rowFlips_[(from.y >> grid.shift.y) + 1] ^= odd;
            if ((run.flags & endFlagged) != 0) rowFlips_[(tickAt(stop).y >> grid.shift.y) + 1] ^= odd;
            for (std::uint32_t edge = run.first, open = noRun; edge < stop;) {
                Tick to = tickAt(edge + 1);
                open = insertEdge(grid, edge++, from, to, open);
                from = to;
                if (open == noRun) continue;
                const std::uint32_t entered = edge;
                for (; edge < stop; ++edge, from = to) {
                    to = tickAt(edge + 1);
                    if ((((from.x ^ to.x) & -size.x) | ((from.y ^ to.y) & -size.y)) != 0) break;
                }
                runs_[open].edges += edge - entered;
            }
        }
    }

    Grid divide(const Patch& patch, Grid grid) {
        std::vector<std::uint32_t>& words = built_.words_;
        const std::size_t columns = grid.mask.x + 1;
        const std::size_t firstRun = runs_.size();
        grid.firstCell = static_cast<std::uint32_t>(words.size());
        words.resize(words.size() + columns * (grid.mask.y + 1));
        scatter(patch, grid);
        std::uint32_t* cells = &words[grid.firstCell];
        for (std::uint32_t row = 0, rowParity = patch.parity; row <= grid.mask.y; ++row) {
            std::uint32_t parity = rowParity ^= rowFlips_[row];
            for (std::size_t index = (row + 1) * columns; index-- > row * columns;)
                cells[index] = parity ^= cells[index];
        }

        // Until a cell is stored, its word also holds its 1-based index in `touched_`.
        const std::size_t firstTouched = touched_.size();
        for (std::size_t run = firstRun; run < runs_.size(); ++run) {
            const std::uint32_t index = runs_[run].link;
            if (cells[index] <= odd) {
                touched_.push_back({index, noRun, 0});
                cells[index] += static_cast<std::uint32_t>(touched_.size() << 1U);
            }
            Touched& own = touched_[cells[index] / 2 - 1];
            own.edges += runs_[run].edges;
            runs_[run].link = std::exchange(own.runs, static_cast<std::uint32_t>(run));
        }
        double spare = patch.allowance * patch.edges - static_cast<double>(words.size() - grid.firstCell) -
                       sizeof(Grid) / 4.0;
        double crowded = 0;
        for (const Touched& own : std::span(touched_).subspan(firstTouched)) {
            if (own.edges > manyEdges)
                crowded += own.edges;
            else
                spare -= own.edges;
        }
        for (std::size_t i = firstTouched, stop = touched_.size(); i < stop; ++i) {
            const Touched own = touched_[i];
            const std::uint32_t parity = words[grid.firstCell + own.cell] & odd;
            const std::uint32_t cell =
                own.edges <= manyEdges ? list(own.runs, own.edges) + parity
                                       : store({patch.corner + (Tick(own.cell % columns, own.cell / columns)
                                                                << Tick(grid.shift)),
                                                grid.shift, own.runs, own.edges, parity, spare / crowded});
            words[grid.firstCell + own.cell] = cell;
        }
        touched_.resize(firstTouched);
        runs_.resize(firstRun);
        return grid;
    }

    std::uint32_t store(const Patch& patch) {
        const Grid chosen = chooseGrid(patch);
        // Long edges allow only a few cells, each of which would list most of them again.
        if ((chosen.mask.x + 1) * (chosen.mask.y + 1) < 8)
            return list(patch.runs, patch.edges) + patch.parity;
        const Grid grid = divide(patch, chosen);
        built_.grids_.push_back(grid);
        return static_cast<std::uint32_t>((built_.grids_.size() - 1) << cellBits) + divided;
    }

    std::uint32_t list(std::uint32_t runs, std::uint32_t edges) {
        std::vector<std::uint32_t>& words = built_.words_;
        const std::size_t start = words.size();
        words.resize(start + edges);
        std::uint32_t* out = &words[start];
        for (std::uint32_t index = runs; index != noRun; index = runs_[index].link) {
            const Run run = runs_[index];
            *out++ = (run.first << entryBits) + (run.flags & startFlagged);
            for (std::uint32_t i = 1; i < run.edges; ++i) *out++ = (run.first + i) << entryBits;
            out[-1] += run.flags & endFlagged;
        }
        out[-1] += lastEntry;
        return static_cast<std::uint32_t>(start << cellBits);
    }

    struct Touched {
        std::uint32_t cell;
        std::uint32_t runs;
        std::uint32_t edges;
    };

    EdgeGrid& built_;
    /// Both are stacks, with the innermost grid's on top.
    std::vector<Run> runs_;
    std::vector<Touched> touched_;
    std::vector<std::uint32_t> rowFlips_;
};

EdgeGrid::EdgeGrid(const Rings& rings) {
    vertices_.reserve(vertexCount(rings) + rings.size());
    Rect bounds;
    for (const Ring& ring : rings) {
        vertices_.insert(vertices_.end(), ring.begin(), ring.end());
        if (!ring.empty()) vertices_.push_back(ring[0]);
    }
    // Each comparison waits for the one before it, so two boxes fill twice as fast as one.
    Rect other;
    for (std::size_t first = 0, last = vertices_.size(); first < last--; ++first) {
        bounds.add(vertices_[first]);
        other.add(vertices_[last]);
    }
    bounds.add(other);
    bounds_ = bounds;
    // An axis too short or too long to divide by stays one tick.
    for (int axis = 0; axis < 2; ++axis) {
        if (const double size = bounds_.size()[axis]; size > 1e-280 && size < 1e280) {
            origin_[axis] = bounds_.min[axis];
            ticksPerMetre_[axis] = (std::ldexp(1.0, tickBits) - 1) / size;
        }
    }
    const Builder builder(*this, rings);
}

}  // namespace ropewalk
