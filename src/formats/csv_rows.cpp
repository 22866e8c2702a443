#include "formats/csv_rows.h"

#include <csv.h>

#include <utility>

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

bool CsvRows::feedLine(std::string_view line) {
    const auto onCell = [](void* text, std::size_t size, void* context) {
        CsvRows& self = *static_cast<CsvRows*>(context);
        // Columns lined up with spaces have any number of them between cells.
        if (size == 0 && self.separator_ == ' ') return;
        if (self.count_ == self.cells_.size()) self.cells_.emplace_back();
        self.cells_[self.count_++] = trimmed({static_cast<const char*>(text), size});
    };
    const auto onEnd = [](int /*terminator*/, void* context) {
        static_cast<CsvRows*>(context)->rowEnded_ = true;
    };
    for (std::string_view piece : {line, std::string_view("\n")}) {
        if (csv_parse(parser_.get(), piece.data(), piece.size(), onCell, onEnd, this) != piece.size()) {
            throw std::bad_alloc();
        }
    }
    // The listener may throw, so it is called here and not from inside the C library.
    if (!std::exchange(rowEnded_, false)) return false;
    onRow_(Cells(cells_).first(std::exchange(count_, 0)));
    return true;
}

std::vector<std::string> CsvRows::split(std::string_view line, char separator) {
    std::vector<std::string> result;
    CsvRows(separator, [&](Cells cells) { result.assign(cells.begin(), cells.end()); }).feedLine(line);
    return result;
}

}  // namespace ropewalk
