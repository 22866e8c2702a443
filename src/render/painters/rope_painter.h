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
    void drawCasters(const Frame& frame);
    /// Draws every centre line, for the pass that shows what is behind a model.
    void drawAllLines(const Frame& frame);
    /// The depth test must be on. Of two ropes in one plane, the later covers the earlier.
    void drawMeshes(const Frame& frame);
    /// For the ropes that are selected or pointed at, or else for those that are too thin to be seen.
    void drawCentreLines(const Frame& frame, bool highlighted);

private:
    struct Item {
        ObjectPtr object;
        std::shared_ptr<const SweptLine> sweep;
        const GpuRope* shape;
        glm::dmat4 clipFromLocal;
    };

    /// What has been uploaded for one rope. A draped rope's mesh can change while the object stays the same.
    struct Buffers {
        std::weak_ptr<const SweptLine> sweep;
        std::optional<GpuRope> shape;
        std::optional<GpuBuffer> wireframe;
        std::optional<GpuBuffer> normals;
    };

    Buffers& buffersOf(const ObjectPtr& object, const std::shared_ptr<const SweptLine>& sweep);
    void addOutline(const Camera& camera, const SweptLine& sweep, Color color);
    const CachedImage* textureOf(const Frame& frame, const Item& item);
    /// Returns the program, and whether the rope is opaque.
    std::pair<const Program&, bool> useSurface(const Frame& frame, const Item& item, Color tint);
    void paintEvenly(const DrawCall& triangles);
    void drawMeshOverlays(const Frame& frame, const Item& item);

    SurfacePainter& surfaces_;
    MarkPainter& marks_;
    DrawStats& stats_;
    std::vector<Item> items_;
    /// The short ropes that are thinner than a pixel, as lines for one draw call.
    Overlay thinRopes_;
    Overlay highlightedThinRopes_;
    /// Light lines behind the dark ropes, a little wider than those.
    Overlay outlines_;
    GpuBuffer thinCasters_;
    ObjectCache<Buffers> buffers_;
};

}  // namespace ropewalk
