#pragma once

#include "geometry/affine.h"
#include "scene/kinds/traits.h"

namespace ropewalk {

inline constexpr Range modelScaleRange{1e-6, 1e6};

/// A 3D level to work on.
struct Model {
    /// A model file's absolute path, or a built-in name.
    std::string path;
    Vec3 position{0};
    double angle = 0;
    double scale = 1;
    bool solid = true;
    double opacity = 1;

    template <class Visit, class... Self>
    static void forEachField(Visit&& visit, Self&... self) {
        visit(Field{"path", "A .glb, .gltf or .obj file to work on, relative to the scene", noRange,
                    KeyPresence::Required, Notation::Path},
              self.path...);
        visit(Field{"position", "Where its origin is, in metres"}, self.position...);
        visit(Field{"angle", "Degrees about +Y, counter-clockwise from above", {-1e6, 1e6}}, self.angle...);
        visit(Field{"scale", "A factor on its size", modelScaleRange}, self.scale...);
        visit(Field{"solid", "Ropes and throws collide with it, and draped ropes lie on it"}, self.solid...);
        visit(Field{"opacity", "Below 1 you can see and select what is behind it", {0, 1}}, self.opacity...);
    }

    KindTraits traits() const {
        return {.type = "model",
                .defaultName = "Model",
                .defaultColor = Color::rgb(0xb9a2f0),
                .backdrop = true,
                .since = 2,
                .models = {path}};
    }

    /// From the file's coordinates to the world's: scaled, turned, then moved.
    Affine placement() const {
        const Vec2 heading = headingAt(angle);
        return {glm::dmat3(heading.x, 0, -heading.y, 0, 1, 0, heading.y, 0, heading.x) * scale, position};
    }
    bool operator==(const Model&) const = default;
};

}  // namespace ropewalk
