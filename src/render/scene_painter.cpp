#include "render/scene_painter.h"

#include <string>

#include "images/builtin_textures.h"

namespace ropewalk {
namespace {

/// Colour is tested a little nearer than the depth that was stored, so that surfaces in one plane
/// cover each other in the order of drawing instead of flickering.
void biasDepth(float towardsEye) {
    glPolygonOffset(-0.25F * towardsEye, -24 * towardsEye);
}

void writeColor(bool enabled) {
    const GLboolean mask = enabled ? GL_TRUE : GL_FALSE;
    glColorMask(mask, mask, mask, mask);
}

/// Draws triangles so that each pixel is painted once, however many of them cover it.
void paintEvenly(const GpuShape& shape) {
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, 0, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    shape.drawTriangles();
    writeColor(false);
    glStencilFunc(GL_ALWAYS, 0, 0xFF);
    glStencilOp(GL_ZERO, GL_ZERO, GL_ZERO);
    shape.drawTriangles();
    writeColor(true);
    glDisable(GL_STENCIL_TEST);
}

/// From above and over the viewer's left shoulder; a flat view is lit head-on, so that colours are as chosen.
Vec3 lightFor(const Camera& camera) {
    if (camera.view() != View::Perspective) return -camera.forward();
    return glm::normalize(unitY * 0.5 - camera.forward() * 0.8 - camera.right() * 0.25);
}

/// Lines are flat on the screen, so they are lifted towards the eye to clear the surface that they lie on.
glm::dmat4 liftedForLines(glm::dmat4 clipFromLocal, const Camera& camera) {
    clipFromLocal[3][2] -= (camera.view() == View::Perspective ? 0.2 : 0.05) / camera.size().y;
    return clipFromLocal;
}

/// Over artwork a fill is fainter, so that what it was traced from still shows.
Color fillColor(const Frame& frame, const Object& object, bool overArt = false) {
    const bool red = frame.occupied.contains(object.id);
    const double opacity = fillOpacity(*object.as<Polygon>(), red) * (overArt && !red ? 0.4 : 1) +
                           (object.id == frame.hovered && !red ? 0.08 : 0);
    return (red ? palette::containment : colorOf(object)).faded(opacity);
}

/// Whether a rope's mesh would be a hair or less on screen.
bool isInvisiblyThin(const Rope& rope, const Camera& camera, Vec3 centre) {
    if (rope.stroke.width < camera.metresPerPixel(centre)) return true;
    return camera.view() != View::Perspective && isEdgeOn(rope.stroke, camera.workPlane());
}

}  // namespace

void ScenePainter::draw(const Frame& frame) {
    shapes_.prune();
    wireframes_.prune();
    normals_.prune();
    walls_.prune();
    std::erase_if(textures_, [](const auto& entry) { return entry.second.source.expired(); });
    std::vector<Item> ropes;
    std::vector<Item> polygons;
    std::vector<Item> prisms;
    for (Item& item : gather(frame)) {
        const bool standing = isPrism(*item.object) && frame.camera.view() != View::Top;
        (item.object->as<Rope>() != nullptr ? ropes
         : standing                         ? prisms
                                            : polygons)
            .push_back(std::move(item));
    }

    glEnable(GL_DEPTH_CLAMP);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_FALSE);
    surface_.use().set("light", lightFor(frame.camera));

    // Polygons are see-through markings, and hide nothing: ropes are drawn over them.
    for (const Item& item : polygons)
        fillPolygon(item, item.clipFromLocal, fillColor(frame, *item.object, overArt_));
    for (const Item& item : polygons) outlinePolygon(frame, item, item.clipFromLocal);
    for (const Item& item : ropes) castShadow(frame, item);
    glEnable(GL_DEPTH_TEST);
    for (const Item& item : prisms) drawPrism(frame, item);
    for (const Item& item : ropes) drawRope(frame, item);
    biasDepth(6);
    for (const Item& item : ropes) drawMeshOverlays(frame, item);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_POLYGON_OFFSET_FILL);
    for (const Item& item : ropes) drawCentreLine(frame, item);
    drawProbes(frame);
}

std::vector<ScenePainter::Item> ScenePainter::gather(const Frame& frame) {
    const Projector project(frame.camera);
    const Rect view = Rect{Vec2(0), frame.camera.size()}.grown(4);
    std::vector<Item> items;
    for (const ObjectPtr& object : frame.scene.objects) {
        if (!(object->visible || frame.options.hiddenToo) || object->as<Probe>() != nullptr ||
            object->as<Picture>() != nullptr)
            continue;
        const Bounds& bounds = frame.shapes.bounds(object);
        Bounds withShadow = bounds;
        if (frame.camera.view() == View::Perspective) withShadow.add(Vec3(bounds.min.x, 0, bounds.min.z));
        if (!project(withShadow).overlaps(view)) continue;
        const GpuShape& shape = shapes_.get(object, [&] {
            const auto* polygon = object->as<Polygon>();
            return polygon != nullptr ? GpuShape(*polygon, bounds) : GpuShape(frame.shapes.rope(object));
        });
        items.push_back({object, &shape, frame.camera.clipFrom(shape.origin())});
    }
    return items;
}

