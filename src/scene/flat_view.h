#pragma once

#include <span>
#include "scene/scene.h"

namespace ropewalk {

/// The plane in which most of the objects lie, for an export that must choose one. Without a majority it is
/// xy only if nothing leaves z = 0.
Plane mainPlane(std::span<const ObjectPtr> objects);

/// Whether the front view shows all of it, and so the editor opens it there. One object on the ground is
/// enough to say no.
bool liesInFrontPlane(const Scene& scene);

inline View viewOf(Plane plane) {
    return plane == Plane::XZ ? View::Top : View::Front;
}

}  // namespace ropewalk
