#include "formats/csv/point_table.h"

#include <array>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "base/error.h"
#include "base/text.h"
#include "formats/csv/cell_number.h"
#include "formats/csv/table_layout.h"
#include "scene/fields.h"

namespace ropewalk {
namespace {

constexpr std::size_t longestRow = 1U << 20U;

bool namesSummary(std::string_view cell) {
    if (cell.ends_with(':')) cell.remove_suffix(1);
    constexpr std::array<std::string_view, 7> words{"total", "totals",  "grand total", "subtotal",
                                                    "sum",   "average", "mean"};
    return !cell.empty() && cell[0] >= 'A' &&
           std::ranges::any_of(words, [&](std::string_view word) { return equalIgnoringCase(cell, word); });
}

/// Parses a file line by line. Its errors give the cause; `readPointTable` adds the location.
class PointTable {
public:
    PointTable(const std::string& name, const TableListener& listener) : name_(name), listener_(listener) {}

    /// The line on which the current row starts.
    std::size_t rowLine() const { return rowLine_; }

    void feedLine(std::string_view line) {
        ++line_;
        if (rowBytes_ == 0) rowLine_ = line_;
        if (line_ == 1 && line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
        if (line.find('\0') != std::string_view::npos)
            throw Error("is not UTF-8 text; save the table as CSV UTF-8");
        if ((!rows_ || headerIsTentative()) && rowBytes_ == 0 && !lookForLayout(line)) return;
        rowBytes_ = rows_->feedLine(line) ? 0 : rowBytes_ + line.size() + 1;
        if (rowBytes_ > longestRow) throw Error("a quote is opened and never closed");
    }

    void checkLength(std::size_t bytes) {
        if (bytes <= longestRow) return;
        rowLine_ = line_ + 1;
        throw Error("the line is longer than the limit of 1 MB");
    }

    void finish() {
        if (rowBytes_ > 0) throw Error("a quote is opened and never closed");
        if (!rows_ && title_) failAt(suspect_ ? *suspect_ : *title_);
        if (points_ == 0) listener_.warning(name_ + ": holds no points");
    }

private:
    struct Line {
        std::size_t number;
        std::string text;
    };

    /// A title such as "Spawns in x, z" can pass for a header, so until a point is read a later header wins.
    bool headerIsTentative() const { return points_ == 0; }

    /// Returns true if the line should still be parsed as a row.
    bool lookForLayout(std::string_view line) {
        if (line.find_first_not_of(" \t,;|\"") == std::string_view::npos) return false;
        std::optional<TableLayout> layout = recogniseLayout(line);
        const bool header = layout && !layout->named.empty();
        if (rows_ && !header) return true;
        if (!layout) {
            title_ = {line_, std::string(line)};
            if (!suspect_ && resemblesData(line)) suspect_ = title_;
            return false;
        }
        layout_ = std::move(*layout);
        rows_.emplace(layout_.separator, [this](CsvRows::Cells cells) { readRow(cells); });
        if (!header) checkLinesAbove(line);
        return !header;
    }

    /// With no header, fails if a skipped line looks like data, and warns if it may be column names.
    void checkLinesAbove(std::string_view firstRow) {
        if (suspect_) failAt(*suspect_);
        if (!title_) return;
        const auto width = [&](std::string_view text) {
            return withoutEmptyTail<std::string>(CsvRows::split(text, layout_.separator)).size();
        };
        if (width(title_->text) != width(firstRow)) return;
        listener_.warning(
            fmt::format("{}: line {}: {} names no x, y or z column, so the columns are read in order", name_,
                        title_->number, inQuotes(title_->text)));
    }

    [[noreturn]] void failAt(const Line& line) {
        rowLine_ = line.number;
        throw Error("{} is neither two or three numbers, nor a header that names x and y or z",
                    inQuotes(line.text));
    }

    void readRow(CsvRows::Cells all) {
        const CsvRows::Cells cells = withoutEmptyTail(all);
        if (cells.empty()) return;
        listener_.point(layout_.named.empty() ? readInOrder(cells) : readNamed(cells));
        ++points_;
    }

    TablePoint readNamed(CsvRows::Cells cells) {
        if (cells.size() > layout_.columns) {
            throw Error("has {} cells, but the header has {}{}", cells.size(), layout_.columns,
                        layout_.separator == ',' ? "; a decimal comma needs quotes around its number" : "");
        }
        if (const auto label = std::ranges::find_if(cells, namesSummary); label != cells.end()) {
            listener_.warning(
                fmt::format("{}: line {}: is read as a point, though {} may mark a row of totals", name_,
                            rowLine_, inQuotes(*label)));
        }
        TablePoint point{{}, static_cast<int>(layout_.named.size())};
        for (int axis = 0; axis < point.count; ++axis) {
            const std::size_t column = layout_.named[static_cast<std::size_t>(axis)];
            point.coordinates[axis] = readNumber(column < cells.size() ? cells[column] : std::string_view(),
                                                 axis == 1 && layout_.namedZ ? 'z' : "xyz"[axis]);
        }
        return point;
    }

    TablePoint readInOrder(CsvRows::Cells cells) {
        for (std::size_t margin = 0; margin < layout_.columns && cells[0].empty(); ++margin)
            cells = cells.subspan(1);
        if (cells.size() != 2 && cells.size() != 3) {
            throw Error("has {}, but a point is two or three numbers{}", counted(cells.size(), "cell"),
                        cells.size() > 3 ? "; add a header that names the x, y and z columns" : "");
        }
        TablePoint point{{}, static_cast<int>(cells.size())};
        for (int axis = 0; axis < point.count; ++axis) {
            point.coordinates[axis] = readNumber(cells[static_cast<std::size_t>(axis)], "xyz"[axis]);
        }
        if (points_ == 0) firstCount_ = point.count;
        if (point.count != firstCount_ && !std::exchange(warnedOfCount_, true)) {
            listener_.warning(fmt::format("{}: line {}: has {} numbers, where the first row has {}", name_,
                                          rowLine_, point.count, firstCount_));
        }
        return point;
    }

    double readNumber(std::string_view cell, char axis) {
        if (cell.empty()) throw Error("{} is missing", axis);
        const std::optional<CellNumber> number = parseCellNumber(cell);
        if (!number) throw Error("{} must be a number, not {}", axis, inQuotes(cell));
        if (!coordinateRange.holds(number->value))
            throw Error("{} {}", axis, coordinateRange.complaint(number->value));
        if (number->mark != 0) checkMark(*number, cell);
        return number->value;
    }

    /// Reads 1,234 as a decimal, but fails if the rest of the file suggests that it may be thousands.
    void checkMark(const CellNumber& number, std::string_view cell) {
        const std::size_t own = number.mark == ',' ? 1 : 0;
        const bool quotedComma = own == 1 && layout_.separator == ',' && !certain_[1];
        std::string_view doubted = doubtful_[1 - own];
        if (number.ambiguous && (certain_[1 - own] || quotedComma)) doubted = cell;
        if (!doubted.empty()) {
            throw Error(
                "{} could be a decimal or thousands; save the numbers with one decimal mark and no "
                "thousands separator",
                inQuotes(doubted));
        }
        if (!number.ambiguous) certain_[own] = true;
        if (number.ambiguous && doubtful_[own].empty()) doubtful_[own] = cell;
    }

    const std::string& name_;
    const TableListener& listener_;
    std::size_t line_ = 0;
    std::size_t rowLine_ = 0;
    std::size_t rowBytes_ = 0;  ///< of a row that a quoted line break has left unfinished
    std::size_t points_ = 0;
    std::optional<Line> title_;    ///< the last line above the table
    std::optional<Line> suspect_;  ///< the first line above the table that looks like data
    TableLayout layout_;
    std::optional<CsvRows> rows_;
    int firstCount_ = 0;
    bool warnedOfCount_ = false;
    /// For '.' and ',': whether it was seen as a definite decimal mark, and its first ambiguous cell.
    std::array<bool, 2> certain_{};
    std::array<std::string, 2> doubtful_;
};

/// Splits chunks of text into lines at LF, CRLF or CR.
class LineSplitter {
public:
    void feed(std::string_view text, PointTable& table) {
        while (!text.empty()) {
            if (std::exchange(afterReturn_, false) && text[0] == '\n') {
                text.remove_prefix(1);
                continue;
            }
            const auto* end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
            const std::string_view piece(text.begin(), end);
            const bool whole = partial_.empty() && end != text.end();
            if (!whole) partial_ += piece;
            table.checkLength(partial_.size());
            if (end == text.end()) return;
            afterReturn_ = *end == '\r';
            text = {end + 1, text.end()};
            table.feedLine(whole ? piece : partial_);
            partial_.clear();
        }
    }

    void finish(PointTable& table) {
        if (!partial_.empty()) table.feedLine(partial_);
        table.finish();
    }

private:
    std::string partial_;
    bool afterReturn_ = false;
};

}  // namespace

void readPointTable(InputFile& input, const TableListener& listener) {
    PointTable table(input.name(), listener);
    LineSplitter lines;
    std::string chunk(1U << 16U, '\0');
    for (bool more = true; more;) {
        const std::size_t size = input.read(chunk);
        more = size > 0;
        try {
            if (more)
                lines.feed({chunk.data(), size}, table);
            else
                lines.finish(table);
        } catch (const Error& cause) {
            throw Error("{}: line {}: {}", input.name(), table.rowLine(), cause.what());
        }
        listener.caughtUp();
    }
}

}  // namespace ropewalk
