#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "geometry/color.h"
#include "geometry/mesh.h"

namespace ropewalk {

/// A prop that needs no file. At a scale of 1 it suits a spacing of 0.3 m.
struct BuiltinProp {
    struct Part {
        /// It is watertight.
        Mesh mesh;
        Color color;
    };

    /// Its `model` in the scene file.
    std::string_view name;
    std::string_view label;
    /// A prop's own colours replace that of the first.
    std::vector<Part> parts;
    /// How far it holds a rope that lies on the ground off it, in metres.
    double depth = 0;

    std::size_t triangleCount() const;
    /// The area that a wind from the side meets, in square metres.
    double sideArea() const;
};

std::span<const BuiltinProp> builtinProps();

/// Null if none has this name.
const BuiltinProp* findBuiltinProp(std::string_view name);

}  // namespace ropewalk
