#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "desktop/desktop.h"

namespace ropewalk {

struct UiServices;

inline FileType imageType() {
    return {"Image", {".png", ".jpg", ".jpeg"}};
}

struct FileRequest : FileQuery {
    std::function<void(const Path&)> accept;
    /// Optional. Draws further options for the name's ending, which is empty until the name has one.
    std::function<void(std::string_view ending)> options;

    /// The first type that has an ending of this name.
    std::optional<std::size_t> typeOf(const std::string& fileName) const;
    /// Whether accepting this path would lose a file.
    bool replaces(const Path& path) const;
    /// Adds the type's ending if the user has left it out.
    Path completed(const Path& path, std::size_t type) const;
};

/// The one of the type's endings that the name has, in any letter case, or nothing.
std::string_view endingOf(const std::string& name, const FileType& type);
/// Whether there is anything at the path that could be opened or overwritten.
bool pathExists(const Path& path);
/// The folder of a scene's file, for a dialog to start in. Empty for an untitled scene.
Path startFolder(const Path& scene);

/// Asks for a file, in the system's dialog if there is one and otherwise in our own.
void chooseFile(UiServices& services, FileRequest request);

}  // namespace ropewalk
