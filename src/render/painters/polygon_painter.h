#pragma once

#include <vector>

#include "evaluate/object_cache.h"
#include "render/painters/mark_painter.h"
#include "render/painters/polygon_batch.h"
#include "render/painters/surface_painter.h"

namespace ropewalk {

/// Draws a frame's polygons. Filling through the stencil buffer means that edits need no triangulation.
class PolygonPainter {
public:
    PolygonPainter(SurfacePainter& surfaces, MarkPainter& marks, DrawStats& stats)
        : surfaces_(surfaces), marks_(marks), stats_(stats) {}

    void prepare(const Frame& frame);
    /// Draws the flat polygons, which are translucent and write no depth. Later ones cover earlier ones.
    void drawFlat(const Frame& frame);
    /// Draws the solids that stand on the ground. The depth test must be on.
    void drawPrisms(const Frame& frame);

private:
    struct Prism {
        DrawCall walls;
        Vec3 origin;
        Color color;
        bool seenFromAbove;
    };

    void addPrism(const Frame& frame, const ObjectPtr& object, const Area& area, PolygonBatch::Style style);
    void fill(const DrawCall& cover, bool writesDepth);

    SurfacePainter& surfaces_;
    MarkPainter& marks_;
    DrawStats& stats_;
    Program fill_{"fill.vert", "fill.frag"};
    PolygonBatch flat_;
    /// Each prism's bottom and top, a layer each.
    PolygonBatch faces_;
    std::vector<Prism> prisms_;
    ObjectCache<GpuBuffer> walls_;
};

}  // namespace ropewalk
