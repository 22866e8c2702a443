#include "render/painters/rope_painter.h"

#include "assets/builtin_textures.h"
#include "render/gl/gl_state.h"

namespace ropewalk {
namespace {

constexpr float centreLineWidth = 1.25F;

/// Empty for a rope that needs no centre line.
std::optional<Color> centreLineColor(const Frame& frame, const ObjectPtr& object) {
    if (frame.selected.contains(object->id)) return palette::selection;
    if (object->id == frame.hovered) return palette::handle.faded(0.7);
    const Stroke& stroke = frame.scene[object].sweep()->stroke;
    const bool edgeOn =
        frame.camera.view() != View::Perspective && isEdgeOn(stroke, frame.camera.workPlane());
    const bool thin = stroke.width < frame.camera.metresPerPixel(frame.scene[object].bounds().centre());
    return edgeOn || thin ? std::optional(colorOf(*object)) : std::nullopt;
}

bool isSubpixel(const Camera& camera, const SweptLine& geometry) {
    if (geometry.line.stations.size() > 256) return false;
    double widest = geometry.stroke.width;
    for (const Station& station : geometry.line.stations)
        widest = std::max(widest, geometry.stroke.width * station.widthFactor);
    const Vec3 nearest =
        geometry.bounds.centre() - camera.forward() * glm::length(geometry.bounds.size()) / 2.0;
    return widest < 0.9 * camera.metresPerPixel(nearest);
}

}  // namespace

void RopePainter::prepare(const Frame& frame) {
    items_.clear();
    thinRopes_.lines.clear();
    shapes_.prune();
    wireframes_.prune();
    normals_.prune();
    for (const ObjectPtr& object : frame.objects) {
        const SweptLine* sweep = frame.scene[object].sweep();
        if (sweep == nullptr) continue;
        if (!isSubpixel(frame.camera, *sweep)) {
            const GpuRope& shape = shapes_.get(object, [&] { return GpuRope(*sweep); });
            items_.push_back({object, sweep, &shape, frame.camera.clipFrom(shape.origin())});
            continue;
        }
        const Color color = centreLineColor(frame, object).value_or(colorOf(*object));
        const CentreLine& line = sweep->line;
        for (std::size_t i = 0; i < line.segmentCount(); ++i)
            thinRopes_.lines.push_back(
                {line.stations[i].position, line.stations[line.next(i)].position, color, centreLineWidth});
    }
}

std::pair<const Program&, bool> RopePainter::useSurface(const Frame& frame, const Item& item,
                                                        const glm::dmat4& clipFromLocal, Color tint) {
    const std::string source(frame.options.uvChecker ? checkerTexture : traitsOf(item.object->shape).image);
    const CachedImage* image = source.empty() ? nullptr : surfaces_.imageFor(frame, source);
    const Program& program = surfaces_.use(frame.camera, clipFromLocal, tint, image);
    const auto dimmed = frame.dimmedFrom.find(item.object->id);
    const bool dims = dimmed != frame.dimmedFrom.end() && item.sweep->stroke.uvScale.y != 0;
    if (dims) program.set("dimming", Vec2(1 / item.sweep->stroke.uvScale.y, dimmed->second));
    return {program, tint.alpha == 255 && !dims && (image == nullptr || image->opaque)};
}

/// Each pixel is painted once, however many triangles cover it.
void RopePainter::paintEvenly(const DrawCall& triangles) {
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, 0, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    triangles.submit(stats_);
    writeColor(false);
    glStencilFunc(GL_ALWAYS, 0, 0xFF);
    glStencilOp(GL_ZERO, GL_ZERO, GL_ZERO);
    triangles.submit(stats_);
    writeColor(true);
    glDisable(GL_STENCIL_TEST);
}

void RopePainter::drawShadows(const Frame& frame) {
    if (frame.camera.view() != View::Perspective || frame.camera.eye().y <= 0) return;
    for (const Item& item : items_) {
        if (frame.scene[item.object].bounds().max.y <= 0) continue;
        const Vec3 origin = item.shape->origin();
        glm::dmat4 flattened = frame.camera.clipFrom({origin.x, 0, origin.z});
        flattened[1] = glm::dvec4(0);
        useSurface(frame, item, flattened, Color().faded(0.3)).first.set("leastAlpha", 0.5);
        paintEvenly(item.shape->triangles());
    }
}

/// Depth first and colour second, so that a translucent rope shows only its nearest surface.
void RopePainter::drawMeshes(const Frame& frame) {
    glEnable(GL_CULL_FACE);
    for (const Item& item : items_) {
        const Color color = frame.options.uvChecker ? palette::handle : colorOf(*item.object);
        const auto [program, opaque] = useSurface(frame, item, item.clipFromLocal, color);
        writeColor(false);
        glDepthMask(GL_TRUE);
        biasDepth(0);
        program.set("leastAlpha", 0.5);
        item.shape->triangles().submit(stats_);
        writeColor(true);
        glDepthMask(GL_FALSE);
        biasDepth(1);
        program.set("leastAlpha", 0.02);
        if (opaque) {
            item.shape->triangles().submit(stats_);
        } else {
            paintEvenly(item.shape->triangles());
        }
    }
    glDisable(GL_CULL_FACE);
    biasDepth(6);
    for (const Item& item : items_) drawMeshOverlays(frame, item);
}

void RopePainter::drawMeshOverlays(const Frame& frame, const Item& item) {
    const Mesh& mesh = item.sweep->mesh;
    const Vec3 origin = item.shape->origin();
    if (frame.options.wireframe) {
        const GpuBuffer& lines = wireframes_.get(item.object, [&] { return uploadWireframe(mesh, origin); });
        marks_.useLines(liftedForLines(item.clipFromLocal, frame.camera), Color::rgb(0x10131a).faded(0.7));
        lines.inOrder(GL_LINES).submit(stats_);
    }
    if (frame.options.normals) {
        const double length = 0.6 * item.sweep->stroke.width;
        const GpuBuffer& lines =
            normals_.get(item.object, [&] { return uploadNormals(mesh, origin, length); });
        marks_.useLines(item.clipFromLocal, Color::rgb(0x6fc3ff));
        lines.inOrder(GL_LINES).submit(stats_);
    }
}

void RopePainter::drawCentreLines(const Frame& frame) {
    marks_.draw(thinRopes_, frame.camera);
    for (const Item& item : items_) {
        const std::optional<Color> color = centreLineColor(frame, item.object);
        if (!color) continue;
        marks_.useLines(item.clipFromLocal, *color, centreLineWidth);
        item.shape->centreLine().submit(stats_);
    }
}

}  // namespace ropewalk
