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

    /// Where they are kept; nowhere if empty.
    Path file;
    /// The latest first.
    std::vector<std::string> recent;
    /// Sizes are at scale 1. An outliner of no height takes a quarter of its column.
    Vec2 windowSize{1440, 900};
    double columnWidth = 340;
    double outlinerHeight = 0;
    Snapping snapping;

    /// A missing or damaged file gives the defaults.
    static Preferences load(const Path& file);
    /// A failure costs only the preferences, and is not reported.
    void save() const;
    /// Keeps what other windows have added meanwhile.
    void addRecent(const Path& scene);
};

inline constexpr Range columnWidthRange{336, 900};
inline constexpr Range snapStepRange{0, 1e6, false, 1e-6};

}  // namespace ropewalk
