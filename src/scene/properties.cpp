#include "scene/properties.h"

#include <fmt/format.h>

#include "base/generic/overloaded.h"

namespace ropewalk {

std::string plainText(const PropertyValue& value) {
    return std::visit(Overloaded{[](const Link& link) { return link.target.name; },
                                 [](const auto& other) { return fmt::format("{}", other); }},
                      value);
}

}  // namespace ropewalk
