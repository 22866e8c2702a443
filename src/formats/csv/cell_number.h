#pragma once

#include <optional>
#include <string_view>

namespace ropewalk {

/// A number as a spreadsheet writes it, in any locale.
struct CellNumber {
    double value;
    /// The '.' or ',' that was taken as the decimal mark, or 0 if it has none.
    char mark = 0;
    /// Whether that mark could as well separate thousands, as in 1,234.
    bool ambiguous = false;
};

std::optional<CellNumber> parseCellNumber(std::string_view cell);

}  // namespace ropewalk
