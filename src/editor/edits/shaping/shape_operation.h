#pragma once

#include <memory>
#include <string>
#include <vector>

#include "assets/image_cache.h"
#include "assets/models/model_cache.h"
#include "base/tasks/progress.h"
#include "editor/document/selection.h"
#include "shaping/tracing.h"

// The Shape menu's operations, as a function of plain values so that they can run on any thread.
namespace ropewalk {

/// The first three are in the order of `Combination`.
enum class ShapeOperation {
    Union,
    Subtract,
    Intersect,
    Grow,
    Simplify,
    Separate,
    Outline,
    Trace,
    Round,
    TileColliders
};

inline bool joinsSeveral(ShapeOperation kind) {
    return kind == ShapeOperation::Union || kind == ShapeOperation::Subtract ||
           kind == ShapeOperation::Intersect;
}

struct ShapeOptions {
    /// Metres to grow by, a radius, or a tolerance: in metres to simplify, and in the picture's pixels to
    /// trace.
    double amount = 0;
    Join corners = Join::Miter;
    /// Whether the last polygon survives a combination, instead of the first.
    bool keepLast = false;
    TraceOptions trace;
    /// What a click on the picture does.
    enum class Pick { Nothing, Color, Region } pick = Pick::Nothing;
    /// An index into the map's layers.
    std::size_t layer = 0;
    TileOutline outline = TileOutline::Whole;
};

/// The slow part of tracing, which a change of the tolerance does not repeat.
struct TracedPicture {
    TraceOptions options;
    std::vector<TracedFrame> frames;
};

struct ShapeRequest {
    ShapeOperation kind;
    ShapeOptions options;
    ScenePtr scene;
    /// The objects to work on, which must suit the operation.
    std::vector<ObjectPtr> sources;

    /// The diagonal of the sources' bounding box, in metres.
    double extent = 0;
    /// The plane in which to outline a rope that has none of its own.
    Plane workPlane = Plane::XZ;
    /// The group that new polygons go into, or 0.
    ObjectId group = 0;
    /// It says which corners to round.
    Selection selection;
    ImageCache images;
    ModelCache models;
    /// Reused from an earlier result. May be null.
    std::shared_ptr<const TracedPicture> traced;
};

struct ShapeResult {
    /// The whole scene after the operation. Null if it has no result.
    ScenePtr scene;
    /// The polygons that it has changed or added.
    Selection polygons;
    /// Describes the polygons, or says why there are none.
    std::string summary;
    std::shared_ptr<const TracedPicture> traced;
    /// If it replaces a tile collider that the user had edited: that outline, in the map's pixels.
    Rings replacedEdits;
};

struct ArtLayer;
/// The polygon that was made of a layer of this map, or null.
ObjectPtr colliderOf(const Scene& scene, const Object& map, const ArtLayer& layer);

ShapeResult runShapeOperation(ShapeRequest request, const Progress& progress);

}  // namespace ropewalk
