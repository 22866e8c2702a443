#pragma once

#include <map>
#include <memory>
#include <vector>

#include "render/gpu_shape.h"
#include "render/mark_painter.h"
#include "render/renderer.h"

namespace ropewalk {

/// Draws a scene's objects. Of two that lie in one plane, a rope covers a polygon, and otherwise the later
/// covers the earlier. It leaves the depth and stencil tests off.
class ScenePainter {
public:
    explicit ScenePainter(MarkPainter& marks) : marks_(marks) {}

    /// Pictures lie under everything, the grid too.
    void drawPictures(const Frame& frame);
    void draw(const Frame& frame);

private:
    /// An object that is in view.
    struct Item {
        ObjectPtr object;
        const GpuShape* shape;
        glm::dmat4 clipFromLocal;
    };

    struct Texture {
        std::weak_ptr<const Image> source;
        GlObject<GlKind::Texture> texture;
    };

    std::vector<Item> gather(const Frame& frame);
    void fillPolygon(const Item& item, const glm::dmat4& clipFromLocal, Color color);
    void outlinePolygon(const Frame& frame, const Item& item, const glm::dmat4& clipFromLocal);
    void drawPrism(const Frame& frame, const Item& item);
    void castShadow(const Frame& frame, const Item& item);
    void bindImage(const CachedImage& cached);
    /// Returns whether the rope is opaque.
    bool useSurface(const Frame& frame, const Item& item, const glm::dmat4& clipFromLocal, Color tint);
    void drawRope(const Frame& frame, const Item& item);
    void drawMeshOverlays(const Frame& frame, const Item& item);
    void drawCentreLine(const Frame& frame, const Item& item);
    void drawProbes(const Frame& frame);

    MarkPainter& marks_;
    Program surface_{"surface.vert", "surface.frag"};
    Program flat_{"surface.vert", "flat.frag"};
    GlObject<GlKind::Texture> white_ = uploadTexture({1, 1, {255, 255, 255, 255}});
    std::map<const Image*, Texture> textures_;
    ObjectCache<GpuShape> shapes_;
    ObjectCache<GpuBuffer> wireframes_;
    ObjectCache<GpuBuffer> normals_;
    ObjectCache<GpuBuffer> walls_;
    bool overArt_ = false;
};

}  // namespace ropewalk
