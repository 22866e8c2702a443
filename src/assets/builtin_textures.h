#pragma once

#include <span>
#include <string_view>

#include "assets/image.h"

namespace ropewalk {

/// A procedural texture. It is grey, so that a rope's colour tints it, and the rope runs up the image.
struct BuiltinTexture {
    struct Shade {
        double brightness;
        double opacity;
    };

    std::string_view name;  ///< as written in a scene, such as `builtin:rope`
    std::string_view label;
    int width;
    int height;
    /// Takes u across and v up, both from 0 to 1.
    Shade (*shade)(double u, double v);

    Image paint() const;
};

inline constexpr std::string_view checkerTexture = "builtin:checker";

std::span<const BuiltinTexture> builtinTextures();

}  // namespace ropewalk
