#include "render/painters/rope_painter.h"

#include "assets/builtin_textures.h"
#include "render/gl/gl_state.h"

namespace ropewalk {
namespace {

constexpr float centreLineWidth = 1.25F;
constexpr float pathWidth = 2;
constexpr Color hoveredLine = palette::handle.faded(0.7);

bool isDark(Color color) {
    return color.alpha > 127 && glm::dot(linearLight(color), Vec3(0.21, 0.72, 0.07)) < 0.07;
}

/// Halfway to a pale grey, so that it stands out from a dark grey rope as it does from a black one.
Color outlineColor(Color rope) {
    return mixed(rope, Color::rgb(0xe6f0ff), 0.5);
}

bool needsCentreLine(const Frame& frame, const ObjectPtr& object) {
    const Stroke& stroke = frame.scene[object].sweep()->stroke;
    const bool edgeOn = frame.camera.view() == View::Side ? !stroke.isClosed()
                                                          : frame.camera.view() != View::Perspective &&
                                                                isEdgeOn(stroke, frame.camera.workPlane());
    // A dark rope must not be lost in its own outline.
    const bool thin = stroke.width / (isDark(colorOf(*object)) ? 2 : 1) <
                      frame.camera.metresPerPixel(frame.scene[object].bounds().centre());
    return edgeOn || thin;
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

RopePainter::Uploads& RopePainter::uploadsOf(const Frame& frame, const ObjectPtr& object) {
    const std::shared_ptr<const SweptLine> sweep = frame.scene[object].sharedSweep();
    const Color color = frame.options.uvChecker ? palette::handle : colorOf(*object);
    const auto dimmed = frame.dimmedFrom.find(object->id);
    const std::optional<double> dimmedFrom = dimmed != frame.dimmedFrom.end() && sweep->stroke.uvScale.y != 0
                                                 ? std::optional(dimmed->second)
                                                 : std::nullopt;
    Uploads& uploads = uploads_.get(object, [] { return Uploads(); });
    if (uploads.sweep.lock() != sweep || uploads.color != color || uploads.dimmedFrom != dimmedFrom)
        uploads = {sweep, color, dimmedFrom};
    return uploads;
}

void RopePainter::addSurface(const Frame& frame, const ObjectPtr& object, Uploads& uploads,
                             OverlapLayers& layers) {
    const SweptLine& sweep = *frame.scene[object].sweep();
    const std::string source(frame.options.uvChecker ? checkerTexture : traitsOf(object->shape).image);
    const CachedImage* image = source.empty() ? nullptr : surfaces_.imageFor(frame, source);
    const auto texture = static_cast<std::uint32_t>(std::ranges::find(textures_, image) - textures_.begin());
    if (texture == textures_.size()) textures_.push_back(image);
    const bool translucent =
        uploads.color.alpha < 255 || uploads.dimmedFrom || (image != nullptr && !image->opaque);
    // A tube has no flat face to share with another rope, so the depth test alone puts it in order.
    const std::size_t layer =
        !translucent && sweep.stroke.profile == Profile::Tube
            ? 0
            : layers.layerFor(Projector(frame.camera)(sweep.bounds), translucent ? 0 : texture + 1);
    lists_.batches[{layer, translucent, texture}].add(
        pool_.use(uploads.surface, [&] { writeSurface(pool_, sweep, uploads.color, uploads.dimmedFrom); }));
}

void RopePainter::addLines(const Frame& frame, const ObjectPtr& object, Uploads& uploads, bool besideModel) {
    const SweptLine& sweep = *frame.scene[object].sweep();
    if (frame.options.wireframe)
        lists_.wireframes.add(pool_.use(uploads.wireframe, [&] { writeWireframe(pool_, sweep.mesh); }));
    if (frame.options.normals)
        lists_.normals.add(
            pool_.use(uploads.normals, [&] { writeNormals(pool_, sweep.mesh, 0.6 * sweep.stroke.width); }));
    const auto addCentreLine = [&](MeshPool::List& list) {
        list.add(
            pool_.use(uploads.centreLine, [&] { writeCentreLine(pool_, sweep.line, colorOf(*object)); }));
    };
    if (frame.selected.contains(object->id)) {
        addCentreLine(lists_.selected);
    } else if (object->id == frame.hovered) {
        addCentreLine(lists_.hovered);
    } else if (needsCentreLine(frame, object)) {
        addCentreLine(lists_.thin);
    }
    if (besideModel) addCentreLine(isDark(colorOf(*object)) ? lists_.dark : lists_.light);
    // A tube that is thinner than the shadow map's texels would fall between them.
    if (sweep.stroke.profile == Profile::Tube &&
        sweep.stroke.width < 3 * frame.camera.metresPerPixel(frame.camera.target()))
        addCentreLine(lists_.thinCasters);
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

void RopePainter::prepare(const Frame& frame, bool besideModel) {
    lists_ = {};
    textures_.clear();
    for (Overlay* lines : {&thinRopes_, &highlightedThinRopes_, &outlines_}) lines->lines.clear();
    uploads_.prune();
    pool_.begin(frame.camera);
    OverlapLayers layers(frame.camera.size());
    std::vector<std::pair<ObjectPtr, Uploads*>> meshed;
    for (const ObjectPtr& object : frame.objects) {
        const std::shared_ptr<const SweptLine> sweep = frame.scene[object].sharedSweep();
        if (!sweep) continue;
        // A path's props show where it goes.
        const std::shared_ptr<const PlacedProps> props = frame.scene[object].props();
        if (sweep->isPath() && props && !props->sets.empty() && !isHighlighted(frame, *object)) continue;
        if (isDark(colorOf(*object)) && !sweep->isPath())
            addOutline(frame.camera, *sweep, outlineColor(colorOf(*object)));
        if (!sweep->isPath() && !isSubpixel(frame.camera, *sweep)) {
            addSurface(frame, object, *meshed.emplace_back(object, &uploadsOf(frame, object)).second, layers);
            continue;
        }
        const Color color = frame.selected.contains(object->id) ? palette::selection
                            : object->id == frame.hovered       ? hoveredLine
                                                                : colorOf(*object);
        const CentreLine& line = sweep->line;
        for (std::size_t i = 0; i < line.segmentCount(); ++i)
            (isHighlighted(frame, *object) ? highlightedThinRopes_ : thinRopes_)
                .lines.push_back({line.stations[i].position, line.stations[line.next(i)].position, color,
                                  sweep->isPath() && !props ? pathWidth : centreLineWidth});
    }
    // The lines come last, so that the surfaces lie end to end in the pool and are drawn as one range.

    for (const auto& [object, uploads] : meshed) addLines(frame, object, *uploads, besideModel);
    pool_.upload();
}

/// Each pixel is painted once, however many triangles cover it.
void RopePainter::paintEvenly(const MeshPool::List& triangles) {
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, 0, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    pool_.draw(triangles, GL_TRIANGLES, stats_);
    writeColor(false);
    glStencilFunc(GL_ALWAYS, 0, 0xFF);
    glStencilOp(GL_ZERO, GL_ZERO, GL_ZERO);
    pool_.draw(triangles, GL_TRIANGLES, stats_);
    writeColor(true);
    glDisable(GL_STENCIL_TEST);
}

void RopePainter::drawLines(const Frame& frame, const MeshPool::List& lines, std::optional<Color> color,
                            float width) {
    if (lines.empty()) return;
    marks_.useLines(liftedForLines(frame.camera.clipFrom(pool_.origin()), frame.camera),
                    color.value_or(Color()), width);
    pool_.draw(lines, GL_LINES, stats_, !color);
}

void RopePainter::drawCasters(const Frame& frame) {
    for (const auto& [key, triangles] : lists_.batches) {
        surfaces_.useCaster(pool_.origin(), textures_[key.texture]);
        pool_.draw(triangles, GL_TRIANGLES, stats_);
    }
    surfaces_.useCaster(pool_.origin());
    pool_.draw(lists_.thinCasters, GL_LINES, stats_);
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
    drawLines(frame, lists_.light, {}, centreLineWidth);
    drawLines(frame, lists_.dark, palette::guide, centreLineWidth);
}

/// Depth first and colour second, so that a translucent rope shows only its nearest surface.
void RopePainter::drawMeshes(const Frame& frame) {
    marks_.draw(outlines_, frame.camera);
    glEnable(GL_CULL_FACE);
    for (const auto& [key, triangles] : lists_.batches) {
        const Program& program = surfaces_.use(frame.camera, pool_.origin(), textures_[key.texture]);
        writeColor(false);
        glDepthMask(GL_TRUE);
        biasDepth(0);
        program.set("leastAlpha", 0.5);
        pool_.draw(triangles, GL_TRIANGLES, stats_);
        writeColor(true);
        glDepthMask(GL_FALSE);
        biasDepth(1);
        program.set("leastAlpha", 0.02);
        if (key.translucent) {
            paintEvenly(triangles);
        } else {
            pool_.draw(triangles, GL_TRIANGLES, stats_);
        }
    }
    glDisable(GL_CULL_FACE);
    biasDepth(6);
    drawLines(frame, lists_.wireframes, Color::rgb(0x10131a).faded(0.7), 1);
    drawLines(frame, lists_.normals, Color::rgb(0x6fc3ff), 1);
}

void RopePainter::drawCentreLines(const Frame& frame, bool highlighted) {
    marks_.draw(highlighted ? highlightedThinRopes_ : thinRopes_, frame.camera);
    if (!highlighted) return drawLines(frame, lists_.thin, {}, centreLineWidth);
    drawLines(frame, lists_.hovered, hoveredLine, centreLineWidth);
    drawLines(frame, lists_.selected, palette::selection, centreLineWidth);
}

}  // namespace ropewalk
