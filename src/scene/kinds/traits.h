#pragma once

#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "geometry/color.h"
#include "scene/fields.h"

namespace ropewalk {

/// What general code needs to know about an object's kind. Each kind's `traits()` returns one.
struct KindTraits {
    /// The value of `type` in the file.
    std::string_view type;
    std::string_view defaultName;
    Color defaultColor;
    /// The plane in which it lies flat, if it has one.
    std::optional<Plane> plane;
    /// Whether its points cannot leave that plane.
    bool planar = false;
    /// The path or built-in name of the image that it uses, or nothing.
    std::string_view image;
    /// Whether it is only the level that the user works on. It is then never exported, and has no points to
    /// edit.
    bool backdrop = false;
    /// The format version that introduced the kind.
    int since = 1;
    /// The paths or built-in names of the models that must be read to show it.
    std::vector<std::string_view> models;
    /// Whether its shape follows the solids under it.
    bool draped = false;
};

/// Indices into a shape's points. A polygon's are numbered ring after ring.
using PointSet = std::set<std::size_t>;

/// A kind with a single `position`. Other kinds implement the functions of `scene/points/points.h` as
/// members.
template <class Kind>
concept SinglePoint = requires(Kind kind) { kind.position; };

}  // namespace ropewalk
