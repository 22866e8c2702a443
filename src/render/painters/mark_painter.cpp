#include "render/painters/mark_painter.h"

#include "render/gl/gl_state.h"

namespace ropewalk {
namespace {

struct MarkVertex {
    glm::vec3 position;
    glm::vec4 color;
    glm::vec2 style;
};

}  // namespace

void MarkPainter::begin(const Camera& camera, double density) {
    for (const Program* program : {&lines_, &markers_})
        program->use().set("viewport", camera.size()).set("density", density);
}

void MarkPainter::useLines(const glm::dmat4& clipFromLocal, Color color, float width) const {
    lines_.use().set("clipFromLocal", clipFromLocal);
    setVertexColor(color);
    glVertexAttrib2f(static_cast<GLuint>(Attribute::Style), width, 0);
}

void MarkPainter::drawHidden(bool hidden) {
    glDepthFunc(hidden ? GL_GREATER : GL_LEQUAL);
    lines_.use().set("hidden", hidden ? 1.0 : 0.0);
}

void MarkPainter::draw(const Overlay& overlay, const Camera& camera) {
    const Vec3 origin = camera.target();
    std::vector<MarkVertex> vertices;
    const auto flush = [&](const Program& program, GLenum mode) {
        if (vertices.empty()) return;
        program.use().set("clipFromLocal", liftedForLines(camera.clipFrom(origin), camera));
        buffer_.setVertices(vertices, {Attribute::Position, Attribute::Color, Attribute::Style});
        buffer_.inOrder(mode).submit(stats_);
        vertices.clear();
    };
    for (const Overlay::Line& line : overlay.lines) {
        for (Vec3 end : {line.from, line.to})
            vertices.push_back({end - origin, toFloats(line.color), {line.width, line.dashed}});
    }
    flush(lines_, GL_LINES);
    for (const Overlay::Marker& marker : overlay.markers) {
        vertices.push_back({marker.position - origin,
                            toFloats(marker.color),
                            {marker.radius, static_cast<float>(marker.shape) + marker.angle / 16}});
    }
    flush(markers_, GL_POINTS);
}

}  // namespace ropewalk
