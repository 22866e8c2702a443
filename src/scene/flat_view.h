#pragma once

#include <span>
#include "scene/scene.h"

namespace ropewalk {

/// The plane in which most of the objects lie. Without a majority it is xy only if nothing leaves z = 0.
Plane mainPlane(std::span<const ObjectPtr> objects);

inline View viewOf(Plane plane) {
    return plane == Plane::XZ ? View::Top : View::Front;
}

}  // namespace ropewalk
