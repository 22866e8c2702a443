#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>

#include "base/object_ref.h"

namespace ropewalk {

/// A property that points at another object. It is unset while its target has neither an id nor a name.
struct Link {
    ObjectRef target;

    bool operator==(const Link&) const = default;
};

using PropertyValue = std::variant<std::string, std::int64_t, double, bool, Link>;
using Properties = std::map<std::string, PropertyValue>;

inline bool holdsNumber(const PropertyValue& value) {
    return std::holds_alternative<std::int64_t>(value) || std::holds_alternative<double>(value);
}

/// Whole and real numbers count as one type.
inline bool haveSameType(const PropertyValue& a, const PropertyValue& b) {
    return a.index() == b.index() || (holdsNumber(a) && holdsNumber(b));
}

/// The value without quotes. A link gives its target's name, if it holds that and not an id.
std::string plainText(const PropertyValue& value);

}  // namespace ropewalk
