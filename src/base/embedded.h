#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "base/error.h"

namespace ropewalk {

/// A file compiled into the program by `ropewalk_embed` in CMake.
struct EmbeddedFile {
    std::string_view name;
    std::string_view bytes;
};

using EmbeddedFiles = std::span<const EmbeddedFile>;

inline std::string_view embeddedBytes(EmbeddedFiles files, std::string_view name) {
    const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
    if (found == files.end()) throw Error("this build has no embedded file {}", name);
    return found->bytes;
}

/// A scene names an image or a model that is part of the program with this prefix, in place of a path.
inline constexpr std::string_view builtinPrefix = "builtin:";

inline bool isBuiltin(std::string_view source) {
    return source.starts_with(builtinPrefix);
}

}  // namespace ropewalk
