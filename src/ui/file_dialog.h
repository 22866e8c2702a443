#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"

namespace ropewalk {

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
    bool saving;
    /// The folder to start in, and the name to offer if any.
    Path folder;
    std::string name;
    std::vector<FileType> types;
    std::function<void(const Path&)> accept;
    /// Draws further options for the ending of the name, which is empty until there is one; may itself be
    /// empty.
    std::function<void(std::string_view ending)> options;
};

struct Workbench;

/// Browses folders, takes a typed path, and asks before a file is overwritten.
class FileDialog {
public:
    void open(FileRequest request);
    void close() { request_.reset(); }
    bool isOpen() const { return request_.has_value(); }
    /// If the accepted file has just failed, comes back to show why, and returns true.
    bool reopenWith(const std::string& failure);

    void draw(Workbench& bench);

private:
    struct Entry {
        std::string name;
        bool folder;
    };

    void enter(const Path& folder);
    void chooseType(std::size_t type);
    std::optional<std::size_t> typeOfName() const;
    /// A typed ending chooses the type.
    void followName();
    void drawLocation(Workbench& bench);
    void drawEntries(Workbench& bench);
    void drawName(Workbench& bench);
    void drawButtons(Workbench& bench);
    void submit(Workbench& bench);
    void accept(Workbench& bench, const Path& path);

    std::optional<FileRequest> request_;
    /// The request whose file is being opened or written.
    std::optional<FileRequest> running_;
    Path folder_;
    std::vector<Entry> entries_;
    std::size_t type_ = 0;
    std::string name_;
    std::string message_;
    std::optional<Path> overwriting_;
    bool focusName_ = false;
};

}  // namespace ropewalk
