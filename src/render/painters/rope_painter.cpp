#include "render/painters/rope_painter.h"

#include "assets/builtin_textures.h"
#include "render/gl/gl_state.h"

namespace ropewalk {
namespace {

constexpr float centreLineWidth = 1.25F;
constexpr float pathWidth = 2;

bool isDark(Color color) {
    return color.alpha > 127 && glm::dot(linearLight(color), Vec3(0.21, 0.72, 0.07)) < 0.07;
}

/// Halfway to a pale grey, so that it stands out from a dark grey rope as it does from a black one.
Color outlineColor(Color rope) {
    return mixed(rope, Color::rgb(0xe6f0ff), 0.5);
}

/// Empty for a rope that needs no centre line.
std::optional<Color> centreLineColor(const Frame& frame, const ObjectPtr& object) {
    if (frame.selected.contains(object->id)) return palette::selection;
    if (object->id == frame.hovered) return palette::handle.faded(0.7);
    const Stroke& stroke = frame.scene[object].sweep()->stroke;
    const bool edgeOn = frame.camera.view() == View::Side ? !stroke.isClosed()
                                                          : frame.camera.view() != View::Perspective &&
                                                                isEdgeOn(stroke, frame.camera.workPlane());
    // A dark rope must not be lost in its own outline.
    const bool thin = stroke.width / (isDark(colorOf(*object)) ? 2 : 1) <
                      frame.camera.metresPerPixel(frame.scene[object].bounds().centre());
    return edgeOn || thin ? std::optional(colorOf(*object)) : std::nullopt;
}

bool isHighlighted(const Frame& frame, const Object& object) {
    return frame.selected.contains(object.id) || object.id == frame.hovered;
}

bool isSubpixel(const Camera& camera, const SweptLine& geometry) {
    if (geometry.line.stations.size() > 256 || geometry.stroke.profile == Profile::Section) return false;
    double widest = geometry.stroke.width;
    for (const Station& station : geometry.line.stations)
        widest = std::max(widest, geometry.stroke.width * station.widthFactor);
    const Vec3 nearest =
        geometry.bounds.centre() - camera.forward() * glm::length(geometry.bounds.size()) / 2.0;
    return widest < 0.9 * camera.metresPerPixel(nearest);
}

}  // namespace

RopePainter::Buffers& RopePainter::buffersOf(const ObjectPtr& object,
                                             const std::shared_ptr<const SweptLine>& sweep) {
    Buffers& buffers = buffers_.get(object, [] { return Buffers(); });
    if (buffers.sweep.lock() != sweep) buffers = {sweep, GpuRope(*sweep)};
    return buffers;
}

/// A dark rope that is wider than this shows by its shading and its shadow.
void RopePainter::addOutline(const Camera& camera, const SweptLine& sweep, Color color) {
    constexpr double widestOutlined = 24;
    const CentreLine& line = sweep.line;
    const bool flatView = camera.view() != View::Perspective;
    for (std::size_t i = 0; i < line.segmentCount(); ++i) {
        const Station& from = line.stations[i];
        const Station& to = line.stations[line.next(i)];
        const double pixels =
            sweep.stroke.width * from.widthFactor /
            std::max(camera.metresPerPixel(from.position), camera.metresPerPixel(to.position));
        if (pixels > (sweep.stroke.profile == Profile::Tube || flatView ? widestOutlined : 2)) continue;
        outlines_.lines.push_back(
            {from.position, to.position, color, std::max(static_cast<float>(pixels), centreLineWidth) + 2});
    }
}

void RopePainter::prepare(const Frame& frame) {
    items_.clear();
    for (Overlay* lines : {&thinRopes_, &highlightedThinRopes_, &outlines_}) lines->lines.clear();
    buffers_.prune();
    for (const ObjectPtr& object : frame.objects) {
        const std::shared_ptr<const SweptLine> sweep = frame.scene[object].sharedSweep();
        if (!sweep) continue;
        // A path's props show where it goes.
        const std::shared_ptr<const PlacedProps> props = frame.scene[object].props();
        if (sweep->isPath() && props && !props->sets.empty() && !isHighlighted(frame, *object)) continue;
        if (isDark(colorOf(*object)) && !sweep->isPath())
            addOutline(frame.camera, *sweep, outlineColor(colorOf(*object)));
        if (!sweep->isPath() && !isSubpixel(frame.camera, *sweep)) {
            const GpuRope& shape = *buffersOf(object, sweep).shape;
            items_.push_back({object, sweep, &shape, frame.camera.clipFrom(shape.origin())});
            continue;
        }
        const Color color = centreLineColor(frame, object).value_or(colorOf(*object));
        const CentreLine& line = sweep->line;
        for (std::size_t i = 0; i < line.segmentCount(); ++i)
            (isHighlighted(frame, *object) ? highlightedThinRopes_ : thinRopes_)
                .lines.push_back({line.stations[i].position, line.stations[line.next(i)].position, color,
                                  sweep->isPath() && !props ? pathWidth : centreLineWidth});
    }
}

const CachedImage* RopePainter::textureOf(const Frame& frame, const Item& item) {
    const std::string source(frame.options.uvChecker ? checkerTexture : traitsOf(item.object->shape).image);
    return source.empty() ? nullptr : surfaces_.imageFor(frame, source);
}

std::pair<const Program&, bool> RopePainter::useSurface(const Frame& frame, const Item& item, Color tint) {
    const CachedImage* image = textureOf(frame, item);
    const Program& program = surfaces_.use(frame.camera, item.shape->origin(), tint, image);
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

void RopePainter::drawCasters(const Frame& frame) {
    for (const Item& item : items_) {
        surfaces_.useCaster(item.shape->origin(), textureOf(frame, item));
        item.shape->triangles().submit(stats_);
        // A tube that is thinner than a texel would fall between them.
        if (item.sweep->stroke.profile == Profile::Tube &&
            item.sweep->stroke.width < 3 * frame.camera.metresPerPixel(frame.camera.target()))
            item.shape->centreLine().submit(stats_);
    }
    std::vector<glm::vec3> ends;
    for (const Overlay* thin : {&thinRopes_, &highlightedThinRopes_}) {
        for (const Overlay::Line& line : thin->lines)
            ends.insert(ends.end(), {line.from - frame.camera.target(), line.to - frame.camera.target()});
    }
    thinCasters_.setVertices(ends, {Attribute::Position});
    surfaces_.useCaster(frame.camera.target());
    thinCasters_.inOrder(GL_LINES).submit(stats_);
}

void RopePainter::drawAllLines(const Frame& frame) {
    marks_.draw(thinRopes_, frame.camera);
    for (const Item& item : items_) {
        const Color color = colorOf(*item.object);
        marks_.useLines(liftedForLines(item.clipFromLocal, frame.camera),
                        isDark(color) ? palette::guide : color, centreLineWidth);
        item.shape->centreLine().submit(stats_);
    }
}

/// Depth first and colour second, so that a translucent rope shows only its nearest surface.
void RopePainter::drawMeshes(const Frame& frame) {
    marks_.draw(outlines_, frame.camera);
    glEnable(GL_CULL_FACE);
    for (const Item& item : items_) {
        const Color color = frame.options.uvChecker ? palette::handle : colorOf(*item.object);
        const auto [program, opaque] = useSurface(frame, item, color);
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
    Buffers& buffers = buffersOf(item.object, item.sweep);
    if (frame.options.wireframe) {
        if (!buffers.wireframe) buffers.wireframe = uploadWireframe(mesh, origin);
        marks_.useLines(liftedForLines(item.clipFromLocal, frame.camera), Color::rgb(0x10131a).faded(0.7));
        buffers.wireframe->inOrder(GL_LINES).submit(stats_);
    }
    if (frame.options.normals) {
        if (!buffers.normals) buffers.normals = uploadNormals(mesh, origin, 0.6 * item.sweep->stroke.width);
        marks_.useLines(item.clipFromLocal, Color::rgb(0x6fc3ff));
        buffers.normals->inOrder(GL_LINES).submit(stats_);
    }
}

void RopePainter::drawCentreLines(const Frame& frame, bool highlighted) {
    marks_.draw(highlighted ? highlightedThinRopes_ : thinRopes_, frame.camera);
    for (const Item& item : items_) {
        const std::optional<Color> color = centreLineColor(frame, item.object);
        if (!color || isHighlighted(frame, *item.object) != highlighted) continue;
        marks_.useLines(liftedForLines(item.clipFromLocal, frame.camera), *color, centreLineWidth);
        item.shape->centreLine().submit(stats_);
    }
}

}  // namespace ropewalk
