#pragma once

#include <utility>
#include <vector>

#include "render/gl/gpu_meshes.h"
#include "render/painters/mark_painter.h"
#include "render/painters/surface_painter.h"

namespace ropewalk {

/// Draws a frame's ropes, each from a buffer that lasts until the rope changes.
class RopePainter {
public:
    RopePainter(SurfacePainter& surfaces, MarkPainter& marks, DrawStats& stats)
        : surfaces_(surfaces), marks_(marks), stats_(stats) {}

    void prepare(const Frame& frame);
    /// A shadow straight down shows where on the ground something in the air is.
    void drawShadows(const Frame& frame);
    /// The depth test must be on. Of two ropes in one plane, the later covers the earlier.
    void drawMeshes(const Frame& frame);
    /// For the ropes that are selected, or too thin to be seen.
    void drawCentreLines(const Frame& frame);

private:
    struct Item {
        ObjectPtr object;
        const SweptLine* sweep;
        const GpuRope* shape;
        glm::dmat4 clipFromLocal;
    };

    /// Returns the program, and whether the rope is opaque.
    std::pair<const Program&, bool> useSurface(const Frame& frame, const Item& item,
                                               const glm::dmat4& clipFromLocal, Color tint);
    void paintEvenly(const DrawCall& triangles);
    void drawMeshOverlays(const Frame& frame, const Item& item);

    SurfacePainter& surfaces_;
    MarkPainter& marks_;
    DrawStats& stats_;
    std::vector<Item> items_;
    /// The short ropes that are thinner than a pixel, as lines for one draw call.
    Overlay thinRopes_;
    ObjectCache<GpuRope> shapes_;
    ObjectCache<GpuBuffer> wireframes_;
    ObjectCache<GpuBuffer> normals_;
};

}  // namespace ropewalk
