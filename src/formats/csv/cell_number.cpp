#include "formats/csv/cell_number.h"

#include <algorithm>
#include <string>

#include "base/text.h"

namespace ropewalk {
namespace {

/// Whether this is an integer with `mark` as its thousands separator.
bool isGrouped(std::string_view whole, char mark) {
    if (whole.starts_with('-') || whole.starts_with('+')) whole.remove_prefix(1);
    if (whole.size() < 5 || whole.size() % 4 == 0 || whole[0] == '0') return false;
    for (std::size_t i = 0; i < whole.size(); ++i) {
        const bool markHere = (whole.size() - i) % 4 == 0;
        if (markHere ? whole[i] != mark : whole[i] < '0' || whole[i] > '9') return false;
    }
    return true;
}

}  // namespace

std::optional<CellNumber> parseCellNumber(std::string_view cell) {
    if (const std::optional<double> plain = parseNumber(cell)) {
        const std::size_t point = cell.find('.');
        if (point == std::string_view::npos) return CellNumber{*plain};
        return CellNumber{*plain, '.', point + 4 == cell.size() && isGrouped(cell, '.')};
    }
    std::string text(cell);
    replaceAll(text, "\u2212", "-");
    replaceAll(text, "\u00a0", " ");
    replaceAll(text, "\u202f", " ");
    replaceAll(text, "\u2019", "'");
    text = std::string(trimmed(text));

    const std::size_t last = text.find_last_of(".,");
    const bool hasMark = last != std::string::npos && std::ranges::count(text, text[last]) == 1;
    const char mark = hasMark ? text[last] : '\0';
    const bool ambiguous = hasMark && isGrouped(text, mark);
    std::string whole = text.substr(0, hasMark ? last : text.size());
    for (char group : {',', '.', ' ', '\''}) {
        if (isGrouped(whole, group)) std::erase(whole, group);
    }
    if (whole.find('.') != std::string::npos) return {};
    const std::optional<double> value = parseNumber(hasMark ? whole + '.' + text.substr(last + 1) : whole);
    if (!value) return {};
    return CellNumber{*value, mark, ambiguous};
}

}  // namespace ropewalk
