#include "render/renderer.h"

#include "base/error.h"
#include "render/gl/render_target.h"
#include "render/painters/grid.h"
#include "render/painters/scene_painter.h"

namespace ropewalk {
namespace {

void clearTo(Color color) {
    const glm::vec4 floats = toFloats(color);
    glDisable(GL_SCISSOR_TEST);
    glDepthMask(GL_TRUE);
    glClearColor(floats.x, floats.y, floats.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

}  // namespace

void loadOpenGl(void (*(*lookup)(const char*))()) {
    // Load only once: all contexts share the functions, and the window's thread may be calling them.
    if (GLAD_GL_VERSION_3_3 != 0) return;
    if (gladLoadGL(lookup) < GLAD_MAKE_VERSION(3, 3))
        throw Error("the graphics driver does not offer OpenGL 3.3");
}

struct Renderer::Parts {
    RenderTarget target;
    Program grid{"screen.vert", "light.frag", "grid.frag"};
    GlObject<GlKind::VertexArray> noVertices;
    DrawStats stats;
    MarkPainter marks{stats};
    ScenePainter scene{marks, stats};
};

Renderer::Renderer() : parts_(std::make_unique<Parts>()) {}

Renderer::~Renderer() = default;

void Renderer::prepare(const Frame& frame) {
    parts_->stats = {};
    parts_->scene.prepare(frame);
}

void Renderer::drawRows(const Frame& frame, int top, int count) {
    const glm::ivec2 size = pixelSize(frame);
    parts_->scene.drawShadowMap(frame);
    parts_->target.begin(size.x, count);
    glViewport(0, top + count - size.y, size.x, size.y);
    clearTo(palette::background);
    glDisable(GL_DEPTH_TEST);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    const Lighting& lighting = parts_->scene.lighting();
    const auto drawGridPass = [&](bool overArtwork) {
        glBindVertexArray(parts_->noVertices.name());
        drawGrid(parts_->grid, frame, lighting, overArtwork);
        ++parts_->stats.drawCalls;
        ++parts_->stats.triangles;
    };
    // The ground is opaque, so it goes under the pictures. The grid goes over them.
    const bool pictures = showsPicture(frame);
    // The first pass brings its own background, since blending each sample is slow in software.
    glDisable(GL_BLEND);
    if (lighting.showsGround() || (frame.options.grid && !pictures)) drawGridPass(false);
    glEnable(GL_BLEND);
    parts_->scene.drawPictures(frame);
    if (frame.options.grid && pictures) drawGridPass(true);
    parts_->marks.begin(frame.camera, frame.density);
    parts_->scene.draw(frame);
    parts_->marks.draw(frame.overlay, frame.camera);
}

void Renderer::show(glm::ivec2 corner) const {
    parts_->target.show(corner);
}

Image Renderer::pixels() const {
    return parts_->target.read();
}

DrawStats Renderer::stats() const {
    return parts_->stats;
}

bool Renderer::awaitsImages() const {
    return parts_->scene.awaitsImages();
}

void Renderer::finish() {
    glFinish();
}

}  // namespace ropewalk