/// Even-odd through the stencil buffer, so a changing outline needs no triangulation.
void ScenePainter::fillPolygon(const Item& item, const glm::dmat4& clipFromLocal, Color color) {
    flat_.use().set("clipFromLocal", clipFromLocal).set("tint", color);
    GLboolean writesDepth = GL_FALSE;
    glGetBooleanv(GL_DEPTH_WRITEMASK, &writesDepth);
    glDepthMask(GL_FALSE);
    glEnable(GL_STENCIL_TEST);
    writeColor(false);
    glStencilFunc(GL_ALWAYS, 0, 0xFF);
    glStencilOp(GL_KEEP, GL_INVERT, GL_INVERT);
    item.shape->drawTriangles();
    writeColor(true);
    glDepthMask(writesDepth);
    glStencilFunc(GL_NOTEQUAL, 0, 0xFF);
    glStencilOp(GL_ZERO, GL_ZERO, GL_ZERO);
    item.shape->drawTriangles();
    glDisable(GL_STENCIL_TEST);
}

/// A solid on the ground hides what is behind it, so its faces have the fill's colour without its
/// transparency.
void ScenePainter::drawPrism(const Frame& frame, const Item& item) {
    const Polygon& polygon = *item.object->as<Polygon>();
    const glm::vec4 fill = toFloats(fillColor(frame, *item.object));
    const glm::u8vec3 mixed(
        glm::round(255.0F * glm::mix(glm::vec3(toFloats(palette::background)), glm::vec3(fill), fill.a)));
    const Color color{mixed.r, mixed.g, mixed.b};
    const glm::dmat4 top = frame.camera.clipFrom(item.shape->origin() + unitY * polygon.height);
    glDepthMask(GL_TRUE);
    biasDepth(-4);
    surface_.use().set("clipFromLocal", item.clipFromLocal).set("tint", color).set("dimming", Vec2(0));
    glBindTexture(GL_TEXTURE_2D, white_.name());
    walls_.get(item.object, [&] { return uploadWalls(polygon, item.shape->origin()); })
        .drawVertices(GL_TRIANGLES);
    fillPolygon(item, frame.camera.eye().y > polygon.offset ? top : item.clipFromLocal, color);
    glDepthMask(GL_FALSE);
    biasDepth(0);
    outlinePolygon(frame, item, liftedForLines(item.clipFromLocal, frame.camera));
    outlinePolygon(frame, item, liftedForLines(top, frame.camera));
}

void ScenePainter::outlinePolygon(const Frame& frame, const Item& item, const glm::dmat4& clipFromLocal) {
    const ObjectId id = item.object->id;
    const Color own = frame.occupied.contains(id) ? palette::containment : colorOf(*item.object).opaque();
    const bool intricate = vertexCount(item.object->as<Polygon>()->rings) > 1000;
    const float width = intricate ? 1 : id == frame.hovered || frame.selected.contains(id) ? 2.25F : 1.5F;
    marks_.useLines(clipFromLocal, frame.selected.contains(id) ? palette::selection : own, width);
    item.shape->drawLines();
}

void ScenePainter::bindImage(const CachedImage& cached) {
    Texture& uploaded = textures_[cached.image.get()];
    if (uploaded.source.expired()) uploaded = {cached.image, uploadTexture(*cached.image)};
    glBindTexture(GL_TEXTURE_2D, uploaded.texture.name());
}

void ScenePainter::drawPictures(const Frame& frame) {
    overArt_ = false;
    // Artwork is traced pixel by pixel, so it is magnified without blur.
    const auto sample = [](GLint magnifying, GLint wrapping) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, magnifying);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrapping);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrapping);
    };
    for (const ObjectPtr& object : frame.scene.objects) {
        const auto* picture = object->as<Picture>();
        if (picture == nullptr || !object->visible) continue;
        overArt_ = true;
        const CachedImage& image = frame.images.get(picture->path);
        const Vec3 size = picture->bounds(image.size(), frame.scene.settings.pixelsPerMetre).size();
        surface_.use().set("clipFromLocal", frame.camera.clipFrom(picture->position)).set("dimming", Vec2(0));
        surface_.set("tint", Color::rgb(0xffffff).faded(picture->opacity))
            .set("light", normalOf(picture->plane))
            .set("leastAlpha", 0.0);
        bindImage(image);
        sample(GL_NEAREST, GL_CLAMP_TO_EDGE);
        uploadSheet(picture->plane, toPlane(picture->plane, size)).drawVertices(GL_TRIANGLE_STRIP);
        sample(GL_LINEAR, GL_REPEAT);
    }
}

