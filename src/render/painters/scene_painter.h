#pragma once

#include "render/painters/model_painter.h"
#include "render/painters/picture_painter.h"
#include "render/painters/polygon_painter.h"
#include "render/painters/rope_painter.h"

namespace ropewalk {

/// Draws a frame's objects, kind after kind. It leaves the depth and stencil tests off.
class ScenePainter {
public:
    ScenePainter(MarkPainter& marks, DrawStats& stats) : marks_(marks), stats_(stats) {}

    void prepare(const Frame& frame);
    const Lighting& lighting() const { return lighting_; }
    /// It binds a framebuffer of its own.
    void drawShadowMap(const Frame& frame);
    /// Pictures lie under every other object.
    void drawPictures(const Frame& frame) { pictures_.draw(frame); }
    void draw(const Frame& frame);
    bool awaitsImages() const { return surfaces_.awaitsImages() || pictures_.awaitsPages(); }

private:
    MarkPainter& marks_;
    DrawStats& stats_;
    Lighting lighting_;
    SurfacePainter surfaces_{lighting_};
    PicturePainter pictures_{surfaces_, stats_};
    ModelPainter models_{surfaces_, lighting_, stats_};
    PolygonPainter polygons_{surfaces_, lighting_, marks_, stats_};
    RopePainter ropes_{surfaces_, marks_, stats_};
    Overlay probes_;
};

}  // namespace ropewalk
