#pragma once

#include <optional>
#include <string_view>

namespace ropewalk {

/// Works out numbers joined by + - * / and brackets, such as "1472+32". Empty unless that is all there is and
/// the result is finite. A computed result is rounded to 15 digits, so that 0.1+0.2 is 0.3.
std::optional<double> evaluateArithmetic(std::string_view text);

}  // namespace ropewalk
