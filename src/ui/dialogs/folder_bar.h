#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/path.h"

namespace ropewalk {

struct UiServices;

/// Resolves a typed or pasted path, which may be in quotes or start with ~.
Path typedPath(const Path& folder, std::string_view text);

/// The top row of the file dialog: ways to another folder, and to a new one.
class FolderBar {
public:
    struct Result {
        /// The folder to show next, if the user chose or made one.
        std::optional<Path> folder;
        /// Why a folder could not be made.
        std::string failure;
    };

    Result draw(UiServices& services, const Path& folder, bool offerNewFolder);
    /// Whether a new folder's name is being typed, so that Enter and Esc are the bar's.
    bool naming() const { return newName_.has_value(); }

private:
    Result drawNaming(const Path& folder);

    std::optional<std::string> newName_;
    bool focusName_ = false;
};

}  // namespace ropewalk
