#include "formats/csv/table_layout.h"

#include <algorithm>
#include <array>
#include <string>

#include "base/error.h"
#include "base/text.h"
#include "formats/csv/cell_number.h"

namespace ropewalk {
namespace {

/// A comma may be a decimal mark and a space may be padding, so they are tried last.
constexpr std::array separators{'\t', ';', '|', ',', ' '};

bool isNumber(const std::string& cell) {
    return parseCellNumber(cell).has_value();
}

/// 0, 1 or 2 for a heading such as "x", "# X" or "z (m)".
std::optional<std::size_t> axisNamed(std::string_view heading) {
    if (heading.starts_with('#')) heading.remove_prefix(1);
    const std::string name = lowerCase(trimmed(heading.substr(0, heading.find_first_of("(["))));
    if (name.size() != 1 || name[0] < 'x' || name[0] > 'z') return {};
    return name[0] - 'x';
}

std::optional<TableLayout> headerLayout(std::span<const std::string> cells, char separator) {
    std::array<std::vector<std::size_t>, 3> columns;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (const auto axis = axisNamed(cells[i])) columns[*axis].push_back(i);
    }
    const auto axes = std::ranges::count_if(columns, [](const auto& found) { return !found.empty(); });
    if (axes < 2) return {};
    if (columns[0].empty()) throw Error("the header names y and z, but no x column");
    TableLayout layout{separator, {}, columns[1].empty(), cells.size()};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (columns[axis].size() > 1) throw Error("the header names {} twice", "xyz"[axis]);
        if (!columns[axis].empty()) layout.named.push_back(columns[axis][0]);
    }
    return layout;
}

}  // namespace

std::optional<TableLayout> recogniseLayout(std::string_view line) {
    for (char separator : separators) {
        const std::vector<std::string> all = CsvRows::split(line, separator);
        if (auto layout = headerLayout(all, separator)) return layout;
        const auto cells = withoutEmptyTail<std::string>(all);
        const auto first = std::ranges::find_if(cells, [](const std::string& cell) { return !cell.empty(); });
        if (cells.end() - first >= 2 && std::all_of(first, cells.end(), isNumber)) {
            return TableLayout{separator, {}, false, static_cast<std::size_t>(first - cells.begin())};
        }
    }
    return {};
}

bool resemblesData(std::string_view line) {
    return std::ranges::any_of(separators, [&](char separator) {
        const std::vector<std::string> cells = CsvRows::split(line, separator);
        const auto filled =
            std::ranges::count_if(cells, [](const std::string& cell) { return !cell.empty(); });
        const auto numbers = std::ranges::count_if(cells, isNumber);
        return numbers > 0 &&
               (separator == ' ' ? isNumber(cells[0]) && 2 * numbers >= filled : 3 * numbers >= filled);
    });
}

}  // namespace ropewalk
