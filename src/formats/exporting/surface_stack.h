#pragma once

#include "evaluate/evaluator.h"
#include "geometry/box_tree.h"

namespace ropewalk {

/// Keeps apart the faces of different objects that lie in one plane. The editor draws those in scene order,
/// but to a ray tracer each shadows the other, and both come out black. So a flat mesh that may overlap
/// earlier ones is lifted off them, and such a prism is sunk into them, by a multiple of `step`.
class SurfaceStack {
public:
    /// In metres: too little to see, and a fifth of the distance at which Blender merges vertices.
    static constexpr double step = 2e-5;
    static constexpr int mostSteps = 15;

    explicit SurfaceStack(std::span<const ObjectPtr> objects);

    /// How far to move the mesh of the object at this index. Call it once for each, in order.
    Vec3 shiftFor(std::size_t index, const EvaluatedObject& item);

private:
    struct Surface {
        Bounds box;
        Plane plane = Plane::XZ;
        bool prism = false;
        int steps = 0;
    };

    static std::optional<Surface> surfaceOf(const EvaluatedObject& item);
    /// Their boxes must overlap or touch.
    static bool mayShareAPlane(const Surface& a, const Surface& b);

    std::vector<Surface> surfaces_;
    /// The boxes of the objects that have not been placed are empty.
    BoxTree<Vec3> tree_;
};

}  // namespace ropewalk
