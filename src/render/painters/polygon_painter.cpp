#include "render/painters/polygon_painter.h"

#include "render/gl/gl_state.h"
#include "render/gl/gpu_meshes.h"
#include "render/painters/overlap_layers.h"

namespace ropewalk {
namespace {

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
    const bool intricate = vertexCount(*area.rings) > 1000;
    return {own.faded(opacity), selected && !tinted ? palette::selection : own.opaque(),
            intricate ? 1 : width, area.solid && frame.options.hatchesSolids};
}

}  // namespace

void PolygonPainter::prepare(const Frame& frame) {
    boxes_.prune();
    prisms_.clear();
    volumes_.clear();
    posts_.lines.clear();
    flat_.begin(frame);
    faces_.begin(frame);
    const Underlay underlay = showsPicture(frame)                                      ? Underlay::Picture
                              : std::ranges::any_of(frame.objects, &Object::as<Model>) ? Underlay::Model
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
            addVolume(frame, object, *area, style, layers.layerFor(picture));
    }
    flat_.upload();
    faces_.upload();
}

const PolygonPainter::GpuBox& PolygonPainter::boxOf(const Frame& frame, const ObjectPtr& object,
                                                    const Area& area) {
    return boxes_.get(object, [&] { return GpuBox(area, frame.scene[object].bounds().centre()); });
}

/// Its floor is an ordinary fill. The rest is fainter, so that what is inside shows.
void PolygonPainter::addVolume(const Frame& frame, const ObjectPtr& object, const Area& area,
                               PolygonBatch::Style style, std::size_t layer) {
    constexpr std::size_t mostPosts = 64;
    style.fill = style.fill.faded(0.4);
    flat_.add(area, *area.ceiling, style, layer);
    volumes_.push_back({&boxOf(frame, object, area), style.fill});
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
    style.fill = mixed(behind, style.fill, style.fill.alpha / 255.0);
    style.hatched = false;
    faces_.add(area, area.offset, style, 2 * prisms_.size());
    faces_.add(area, area.offset + area.height, style, 2 * prisms_.size() + 1);
    prisms_.push_back({&boxOf(frame, object, area), style.fill, frame.camera.eye().y > area.offset});
}

void PolygonPainter::fill(const DrawCall& cover, bool writesDepth) {
    glDepthMask(GL_FALSE);
    glEnable(GL_STENCIL_TEST);
    writeColor(false);
    glStencilFunc(GL_ALWAYS, 0, 0xFF);
    glStencilOp(GL_KEEP, GL_INVERT, GL_INVERT);
    cover.submit(stats_);
    writeColor(true);
    glDepthMask(writesDepth ? GL_TRUE : GL_FALSE);
    glStencilFunc(GL_NOTEQUAL, 0, 0xFF);
    glStencilOp(GL_ZERO, GL_ZERO, GL_ZERO);
    cover.submit(stats_);
    glDepthMask(GL_FALSE);
    glDisable(GL_STENCIL_TEST);
}

void PolygonPainter::drawFlat(const Frame& frame) {
    lighting_.apply(fill_.use())
        .set("clipFromLocal", frame.camera.clipFrom(frame.camera.target()))
        .set("density", frame.density);
    for (std::size_t layer = 0; layer < flat_.layerCount(); ++layer) fill(flat_.cover(layer), false);
    for (const Box& volume : volumes_) {
        surfaces_.use(frame.camera, volume.shape->origin, volume.color);
        volume.shape->walls.inOrder(GL_TRIANGLES).submit(stats_);
    }
    drawFlatOutlines(frame);
}

void PolygonPainter::drawFlatOutlines(const Frame& frame) {
    marks_.useLines(liftedForLines(frame.camera.clipFrom(frame.camera.target()), frame.camera));
    flat_.outlines(0, flat_.layerCount()).submit(stats_);
    marks_.draw(posts_, frame.camera);
}

void PolygonPainter::drawCasters() {
    for (const Box& prism : prisms_) {
        surfaces_.useCaster(prism.shape->origin);
        prism.shape->walls.inOrder(GL_TRIANGLES).submit(stats_);
        fill(prism.shape->lid, true);
        glDepthMask(GL_TRUE);
    }
}

void PolygonPainter::drawPrisms(const Frame& frame) {
    const glm::dmat4 clip = frame.camera.clipFrom(frame.camera.target());
    biasDepth(-4);
    for (std::size_t i = 0; i < prisms_.size(); ++i) {
        glDepthMask(GL_TRUE);
        surfaces_.use(frame.camera, prisms_[i].shape->origin, prisms_[i].color);
        prisms_[i].shape->walls.inOrder(GL_TRIANGLES).submit(stats_);
        lighting_.apply(fill_.use()).set("clipFromLocal", clip).set("density", frame.density);
        fill(faces_.cover(2 * i + (prisms_[i].seenFromAbove ? 1 : 0)), true);
    }
    biasDepth(0);
    marks_.useLines(liftedForLines(clip, frame.camera));
    faces_.outlines(0, faces_.layerCount()).submit(stats_);
}

}  // namespace ropewalk
