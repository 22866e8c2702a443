#pragma once

#include <functional>

#include <glm/mat2x2.hpp>

#include "evaluate/evaluator.h"

namespace ropewalk {

// For 2D formats.

/// One material of one copy of a prop, as seen along a plane's normal.
struct FlatProp {
    /// In coordinates of its own. Copies that are seen from one side share these.
    const Fill& fill;
    const Rings& outline;
    glm::dmat2 linear;
    Vec2 shift;
    Color color;
    /// Its set, and which of the copies it is.
    const PropCopies* set = nullptr;
    std::size_t copy = 0;

    /// From its own coordinates to the plane's.
    Vec2 operator()(Vec2 point) const { return linear * point + shift; }
    /// The outline in the plane's coordinates, with the inside on the left.
    Rings rings() const;
};

void forEachFlatProp(const EvaluatedObject& item, Plane plane,
                     const std::function<void(const FlatProp&)>& visit);

/// Rings that cover a rope's props under the non-zero rule. The gaps between planks and the like are closed,
/// so that nothing catches in them.
Rings coverOfProps(const EvaluatedObject& item, Plane plane);

}  // namespace ropewalk
