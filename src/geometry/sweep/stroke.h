#pragma once

#include <optional>
#include <vector>

#include "geometry/curves/centre_line.h"
#include "geometry/mesh.h"
#include "geometry/plane.h"

namespace ropewalk {

enum class Profile { Ribbon, Wall, Tube, Section, None };
/// What keeps a rope from rolling: it stays level, or in the upright plane of a 2D game, or it may turn over.
enum class RopePlane { XZ, XY, Free };
enum class Join { Miter, Bevel, Round };
enum class Cap { Butt, Square, Round };

inline RopePlane ropePlane(Plane plane) {
    return plane == Plane::XY ? RopePlane::XY : RopePlane::XZ;
}

/// What is swept along a centre line.
struct Stroke {
    Profile profile = Profile::Ribbon;
    /// A ribbon's cross-section lies in this plane. It also turns a section and props.
    RopePlane plane = RopePlane::XZ;
    /// A ribbon's width, a wall's height, a tube's diameter; in metres.
    double width = 0.3;
    Join join = Join::Miter;
    Cap cap = Cap::Butt;
    bool twoSided = true;
    int sides = 12;
    /// The radius of a tube's elbows; the width if empty.
    std::optional<double> bendRadius;
    /// Multiplies u, which runs from 0 to 1 across or around, and v, which is metres along the centre line.
    Vec2 uvScale{1, 1};
    /// A closed outline of (right, up), in widths. Empty stands for a square.
    Ring section;

    /// A free rope counts as level.
    Plane flatPlane() const { return plane == RopePlane::XY ? Plane::XY : Plane::XZ; }
    /// A wall stands upright whatever its plane.
    RopePlane meshPlane() const { return profile == Profile::Wall ? RopePlane::XZ : plane; }
    bool isRibbonIn(Plane flat) const { return profile == Profile::Ribbon && plane == ropePlane(flat); }
    /// Whether its mesh encloses a volume.
    bool isClosed() const { return profile == Profile::Tube || profile == Profile::Section; }
    const Ring& outline() const;
    /// The box around its cross-section, in metres to the right of the centre line and above it.
    Rect extent() const;
    /// How far it reaches below its centre line at a bank of so many radians, in metres.
    double depth(double bank = 0) const;

    double elbowRadius() const { return bendRadius.value_or(width); }
    bool hasBackFaces() const { return twoSided && (profile == Profile::Ribbon || profile == Profile::Wall); }

    bool operator==(const Stroke&) const = default;
};

/// A stretch where the stroke is too wide for its bend, and so overlaps or cuts into itself.
struct Pinch {
    Vec3 position;
    /// The span in which it lies.
    std::size_t span;
};

struct SweptMesh {
    Mesh mesh;
    std::vector<Pinch> pinches;
};

/// Meshes any stroke along any centre line. Fewer than two stations give an empty mesh.
SweptMesh sweep(const CentreLine& line, const Stroke& stroke);

/// About how many triangles `sweep` makes along a path whose centre line has this many stations. The rows of
/// `countTwistRows` count as stations.
std::size_t estimateTriangles(const RopePath& path, std::size_t stations, const Stroke& stroke);

/// The size below which a sweep along this line cannot tell a triangle from a line, in metres.
double meshResolution(const CentreLine& line, double width);

/// One pinch, in the middle, for each run of stations that are `pinched`.
std::vector<Pinch> gatherPinches(const CentreLine& line, const std::vector<bool>& pinched);

/// Whether the swept mesh has no width in the flat view of a plane.
bool isEdgeOn(const Stroke& stroke, Plane plane);

}  // namespace ropewalk
