#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

struct csv_parser;

namespace ropewalk {

/// Cuts CSV text into rows of cells, through libcsv. A row may arrive in any number of pieces.
class CsvRows {
public:
    using Cells = std::span<const std::string>;

    CsvRows(char separator, std::function<void(Cells)> onRow);
    CsvRows(const CsvRows&) = delete;
    CsvRows& operator=(const CsvRows&) = delete;
    ~CsvRows();

    /// `line` has no line break. Returns false while a quoted cell goes on to the next line.
    bool feedLine(std::string_view line);

    /// The cells of one line.
    static std::vector<std::string> split(std::string_view line, char separator);

private:
    std::unique_ptr<csv_parser> parser_;
    std::function<void(Cells)> onRow_;
    char separator_;
    std::vector<std::string> cells_;
    std::size_t count_ = 0;
    bool rowEnded_ = false;
};

}  // namespace ropewalk
