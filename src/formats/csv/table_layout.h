#pragma once

#include <optional>
#include <span>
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
    /// The number of header cells or, with no header, of empty cells before the first number.
    std::size_t columns = 0;
};

/// Infers the layout from a header or a row of numbers; empty for any other line.
/// Throws an `Error` without a location if a header names an axis twice or omits x.
std::optional<TableLayout> recogniseLayout(std::string_view line);

/// Whether an unrecognised line looks more like a mistyped row of numbers than a title.
bool resemblesData(std::string_view line);

/// The cells up to the last one that is not empty.
template <class Cell>
std::span<const Cell> withoutEmptyTail(std::span<const Cell> cells) {
    while (!cells.empty() && cells.back().empty()) cells = cells.first(cells.size() - 1);
    return cells;
}

}  // namespace ropewalk
