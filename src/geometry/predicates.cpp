#include "geometry/predicates.h"

#include <array>
#include <bit>
#include <cstdint>

namespace ropewalk {
namespace {

/// A sum of products of doubles, held without rounding as one long fixed-point number.
class ExactSum {
public:
    void addProduct(double a, double b) {
        if (a == 0 || b == 0) return;
        const Binary x = binaryOf(a);
        const Binary y = binaryOf(b);
        const std::int64_t sign = (a < 0) == (b < 0) ? 1 : -1;
        const unsigned shift = x.shift + y.shift;
        add(x.low * y.low, shift, sign);
        add(x.low * y.high + x.high * y.low, shift + digitBits, sign);
        add(x.high * y.high, shift + 2 * digitBits, sign);
    }

    int sign() const {
        std::int64_t carry = 0;
        bool anyDigit = false;
        for (std::size_t i = lowest_; i <= highest_; ++i) {
            const std::int64_t value = digits_[i] + carry;
            anyDigit = anyDigit || (static_cast<std::uint64_t>(value) & digitMask) != 0;
            carry = value >> digitBits;
        }
        if (carry != 0) return carry > 0 ? 1 : -1;
        return anyDigit ? 1 : 0;
    }

private:
    static constexpr unsigned digitBits = 27;
    static constexpr std::uint64_t digitMask = (std::uint64_t{1} << digitBits) - 1;

    /// The magnitude (high · 2^digitBits + low) · 2^shift, in units of the smallest double.
    struct Binary {
        std::uint64_t high;
        std::uint64_t low;
        unsigned shift;
    };

    static Binary binaryOf(double value) {
        const auto bits = std::bit_cast<std::uint64_t>(value);
        const auto exponent = static_cast<unsigned>((bits >> 52U) & 0x7FFU);
        const std::uint64_t hidden = std::uint64_t{1} << 52U;
        const std::uint64_t mantissa = (bits & (hidden - 1)) | (exponent != 0 ? hidden : 0);
        return {mantissa >> digitBits, mantissa & digitMask, exponent != 0 ? exponent - 1 : 0};
    }

    /// Digits may exceed `digitBits` here; `sign()` propagates the carries.
    void add(std::uint64_t value, unsigned shift, std::int64_t sign) {
        const std::size_t digit = shift / digitBits;
        const unsigned bit = shift % digitBits;
        digits_[digit] += sign * static_cast<std::int64_t>((value & digitMask) << bit);
        digits_[digit + 1] += sign * static_cast<std::int64_t>((value >> digitBits) << bit);
        lowest_ = std::min(lowest_, digit);
        highest_ = std::max(highest_, digit + 1);
    }

    std::array<std::int64_t, 2 * 2047 / digitBits + 4> digits_{};
    std::size_t lowest_ = digits_.size();
    std::size_t highest_ = 0;
};

}  // namespace

int exactOrientation(Vec2 a, Vec2 b, Vec2 c) {
    const bool bothProductsVanish = (a.x == b.x || a.y == c.y) && (a.y == b.y || a.x == c.x);
    if (bothProductsVanish || b == c) return 0;
    ExactSum sum;
    sum.addProduct(a.x, b.y);
    sum.addProduct(-a.y, b.x);
    sum.addProduct(b.x, c.y);
    sum.addProduct(-b.y, c.x);
    sum.addProduct(c.x, a.y);
    sum.addProduct(-c.y, a.x);
    return sum.sign();
}

}  // namespace ropewalk
