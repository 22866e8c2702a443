#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <vector>

namespace ropewalk {

/// Any failure that the user can act on. Its text names the file, the location and the cause.
class Error : public std::runtime_error {
public:
    template <class... Args>
    explicit Error(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// Sentences about input that was accepted, but not quite as written.
using Warnings = std::vector<std::string>;

}  // namespace ropewalk
