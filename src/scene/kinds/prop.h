#pragma once

#include <string>
#include <vector>

#include "geometry/color.h"
#include "geometry/props/prop_layout.h"
#include "scene/fields.h"

namespace ropewalk {

inline constexpr std::size_t mostPropsOnARope = 16;
inline constexpr std::size_t mostPropColors = 8;
inline constexpr Range propScaleRange{1e-6, 1e6};

/// A model that is repeated along a rope.
struct Prop {
    /// A model file's absolute path, or a built-in name.
    std::string model;
    PropLayout layout;
    std::vector<Color> colors;

    template <class Visit, class... Self>
    static void forEachField(Visit&& visit, Self&... self) {
        visit(Field{"model", "A .glb, .gltf or .obj file, relative to the scene, or a built-in name", noRange,
                    KeyPresence::Required, Notation::Path},
              self.model...);
        visit(Field{"spacing", "From one copy to the next, in metres", sizeRange}, self.layout.spacing...);
        visit(Field{"fit", "The spacing shrinks a little, so that the copies reach both ends"},
              self.layout.fit...);
        visit(Field{"offset", "To the right of the rope and above it, in metres"}, self.layout.offset...);
        visit(Field{"scale", "A factor on the model's size", propScaleRange}, self.layout.scale...);
        visit(Field{"roll", "Degrees that each copy is rolled beyond the one before", {-1e6, 1e6}},
              self.layout.roll...);
        visit(Field{"upright", "Each copy stands plumb, whatever the rope's slope and bank"},
              self.layout.upright...);
        visit(Field{"at_end", "There is one copy, which hangs from the rope's end like a lamp"},
              self.layout.atEnd...);
        visit(Field{"colors", "The copies take these in turn, instead of the model's own colour", noRange},
              self.colors...);
    }

    bool operator==(const Prop&) const = default;
};

}  // namespace ropewalk
