#include "base/parsing/arithmetic.h"

#include <cmath>

#include <fmt/format.h>

#include "base/limits.h"
#include "base/text.h"

namespace ropewalk {
namespace {

/// A recursive descent parser. A mistake gives NaN, which every operation passes on.
class ArithmeticParser {
public:
    explicit ArithmeticParser(std::string_view text) : rest_(text) {}

    double whole() {
        const double value = sum(0);
        return trimmed(rest_).empty() ? value : NAN;
    }

private:
    bool take(char symbol) {
        rest_ = trimmed(rest_);
        const bool found = rest_.starts_with(symbol);
        if (found) rest_.remove_prefix(1);
        return found;
    }

    double sum(std::size_t depth) {
        double value = product(depth);
        for (bool plus = false; (plus = take('+')) || take('-');)
            value += plus ? product(depth) : -product(depth);
        return value;
    }

    double product(std::size_t depth) {
        double value = factor(depth);
        for (bool times = false; (times = take('*')) || take('/');)
            value = times ? value * factor(depth) : value / factor(depth);
        return value;
    }

    double factor(std::size_t depth) {
        if (depth > limits::nesting) return NAN;
        if (take('-')) return -factor(depth + 1);
        if (!take('(')) return takeNumber(rest_).value_or(NAN);
        const double value = sum(depth + 1);
        return take(')') ? value : NAN;
    }

    std::string_view rest_;
};

}  // namespace

std::optional<double> evaluateArithmetic(std::string_view text) {
    if (const std::optional<double> plain = parseNumber(trimmed(text))) return plain;
    const double value = ArithmeticParser(text).whole();
    return std::isfinite(value) ? parseNumber(fmt::format("{:.15g}", value)) : std::nullopt;
}

}  // namespace ropewalk
