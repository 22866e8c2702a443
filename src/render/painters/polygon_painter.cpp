#include "render/painters/polygon_painter.h"
#include <functional>

#include "render/gl/gl_state.h"
#include "render/gl/gpu_meshes.h"
#include "render/painters/overlap_layers.h"

namespace ropewalk {
namespace {

/// An outline with more vertices is drawn thinner, and is never triangulated.
constexpr std::size_t mostPlainVertices = 1000;

/// What is under the flat polygons.
enum class Underlay { None, Model, Picture };

/// Over artwork a fill is fainter, so that the artwork still shows. Containment is then told by the outline.
PolygonBatch::Style styleOf(const Frame& frame, const Object& object, const Area& area, Underlay underlay) {
    const bool red = frame.occupied.contains(object.id);
    const bool selected = frame.selected.contains(object.id);
    const bool hovered = object.id == frame.hovered;
    const bool tinted = red && underlay != Underlay::None;
    const Color own = red ? palette::containment : colorOf(object);
    double opacity = tinted ? 0.25 : area.fillOpacity(red);
    if (!red) opacity = opacity * (underlay == Underlay::Picture ? 0.4 : 1) + (hovered ? 0.08 : 0);
    const float width = tinted ? 3.5F : hovered || selected ? 2.25F : 1.5F;
    const bool intricate = vertexCount(*area.rings) > mostPlainVertices;
    return {own.faded(opacity), selected && !tinted ? palette::selection : own.opaque(),
            intricate ? 1 : width, area.solid && frame.options.hatchesSolids};
}

/// `drawCover` draws triangles that cover each point of the fill an odd number of times.
void fillByStencil(const std::function<void()>& drawCover, bool writesDepth) {
    glDepthMask(GL_FALSE);
    glEnable(GL_STENCIL_TEST);
    writeColor(false);
    glStencilFunc(GL_ALWAYS, 0, 0xFF);
    glStencilOp(GL_KEEP, GL_INVERT, GL_INVERT);
    drawCover();
    writeColor(true);
    glDepthMask(writesDepth ? GL_TRUE : GL_FALSE);
    glStencilFunc(GL_NOTEQUAL, 0, 0xFF);
    glStencilOp(GL_ZERO, GL_ZERO, GL_ZERO);
    drawCover();
    glDisable(GL_STENCIL_TEST);
}

/// Empty if triangulating the rings would take too long for a frame.
std::optional<Fill> quickFill(const Rings& rings) {
    if (vertexCount(rings) > mostPlainVertices) return {};
    Fill fill = fillRings(rings, FillRule::EvenOdd, {}, vertexCount(rings));
    return fill.tangled ? std::nullopt : std::optional(std::move(fill));
}

}  // namespace

void PolygonPainter::prepare(const Frame& frame) {
    uploads_.prune();
    pool_.begin(frame.camera);
    lists_ = {};
    posts_.lines.clear();
    flat_.begin(frame);
    edges_.begin(frame);
    const Underlay underlay = showsPicture(frame) ? Underlay::Picture
                              : showsModel(frame) ? Underlay::Model
                                                  : Underlay::None;

    const Projector project(frame.camera);
    OverlapLayers layers(frame.camera.size());
    for (const ObjectPtr& object : frame.objects) {
        const std::optional<Area> area = frame.scene[object].area();
        if (!area) continue;
        if (area->isPrism() && frame.camera.view() != View::Top) {
            addPrism(frame, object, *area, styleOf(frame, *object, *area, Underlay::None));
            continue;
        }
        // A polygon this small is hidden by its own outline, so it needs no layer of its own.
        const Rect picture = project(frame.scene[object].bounds());
        const bool tiny = std::max(picture.size().x, picture.size().y) < 1.5;
        const PolygonBatch::Style style = styleOf(frame, *object, *area, underlay);
        flat_.add(*area, area->offset, style, tiny ? 0 : layers.layerFor(picture));
        if (area->ceiling && frame.camera.view() != View::Top && !tiny)
            addVolume(object, *area, style, layers.layerFor(picture));
    }
    flat_.upload();
    edges_.upload();
    pool_.upload();
}

PolygonPainter::Uploads& PolygonPainter::uploadsOf(const ObjectPtr& object, const Area& area, Color color) {
    Uploads& uploads = uploads_.get(
        object, [&] { return Uploads{.fill = area.isPrism() ? quickFill(*area.rings) : std::nullopt}; });
    if (uploads.color != color) uploads = {.color = color, .fill = std::move(uploads.fill)};
    return uploads;
}

/// Its floor is an ordinary fill. The rest is fainter, so that what is inside shows.
void PolygonPainter::addVolume(const ObjectPtr& object, const Area& area, PolygonBatch::Style style,
                               std::size_t layer) {
    constexpr std::size_t mostPosts = 64;
    style.fill = style.fill.faded(0.4);
    flat_.add(area, *area.ceiling, style, layer);
    lists_.volumes.add(
        pool_.use(uploadsOf(object, area, style.fill).walls, [&] { writeWalls(pool_, area, style.fill); }));
    if (vertexCount(*area.rings) > mostPosts) return;
    forEachEdge(*area.rings, [&](Vec2 corner, Vec2 /*next*/) {
        posts_.lines.push_back(
            {area.toWorld(corner), fromPlane(area.plane, corner, *area.ceiling), style.line, style.width});
    });
}

/// A solid hides what is behind it, so its faces have the fill's colour without its transparency.
void PolygonPainter::addPrism(const Frame& frame, const ObjectPtr& object, const Area& area,
                              PolygonBatch::Style style) {
    const Color behind = lighting_.showsGround() ? palette::ground : palette::background;
    const Color color = mixed(behind, style.fill, style.fill.alpha / 255.0);
    edges_.add(area, area.offset, style, 0);
    edges_.add(area, area.offset + area.prismHeight, style, 0);
    Uploads& uploads = uploadsOf(object, area, color);
    lists_.prisms.add(pool_.use(uploads.walls, [&] { writeWalls(pool_, area, color); }));
    const bool seenFromAbove = frame.camera.eye().y > area.offset;
    const MeshPool::Slot& lid = pool_.use(uploads.lids[seenFromAbove ? 1 : 0], [&] {
        const double height = area.offset + (seenFromAbove ? area.prismHeight : 0);
        if (uploads.fill) return writeLid(pool_, *uploads.fill, height, color);
        writeLidCover(pool_, *area.rings, height, color);
    });
    if (uploads.fill) {
        lists_.prisms.add(lid);
    } else {
        lists_.stencilledLids.emplace_back().add(lid);
    }
}

void PolygonPainter::drawFlat(const Frame& frame) {
    lighting_.apply(fill_.use())
        .set("clipFromLocal", frame.camera.clipFrom(frame.camera.target()))
        .set("density", frame.density);
    for (std::size_t layer = 0; layer < flat_.layerCount(); ++layer)
        fillByStencil([&] { flat_.cover(layer).submit(stats_); }, false);
    surfaces_.use(frame.camera, pool_.origin());
    pool_.draw(lists_.volumes, GL_TRIANGLES, stats_);
    drawFlatOutlines(frame);
}

void PolygonPainter::drawFlatOutlines(const Frame& frame) {
    marks_.useLines(liftedForLines(frame.camera.clipFrom(frame.camera.target()), frame.camera));
    flat_.outlines().submit(stats_);
    marks_.draw(posts_, frame.camera);
}

void PolygonPainter::drawPrismFaces() {
    pool_.draw(lists_.prisms, GL_TRIANGLES, stats_);
    for (const MeshPool::List& cover : lists_.stencilledLids)
        fillByStencil([&] { pool_.draw(cover, GL_TRIANGLES, stats_); }, true);
}

void PolygonPainter::drawCasters() {
    surfaces_.useCaster(pool_.origin());
    drawPrismFaces();
}

void PolygonPainter::drawPrisms(const Frame& frame) {
    biasDepth(-4);
    glDepthMask(GL_TRUE);
    surfaces_.use(frame.camera, pool_.origin());
    drawPrismFaces();
    glDepthMask(GL_FALSE);
    biasDepth(0);
    marks_.useLines(liftedForLines(frame.camera.clipFrom(frame.camera.target()), frame.camera));
    edges_.outlines().submit(stats_);
}

}  // namespace ropewalk
