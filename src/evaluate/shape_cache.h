#pragma once

#include <memory>
#include <span>
#include <vector>

#include "evaluate/object_cache.h"
#include "evaluate/spatial_index.h"
#include "geometry/containment/containment.h"
#include "geometry/containment/edge_tree.h"
#include "scene/scene.h"

namespace ropewalk {

struct RopeGeometry {
    CentreLine line;
    Mesh mesh;
    std::vector<Pinch> pinches;
    /// Of the mesh; of the centre line where there is no mesh.
    Bounds bounds;
    double length = 0;
};

RopeGeometry buildRope(const Rope& rope);

/// The geometry that follows from each object. The window and every exporter read it from here.
class ShapeCache {
public:
    /// The object must be a rope.
    const RopeGeometry& rope(const ObjectPtr& object);
    /// The object must be a polygon.
    const std::shared_ptr<const ContainmentIndex>& index(const ObjectPtr& object);
    /// The object must be a polygon.
    const EdgeTree& edges(const ObjectPtr& object);
    /// Around its vertices or control points.
    const Bounds& pointBounds(const ObjectPtr& object);
    /// Around all that is drawn of it.
    Bounds bounds(const ObjectPtr& object);
    /// Where a point lies against a polygon. Its index is built only once that would have paid.
    Containment locate(const ObjectPtr& object, Vec3 point);

    /// The objects that may pass a test of their box, which any box around it must pass too; in scene order.
    /// A rope's box reaches to its shadow on the ground, and a picture's has no end.
    template <class Test>
    std::vector<ObjectPtr> find(const Scene& scene, const Test& passes) {
        return extentsOf(scene).find(passes);
    }
    /// The polygons that may reach into a box, each taken to have no end along its normal. In scene order.
    std::vector<ObjectPtr> polygonsAcross(const Scene& scene, const Bounds& box);
    /// The scene's polygons, each taken to have no end along its normal.
    const SpatialIndex& polygons(const Scene& scene);
    /// The scene's solid polygons. Only those in the plane xy have no end.
    const SpatialIndex& solids(const Scene& scene);
    /// Points that outline the objects, for a camera to frame.
    std::vector<Vec3> silhouette(std::span<const ObjectPtr> objects);

    void prune();

private:
    const SpatialIndex& extentsOf(const Scene& scene);

    ObjectCache<RopeGeometry> ropes_;
    ObjectCache<std::shared_ptr<const ContainmentIndex>> indexes_;
    ObjectCache<EdgeTree> edges_;
    ObjectCache<Bounds> bounds_;
    ObjectCache<int> scans_;
    SpatialIndex extents_;
    SpatialIndex columns_;
    SpatialIndex solids_;
};

}  // namespace ropewalk
