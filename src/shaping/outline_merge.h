#pragma once

#include <vector>

#include "base/tasks/progress.h"
#include "geometry/plane.h"

// A three-way merge of outlines in a map's pixels: the user has edited a collider, and its tiles have
// changed.
namespace ropewalk {

/// Whether they differ by more than a conversion to metres and back explains.
bool isEditedOutline(const Rings& outline, const Rings& original);

/// How far most of `original` has moved to give `other`, as when a map is resized with an offset. It is zero
/// if most of it has not moved, or not alike.
Vec2 shiftBetween(const Rings& original, const Rings& other);

struct MergedOutline {
    Rings rings;
    /// The middle of each edit that was dropped.
    std::vector<Vec2> dropped;
};

/// `edited` and `changed` both come from `original`. The result is `changed`, with each edit that touches no
/// change. Any other edit is dropped whole: what remained of it could be a tooth, a pit or a ramp in the air.
/// The edits follow `shift`, which is the `shiftBetween` of `original` and `changed`. Throws `Error` past the
/// limit on crossings.
MergedOutline mergedOutline(Rings original, Rings edited, const Rings& changed, Vec2 shift = Vec2(0),
                            const Progress& progress = {});

}  // namespace ropewalk