bool ScenePainter::useSurface(const Frame& frame, const Item& item, const glm::dmat4& clipFromLocal,
                              Color tint) {
    const auto dimmed = frame.dimmedFrom.find(item.object->id);
    const double perMetre = item.object->as<Rope>()->stroke.uvScale.y;
    const bool dims = dimmed != frame.dimmedFrom.end() && perMetre != 0;
    surface_.use()
        .set("clipFromLocal", clipFromLocal)
        .set("tint", tint)
        .set("dimming", dims ? Vec2(1 / perMetre, dimmed->second) : Vec2(0));
    const bool opaque = tint.alpha == 255 && !dims;
    const std::string source =
        frame.options.uvChecker ? std::string(checkerTexture) : item.object->as<Rope>()->texture;
    if (source.empty()) {
        glBindTexture(GL_TEXTURE_2D, white_.name());
        return opaque;
    }
    const CachedImage& cached = frame.images.get(source);
    bindImage(cached);
    return opaque && cached.opaque;
}

/// A shadow straight down shows where on the ground something in the air is.
void ScenePainter::castShadow(const Frame& frame, const Item& item) {
    const Bounds& bounds = frame.shapes.bounds(item.object);
    if (frame.camera.view() != View::Perspective || bounds.max.y <= 0 || frame.camera.eye().y <= 0) return;
    const Vec3 origin = item.shape->origin();
    glm::dmat4 flattened = frame.camera.clipFrom({origin.x, 0, origin.z});
    flattened[1] = glm::dvec4(0);
    useSurface(frame, item, flattened, Color().faded(0.3));
    surface_.set("leastAlpha", 0.5);
    paintEvenly(*item.shape);
}

/// Depth first and colour second, so that a translucent rope shows only its nearest surface.
void ScenePainter::drawRope(const Frame& frame, const Item& item) {
    const Color color = frame.options.uvChecker ? palette::handle : colorOf(*item.object);
    const bool opaque = useSurface(frame, item, item.clipFromLocal, color);
    glEnable(GL_CULL_FACE);
    writeColor(false);
    glDepthMask(GL_TRUE);
    biasDepth(0);
    surface_.set("leastAlpha", 0.5);
    item.shape->drawTriangles();
    writeColor(true);
    glDepthMask(GL_FALSE);
    biasDepth(1);
    surface_.set("leastAlpha", 0.02);
    opaque ? item.shape->drawTriangles() : paintEvenly(*item.shape);
    glDisable(GL_CULL_FACE);
}

void ScenePainter::drawMeshOverlays(const Frame& frame, const Item& item) {
    const Mesh& mesh = frame.shapes.rope(item.object).mesh;
    const Vec3 origin = item.shape->origin();
    if (frame.options.wireframe) {
        const GpuBuffer& lines = wireframes_.get(item.object, [&] { return uploadWireframe(mesh, origin); });
        marks_.useLines(liftedForLines(item.clipFromLocal, frame.camera), Color::rgb(0x10131a).faded(0.7), 1);
        lines.drawVertices(GL_LINES);
    }
    if (frame.options.normals) {
        const double length = 0.6 * item.object->as<Rope>()->stroke.width;
        const GpuBuffer& lines =
            normals_.get(item.object, [&] { return uploadNormals(mesh, origin, length); });
        marks_.useLines(item.clipFromLocal, Color::rgb(0x6fc3ff), 1);
        lines.drawVertices(GL_LINES);
    }
}

void ScenePainter::drawCentreLine(const Frame& frame, const Item& item) {
    const ObjectId id = item.object->id;
    if (frame.selected.contains(id) || id == frame.hovered) {
        marks_.useLines(item.clipFromLocal,
                        frame.selected.contains(id) ? palette::selection : palette::handle.faded(0.7), 1.25F);
    } else if (isInvisiblyThin(*item.object->as<Rope>(), frame.camera, item.shape->origin())) {
        marks_.useLines(item.clipFromLocal, colorOf(*item.object), 1.25F);
    } else {
        return;
    }
    item.shape->drawLines();
}

void ScenePainter::drawProbes(const Frame& frame) {
    Overlay probes;
    for (const ObjectPtr& object : frame.scene.objects) {
        const auto* probe = object->as<Probe>();
        if (probe == nullptr || !(object->visible || frame.options.hiddenToo)) continue;
        const Color color = frame.selected.contains(object->id) ? palette::selection : colorOf(*object);
        probes.markers.push_back(
            {probe->position, color, Overlay::Shape::Target, object->id == frame.hovered ? 8.5F : 7.0F});
    }
    marks_.draw(probes, frame.camera);
}

}  // namespace ropewalk
