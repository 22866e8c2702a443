#pragma once

#include <vector>

#include "evaluate/object_cache.h"
#include "render/gl/gpu_meshes.h"
#include "render/painters/mark_painter.h"
#include "render/painters/polygon_batch.h"
#include "render/painters/surface_painter.h"

namespace ropewalk {

/// Draws a frame's polygons. Filling through the stencil buffer means that edits need no triangulation.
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
    /// The parts of a prism or a volume that last until it changes.
    struct GpuBox {
        GpuBox(const Area& area, Vec3 centre)
            : origin(centre), walls(uploadWalls(area, centre)), lid(uploadLid(area, centre, lidBuffer)) {}

        Vec3 origin;
        GpuBuffer walls;
        GpuBuffer lidBuffer;
        DrawCall lid;
    };
    struct Box {
        const GpuBox* shape;
        Color color;
        bool seenFromAbove;
    };

    const GpuBox& boxOf(const Frame& frame, const ObjectPtr& object, const Area& area);
    void addVolume(const Frame& frame, const ObjectPtr& object, const Area& area, PolygonBatch::Style style,
                   std::size_t layer);
    void addPrism(const Frame& frame, const ObjectPtr& object, const Area& area, PolygonBatch::Style style);
    void fill(const DrawCall& cover, bool writesDepth);

    SurfacePainter& surfaces_;
    const Lighting& lighting_;
    MarkPainter& marks_;
    DrawStats& stats_;
    Program fill_{"fill.vert", "light.frag", "fill.frag"};
    PolygonBatch flat_;
    /// Each prism's bottom and top, a layer each.
    PolygonBatch faces_;
    std::vector<Box> prisms_;
    std::vector<Box> volumes_;
    /// The upright edges of the volumes.
    Overlay posts_;
    ObjectCache<GpuBox> boxes_;
};

}  // namespace ropewalk
