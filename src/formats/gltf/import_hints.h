#pragma once

#include <optional>
#include <string_view>

namespace ropewalk {

/// The word in a name, such as "col" in "Wall-col", that Godot's editor takes as a command when it imports a
/// model.
std::optional<std::string_view> godotImportHint(std::string_view name);

}  // namespace ropewalk
