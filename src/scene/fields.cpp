#include "scene/fields.h"

#include <fmt/format.h>

namespace ropewalk {

double Range::nearest(double value) const {
    if (holds(value)) return value;
    if (std::abs(value) < leastSize) return std::copysign(leastSize, value);
    if (value > most) return most;
    return excludesLeast ? least + 1e-6 : least;
}

std::string Range::complaint(double value) const {
    if (least == -most && std::abs(value) > most)
        return fmt::format("must be within the limit of ±{:g}, not {}", most, value);
    if (value > most) return fmt::format("must be at most {:g}, not {}", most, value);
    if (std::abs(value) < leastSize)
        return fmt::format("must be 0 or at least {:g} in size, not {}", leastSize, value);
    return fmt::format("must be {} {:g}, not {}", excludesLeast ? "above" : "at least", least, value);
}

}  // namespace ropewalk
