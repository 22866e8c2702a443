#pragma once

#include <utility>
#include <vector>

#include "render/gl/gl_objects.h"

namespace ropewalk {

/// A frame's polygons in one buffer, measured from the camera's target, and without the vertices that the
/// frame cannot show. Each layer is drawn in one call, so the polygons of a layer must not overlap on screen.
class PolygonBatch {
public:
    struct Style {
        Color fill;
        Color line;
        float width;
        bool hatched = false;
    };

    void begin(const Frame& frame);
    /// `offset` is used instead of the area's own.
    void add(const Area& area, double offset, const Style& style, std::size_t layer);
    void upload();

    std::size_t layerCount() const { return starts_.size() - 1; }
    /// Triangles for the stencil buffer. They cover each point of the fill an odd number of times.
    DrawCall cover(std::size_t layer) const;
    DrawCall outlines() const { return buffer_.indexed(GL_LINES, 0, 2 * corners_.size()); }

private:
    struct Corner {
        glm::vec3 position;
        glm::vec4 line;
        glm::vec2 style;
        glm::vec4 fill;
    };
    struct Loop {
        GLuint first;
        GLuint count;
        std::size_t layer;
    };

    void addThinned(const Ring& ring, Plane plane, double offset, Corner corner);

    Vec3 origin_{0};
    glm::dmat4 clipFromLocal_{1};
    /// Half the frame's size, in the screen's pixels.
    Vec2 reach_{1};
    std::vector<Corner> corners_;
    std::vector<Loop> loops_;
    std::vector<GLuint> indices_;
    /// Where each layer's triangles start among the indices, and where the last ones end. The lines come
    /// first.
    std::vector<std::size_t> starts_{0};
    GpuBuffer buffer_;
};

}  // namespace ropewalk
