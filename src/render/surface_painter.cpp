#include "render/surface_painter.h"

namespace ropewalk {
namespace {

/// From above and over the viewer's left shoulder; a flat view is lit head-on, so that colours are as chosen.
Vec3 lightFor(const Camera& camera) {
    if (camera.view() != View::Perspective) return -camera.forward();
    return glm::normalize(unitY * 0.5 - camera.forward() * 0.8 - camera.right() * 0.25);
}

}  // namespace

const Program& SurfacePainter::use(const Camera& camera, const glm::dmat4& clipFromLocal, Color tint,
                                   const CachedImage* image) {
    if (image == nullptr) {
        glBindTexture(GL_TEXTURE_2D, white_.name());
    } else {
        Texture& uploaded = textures_[image->image.get()];
        if (uploaded.source.expired()) uploaded = {image->image, uploadTexture(*image->image)};
        glBindTexture(GL_TEXTURE_2D, uploaded.texture.name());
    }
    return program_.use()
        .set("clipFromLocal", clipFromLocal)
        .set("tint", tint)
        .set("light", lightFor(camera))
        .set("dimming", Vec2(0))
        .set("leastAlpha", 0.0);
}

void SurfacePainter::prune() {
    std::erase_if(textures_, [](const auto& entry) { return entry.second.source.expired(); });
}

}  // namespace ropewalk
