#pragma once

#include <vector>

#include "evaluate/object_cache.h"
#include "render/gl/gpu_meshes.h"
#include "render/painters/mark_painter.h"
#include "render/painters/polygon_batch.h"
#include "render/painters/surface_painter.h"

namespace ropewalk {

/// Draws a frame's polygons. Flat ones are filled through the stencil buffer, so that editing them needs no
/// triangulation.
class PolygonPainter {
public:
    PolygonPainter(SurfacePainter& surfaces, const Lighting& lighting, MarkPainter& marks, DrawStats& stats)
        : surfaces_(surfaces), lighting_(lighting), marks_(marks), stats_(stats) {}

    void prepare(const Frame& frame);
    /// Draws the flat polygons and the volumes, which are translucent and write no depth. Later ones cover
    /// earlier ones.
    void drawFlat(const Frame& frame);
    /// Draws the solids that stand on the ground. The depth test must be on.
    void drawPrisms(const Frame& frame);
    void drawFlatOutlines(const Frame& frame);
    void drawCasters();

private:
    /// What the pool has of a prism or a volume, in this colour.
    struct Uploads {
        Color color;
        MeshPool::Slot walls;
        /// The bottom, and the top.
        std::array<MeshPool::Slot, 2> lids;
        /// A prism's outline as triangles. If it is empty, the lids are covers for the stencil buffer.
        std::optional<Fill> fill;
    };

    /// What one frame draws from the pool.
    struct Lists {
        MeshPool::List prisms;
        std::vector<MeshPool::List> stencilledLids;
        MeshPool::List volumes;
    };

    Uploads& uploadsOf(const ObjectPtr& object, const Area& area, Color color);
    void addVolume(const ObjectPtr& object, const Area& area, PolygonBatch::Style style, std::size_t layer);
    void addPrism(const Frame& frame, const ObjectPtr& object, const Area& area, PolygonBatch::Style style);
    void drawPrismFaces();

    SurfacePainter& surfaces_;
    const Lighting& lighting_;
    MarkPainter& marks_;
    DrawStats& stats_;
    Program fill_{"fill.vert", "light.frag", "fill.frag"};
    PolygonBatch flat_;
    /// The edges of each prism's bottom and top.
    PolygonBatch edges_;
    /// The upright edges of the volumes.
    Overlay posts_;
    MeshPool pool_;
    ObjectCache<Uploads> uploads_;
    Lists lists_;
};

}  // namespace ropewalk
