#pragma once

#include <string>

#include "base/path.h"

namespace ropewalk {

/// Remembers what each map's objects were when the editor last imported or exported it, so that it can tell
/// what has been edited in Tiled since. A map that it has no record of counts as unedited.
class MapBaselines {
public:
    /// The records are files in this folder.
    explicit MapBaselines(Path folder) : folder_(std::move(folder)) {}

    /// Failing to keep the record is no error.
    void record(const Path& map) const;
    /// Names the objects that were added or edited in Tiled, and that `replacement` does not hold as they
    /// are. Empty if there are none.
    std::string editsLostTo(const Path& map, const Path& replacement) const;

private:
    Path fileFor(const Path& map) const;

    Path folder_;
};

}  // namespace ropewalk
