#pragma once

#include <string>
#include <vector>

#include "base/platform/platform.h"
#include "editor/workspace.h"
#include "scene/fields.h"

namespace ropewalk {

/// What the editor remembers from one run to the next.
struct Preferences {
    static constexpr std::size_t mostRecent = 8;

    /// The file that stores them. If empty, they are not stored.
    Path file;
    /// The paths of recent scenes, the latest first.
    std::vector<std::string> recent;
    /// The folders of the files that were opened or written lately, the latest first.
    std::vector<std::string> recentFolders;
    /// Sizes are in pixels at scale 1. An `outlinerHeight` of 0 is a third of the column.
    Vec2 windowSize{1440, 900};
    double columnWidth = 340;
    double outlinerHeight = 0;
    Snapping snapping;
    /// The titles of the inspector's folded sections.
    std::vector<std::string> foldedSections;

    /// A missing or damaged file gives the defaults.
    static Preferences load(const Path& file);
    /// A failure is not reported, since only the preferences are lost.
    void save() const;
    /// Takes over what other windows have added to the lists meanwhile.
    void reloadRecent();
    /// These keep what other windows have added, and save. A scene's folder becomes recent with it.
    void addRecent(const Path& scene);
    void addRecentFolder(const Path& folder);
};

inline constexpr Range columnWidthRange{336, 900};
inline constexpr Range snapStepRange{0, 1e6, false, 1e-6};

}  // namespace ropewalk
