#pragma once

#include <memory>
#include <string>

#include "geometry/curves/centre_line.h"
#include "geometry/sweep/stroke.h"
#include "scene/object_ref.h"

namespace ropewalk {

// The plain things that objects evaluate to. Drawing, picking, the exporters and the library read these, and
// do not ask which kind of object made them.

/// A flat region under the even-odd rule, which probes are tested against.
struct Area {
    /// The flattened outline, in plane coordinates.
    std::shared_ptr<const Rings> rings;
    Plane plane = Plane::XZ;
    double offset = 0;
    /// Whether things collide with it. A solid that is not a prism has no end along its plane's normal.
    bool solid = false;
    /// How far a solid on the ground rises from `offset`. It is 0 for any other area.
    double height = 0;
    /// How far a trigger that is made of it reaches from `offset`, along the normal.
    double thickness = 0;

    bool isPrism() const { return height > 0; }
    Vec3 toWorld(Vec2 point) const { return fromPlane(plane, point, offset); }
    /// The opacity of its fill, from 0 to 1.
    double fillOpacity(bool containsProbe) const { return containsProbe ? 0.8 : solid ? 0.6 : 0.28; }
};

/// A centre line, and the mesh that is swept along it.
struct SweptLine {
    CentreLine line;
    Stroke stroke;
    /// Whether the stations' width factors may differ from 1.
    bool tapered = false;
    Mesh mesh;
    std::vector<Pinch> pinches;
    /// Around the mesh, or around the line if there is no mesh.
    Bounds bounds;
    double length = 0;
};

/// An image that is shown in the world, under everything else.
struct Backdrop {
    std::string source;
    Plane plane;
    Vec3 topLeft;
    Bounds bounds;
    double opacity;
};

/// Where an arc meets a solid.
struct ArcHit {
    ObjectId solid;
    /// The horizontal distance from the arc's start.
    double x;
};

/// One span of an arc, as a thrown body follows it.
struct Flight {
    std::size_t span;
    Parabola arc;
    /// Empty for a sagging arc, and without gravity.
    std::optional<Launch> launch;
    std::optional<ArcHit> hit;

    /// The horizontal distance at which it ends, on a solid or on its end point.
    double reach() const { return hit ? hit->x : arc.range(); }
    /// Whether a solid stops it short of its end point.
    bool blocked() const { return reach() < arc.range() * (1 - 1e-9); }
};

/// Something about an object that its user would want to know before shipping it.
struct Problem {
    std::string sentence;
    std::optional<Vec3> position;
    /// Whether it fails `ropewalk check`; otherwise it is a warning.
    bool serious = false;
};

/// "(1.5, 0, -2)", to the millimetre.
std::string describePosition(Vec3 position);

}  // namespace ropewalk
