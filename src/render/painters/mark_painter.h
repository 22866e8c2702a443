#pragma once

#include "render/gl/gl_objects.h"
#include "view/camera.h"
#include "view/overlay.h"

namespace ropewalk {

/// Draws anti-aliased lines and markers whose size is in pixels.
class MarkPainter {
public:
    explicit MarkPainter(DrawStats& stats) : stats_(stats) {}

    /// `density` is device pixels per camera pixel.
    void begin(const Camera& camera, double density);

    /// Prepares for `GL_LINES`. The colour and width apply if the buffer has none.
    void useLines(const glm::dmat4& clipFromLocal, Color color = {}, float width = 1) const;
    /// While this is set, lines are drawn only where something hides them, faint and dashed.
    void drawHidden(bool hidden);
    /// Skips the labels.
    void draw(const Overlay& overlay, const Camera& camera);

private:
    DrawStats& stats_;
    Program lines_{"mark.vert", "line.geom", "line.frag"};
    Program markers_{"mark.vert", "marker.geom", "marker.frag"};
    GpuBuffer buffer_;
};

}  // namespace ropewalk
