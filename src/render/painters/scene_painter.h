#pragma once

#include "render/painters/polygon_painter.h"
#include "render/painters/rope_painter.h"

namespace ropewalk {

/// Draws a frame's objects, kind after kind. It leaves the depth and stencil tests off.
class ScenePainter {
public:
    ScenePainter(MarkPainter& marks, DrawStats& stats) : marks_(marks), stats_(stats) {}

    void prepare(const Frame& frame);
    /// Pictures lie under everything, the grid too.
    void drawPictures(const Frame& frame);
    void draw(const Frame& frame);
    bool awaitsImages() const { return surfaces_.awaitsImages(); }

private:
    MarkPainter& marks_;
    DrawStats& stats_;
    SurfacePainter surfaces_;
    PolygonPainter polygons_{surfaces_, marks_, stats_};
    RopePainter ropes_{surfaces_, marks_, stats_};
    Overlay probes_;
};

}  // namespace ropewalk
