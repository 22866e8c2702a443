#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/platform/platform.h"

namespace ropewalk {

/// What the editor's latest exports wrote, kept in a file from one run to the next. It tells a file that is
/// as we left it from one that has been changed since, or that belongs to another scene.
class ExportLog {
public:
    struct Entry {
        Path file;
        std::string checksum;
        /// Empty if the scene was untitled.
        Path scene;
    };

    /// A missing or damaged log is an empty one.
    explicit ExportLog(Path file);

    /// Null if no export of that file is remembered.
    const Entry* find(const Path& file) const;
    /// Keeps what other windows have added meanwhile. A failure costs only a question later, and is not
    /// reported.
    void add(std::span<const Entry> written);
    /// Names the owner of a file that was exported while its scene was untitled.
    void claim(const Path& file, const Path& scene);

private:
    Path file_;
    /// The latest first, with absolute paths.
    std::vector<Entry> entries_;
};

}  // namespace ropewalk
