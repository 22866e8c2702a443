#pragma once

#include <map>
#include <vector>

#include "render/gl/gpu_meshes.h"
#include "render/painters/mark_painter.h"
#include "render/painters/overlap_layers.h"
#include "render/painters/surface_painter.h"

namespace ropewalk {

/// Draws a frame's ropes in batches, from a pool that keeps each one's mesh until it changes.
class RopePainter {
public:
    RopePainter(SurfacePainter& surfaces, MarkPainter& marks, DrawStats& stats)
        : surfaces_(surfaces), marks_(marks), stats_(stats) {}

    /// `drawAllLines` needs `besideModel` to be set.
    void prepare(const Frame& frame, bool besideModel);
    void drawCasters(const Frame& frame);
    /// Draws every centre line, for the pass that shows what is behind a model.
    void drawAllLines(const Frame& frame);
    /// The depth test must be on. Of two ropes in one plane, the later covers the earlier.
    void drawMeshes(const Frame& frame);
    /// For the ropes that are selected or pointed at, or else for those that are too thin to be seen.
    void drawCentreLines(const Frame& frame, bool highlighted);

private:
    /// What the pool has of one rope, and what that was made from. A draped rope's mesh can change while the
    /// object stays the same.
    struct Uploads {
        std::weak_ptr<const SweptLine> sweep;
        Color color;
        std::optional<double> dimmedFrom;
        MeshPool::Slot surface;
        MeshPool::Slot centreLine;
        MeshPool::Slot wireframe;
        MeshPool::Slot normals;
    };

    /// The ropes of a batch have one texture, and are all opaque or else do not overlap on screen.
    struct BatchKey {
        std::size_t layer;
        bool translucent;
        /// An index into `textures_`.
        std::size_t texture;

        auto operator<=>(const BatchKey&) const = default;
    };

    /// What one frame draws from the pool.
    struct Lists {
        std::map<BatchKey, MeshPool::List> batches;
        MeshPool::List wireframes;
        MeshPool::List normals;
        // The rest are centre lines.
        MeshPool::List selected;
        MeshPool::List hovered;
        /// Of the ropes that are too thin to be seen, or are seen edge-on.
        MeshPool::List thin;
        MeshPool::List thinCasters;
        /// Only in a frame with a model, each rope is in one of these.
        MeshPool::List dark;
        MeshPool::List light;
    };

    Uploads& uploadsOf(const Frame& frame, const ObjectPtr& object);
    void addSurface(const Frame& frame, const ObjectPtr& object, Uploads& uploads, OverlapLayers& layers);
    void addLines(const Frame& frame, const ObjectPtr& object, Uploads& uploads, bool besideModel);
    void addOutline(const Camera& camera, const SweptLine& sweep, Color color);
    void paintEvenly(const MeshPool::List& triangles);
    /// Without a colour they have their own.
    void drawLines(const Frame& frame, const MeshPool::List& lines, std::optional<Color> color, float width);

    SurfacePainter& surfaces_;
    MarkPainter& marks_;
    DrawStats& stats_;
    MeshPool pool_;
    ObjectCache<Uploads> uploads_;
    Lists lists_;
    /// Those of this frame. Null stands for none.
    std::vector<const CachedImage*> textures_;
    /// The paths, and the short ropes that are thinner than a pixel, as lines.
    Overlay thinRopes_;
    Overlay highlightedThinRopes_;
    /// Light lines behind the dark ropes, a little wider than those.
    Overlay outlines_;
    GpuBuffer thinCasters_;
};

}  // namespace ropewalk
