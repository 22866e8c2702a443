#pragma once

#include <memory>
#include <string>

#include "assets/models/model_asset.h"
#include "base/object_ref.h"
#include "evaluate/throws/trajectory.h"
#include "geometry/containment/containment.h"
#include "geometry/curves/centre_line.h"
#include "geometry/oriented_box.h"
#include "geometry/props/prop_layout.h"
#include "geometry/sweep/stroke.h"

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
    double prismHeight = 0;
    /// How far a trigger that is made of it reaches from `offset`, along the normal.
    double thickness = 0;
    /// Set for a volume, which contains only what is from `offset` up to this height.
    std::optional<double> ceiling;
    /// One is set if the rings stand for such a shape, which an engine may have a collider of its own for.
    std::optional<OrientedBox> rectangle;
    std::optional<OrientedBox> ellipse;

    /// Whether the rings stand for Bézier curves.
    bool curved = false;

    bool isPrism() const { return prismHeight > 0; }
    bool isCircle() const { return ellipse && ellipse->size.x == ellipse->size.y; }
    std::optional<OrientedBox> boxOrCircle() const { return isCircle() ? ellipse : rectangle; }
    /// How tall it is drawn and meshed: 0 unless it is a prism or a volume.
    double rise() const { return ceiling ? thickness : prismHeight; }
    /// Where a point at this height is, given where it is in the outline.
    Containment atHeight(double y, Containment flat) const {
        return ceiling && !(y >= offset && y <= *ceiling) ? Containment::Outside : flat;
    }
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
    bool solid = false;
    /// False if a limit left a draped rope too coarse to follow the surfaces.
    bool followsSurfaces = true;
    /// Whether an export should keep its curve, and not only its stations: it is a Bézier path, or has no
    /// mesh.
    bool keepsCurve = false;

    bool isPath() const { return stroke.profile == Profile::None; }
};

struct TileMap;

/// An image or a map that is shown in the world, under everything else.
struct PlacedPicture {
    /// The path or built-in name of the image to show, unless there is a map.
    std::string source;
    std::shared_ptr<const TileMap> map;
    Plane plane;
    /// Where pixel (0, 0) is. A map may reach to the left of that and above it.
    Vec3 origin;
    double pixelsPerMetre;
    Bounds bounds;
    double opacity;

    /// Between the world and its pixels, which have y down.
    Vec3 positionOf(Vec2 pixel) const {
        return origin + fromPlane(plane, flipForScreen(plane, pixel / pixelsPerMetre), 0);
    }
    Vec2 pixelAt(Vec3 position) const {
        return flipForScreen(plane, toPlane(plane, position - origin)) * pixelsPerMetre;
    }
};

/// A model file's content, and where it is shown.
struct PlacedModel {
    /// Null if the file cannot be read, or has not been yet.
    std::shared_ptr<const ModelAsset> asset;
    Affine placement;
    double opacity;
};

/// The triangles of a model or a solid rope, in the world.
struct Surface {
    TriangleSoup soup;
    /// If not, only clicks meet it.
    bool solid;
};

/// One span of an arc, as a thrown ball follows it.
struct Flight {
    std::size_t span;
    ArcCurve curve;
    Ball ball;
    /// The first contact up to the span's end. One that is on that end has exactly its time and position.
    std::optional<Impact> hit;
    /// With the bounces.
    Trajectory trajectory;

    /// Whether something stops it short of its end point.
    bool blocked() const { return hit && hit->time < curve.duration; }
    /// The solid of that contact, or 0.
    ObjectId solidHit() const { return hit ? hit->solid : 0; }
};

/// Something about an object that its user would want to know before shipping it.
struct Problem {
    std::string sentence;
    std::optional<Vec3> position;
    /// Whether it fails `ropewalk check`; otherwise it is a warning.
    bool serious = false;
};

/// The copies of one model along a rope.
struct PropCopies {
    /// The model's path or built-in name.
    std::string source;
    std::shared_ptr<const ModelAsset> asset;
    /// The copies take these in turn. With none they have the model's own.
    std::vector<Color> colors;
    /// In order along the rope, and at least one. Each turns, and scales evenly.
    std::vector<Affine> placements;
    /// A copy's length along the rope, in spacings. Above 1 they overlap.
    double density = 0;
    PropLayout layout;

    std::size_t colorCount() const { return std::clamp<std::size_t>(colors.size(), 1, placements.size()); }
    Color colorOf(const ModelMesh& mesh, std::size_t copy) const {
        return colors.empty() || mesh.keepsColor ? mesh.color : colors[copy % colors.size()];
    }
};

struct PlacedProps {
    /// Without those that are left out, which `problems` explains.
    std::vector<PropCopies> sets;
    /// The copies that the rope asks for.
    std::size_t count = 0;
    std::size_t triangles = 0;
    Bounds bounds;
    std::vector<Problem> problems;
};

/// "(1.5, 0, -2)", to the millimetre.
std::string describePosition(Vec3 position);

}  // namespace ropewalk
