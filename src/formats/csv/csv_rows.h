#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

struct csv_parser;

namespace ropewalk {

/// Cuts CSV text into rows of cells. Rows with quotes go through libcsv, and may span lines.
class CsvRows {
public:
    using Cells = std::span<const std::string_view>;

    CsvRows(char separator, std::function<void(Cells)> onRow);
    CsvRows(const CsvRows&) = delete;
    CsvRows& operator=(const CsvRows&) = delete;
    ~CsvRows();

    /// `line` has no line break. Returns false while a quoted cell goes on to the next line.
    bool feedLine(std::string_view line);

    /// The cells of one line.
    static std::vector<std::string> split(std::string_view line, char separator);

private:
    /// Returns whether the row is complete.
    bool unquote(std::string_view line);

    std::unique_ptr<csv_parser> parser_;
    std::function<void(Cells)> onRow_;
    char separator_;
    std::vector<std::string_view> cells_;
    /// The cells of a row with quotes, so far.
    std::vector<std::string> unquoted_;
    bool inRow_ = false;
};

}  // namespace ropewalk
