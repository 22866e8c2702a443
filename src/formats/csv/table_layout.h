#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/csv/csv_rows.h"

namespace ropewalk {

/// How a CSV file of points is laid out, as its header or first row shows.
struct TableLayout {
    char separator = ',';
    /// The columns of x and the one or two coordinates after it, if a header names them.
    std::vector<std::size_t> named;
    bool namedZ = false;
    /// The header's cells, or the empty ones before a first row of numbers.
    std::size_t columns = 0;
};

/// The layout that a line sets, or nothing if it is neither a header nor a row of numbers.
/// A header that names an axis twice, or leaves x out, is an `Error` that gives the cause alone.
std::optional<TableLayout> recogniseLayout(std::string_view line);

/// Whether a line that sets no layout looks like a mistyped row of numbers, more than like a title.
bool resemblesData(std::string_view line);

/// The cells up to the last one that is not empty.
template <class Cell>
std::span<const Cell> withoutEmptyTail(std::span<const Cell> cells) {
    while (!cells.empty() && cells.back().empty()) cells = cells.first(cells.size() - 1);
    return cells;
}

}  // namespace ropewalk
