#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/platform/platform.h"

namespace ropewalk {

/// Records what the editor's latest exports wrote, in a file that lasts between runs. It shows whether an
/// exported file has been changed since, or belongs to another scene.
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
    /// Merges with other windows' entries. A failure is ignored, as it only causes a question later.
    void add(std::span<const Entry> written);
    /// Names the owner of a file that was exported while its scene was untitled.
    void claim(const Path& file, const Path& scene);

private:
    Path file_;
    /// The latest first, with absolute paths.
    std::vector<Entry> entries_;
};

}  // namespace ropewalk
