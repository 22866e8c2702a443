#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/platform/platform.h"

namespace ropewalk {

struct UiServices;

struct FileType {
    std::string title;
    /// In lower case, with the dot. A saved name without one of them gets the first.
    std::vector<std::string> endings;
};

inline FileType imageType() {
    return {"Image", {".png", ".jpg", ".jpeg"}};
}

struct FileRequest {
    std::string title;
    const char* verb;
    /// The folder to start in.
    Path folder;
    std::vector<FileType> types;
    std::function<void(const Path&)> accept;
    /// Optional. Draws further options for the name's ending, which is empty until the name has one.
    std::function<void(std::string_view ending)> options;
    bool saving = false;
    /// The file name to offer, if any.
    std::string name;
};

/// Browses folders, takes a typed path, and asks before a file is overwritten. If `accept` throws an `Error`,
/// the dialog comes back to show it.
void chooseFile(UiServices& services, FileRequest request);

}  // namespace ropewalk
