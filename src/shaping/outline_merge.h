#pragma once

#include <optional>

#include "base/tasks/progress.h"
#include "geometry/plane.h"

// A three-way merge of outlines in a map's pixels: the user has edited a collider, and its tiles have
// changed.
namespace ropewalk {

/// Whether they differ by more than a conversion to metres and back explains.
bool isEditedOutline(const Rings& outline, const Rings& original);

struct MergedOutline {
    Rings rings;
    /// A place where an edit touches a change, so that the result may not be what either meant.
    std::optional<Vec2> conflict;
};

/// `edited` and `changed` both come from `original`. The result is `edited`, with the area that `changed` has
/// gained, and without the area that it has lost. Throws `Error` past the limit on crossings.
MergedOutline mergedOutline(const Rings& original, Rings edited, const Rings& changed,
                            const Progress& progress = {});

}  // namespace ropewalk
