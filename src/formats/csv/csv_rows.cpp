#include "formats/csv/csv_rows.h"

#include <algorithm>
#include <utility>

#include <csv.h>

#include "base/text.h"

namespace ropewalk {

CsvRows::CsvRows(char separator, std::function<void(Cells)> onRow)
    : parser_(std::make_unique<csv_parser>()), onRow_(std::move(onRow)), separator_(separator) {
    csv_init(parser_.get(), CSV_REPALL_NL);
    csv_set_delim(parser_.get(), static_cast<unsigned char>(separator));
}

CsvRows::~CsvRows() {
    csv_free(parser_.get());
}

bool CsvRows::unquote(std::string_view line) {
    const auto onCell = [](void* text, std::size_t size, void* self) {
        static_cast<CsvRows*>(self)->unquoted_.emplace_back(
            std::string_view(static_cast<const char*>(text), size));
    };
    const auto onEnd = [](int /*terminator*/, void* self) { static_cast<CsvRows*>(self)->inRow_ = false; };
    if (!std::exchange(inRow_, true)) unquoted_.clear();
    for (std::string_view piece : {line, std::string_view("\n")}) {
        if (csv_parse(parser_.get(), piece.data(), piece.size(), onCell, onEnd, this) != piece.size())
            throw std::bad_alloc();
    }
    return !inRow_;
}

bool CsvRows::feedLine(std::string_view line) {
    const auto add = [&](std::string_view cell) {
        // Columns lined up with spaces have any number of them between cells.
        if (!cell.empty() || separator_ != ' ') cells_.push_back(trimmed(cell));
    };
    cells_.clear();
    if (inRow_ || line.find('"') != std::string_view::npos) {
        if (!unquote(line)) return false;
        std::ranges::for_each(unquoted_, add);
    } else {
        for (std::size_t end = 0; (end = line.find(separator_)) != std::string_view::npos;
             line.remove_prefix(end + 1))
            add(line.substr(0, end));
        add(line);
    }
    onRow_(cells_);
    return true;
}

std::vector<std::string> CsvRows::split(std::string_view line, char separator) {
    std::vector<std::string> result;
    CsvRows(separator, [&](Cells cells) { result.assign(cells.begin(), cells.end()); }).feedLine(line);
    return result;
}

}  // namespace ropewalk
