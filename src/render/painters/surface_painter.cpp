#include "render/painters/surface_painter.h"

namespace ropewalk {
namespace {

/// The light is over the viewer's left shoulder, or head-on in a flat view to keep colours exact.
Vec3 lightFor(const Camera& camera) {
    if (camera.view() != View::Perspective) return -camera.forward();
    return glm::normalize(unitY * 0.5 - camera.forward() * 0.8 - camera.right() * 0.25);
}

}  // namespace

void SurfacePainter::beginFrame() {
    constexpr int stripsPerFrame = 4;
    std::erase_if(uploads_, [](const auto& entry) { return entry.second.source.expired(); });
    stripsLeft_ = stripsPerFrame;
    awaitsImages_ = false;
}

const CachedImage* SurfacePainter::imageFor(const Frame& frame, const std::string& source) {
    const CachedImage* cached = frame.waitsForImages ? &frame.scene.evaluator.images.get(source)
                                                     : frame.scene.evaluator.images.getIfReady(source);
    if (cached != nullptr) {
        const Image& image = *cached->image;
        auto found = uploads_.find(&image);
        // A new image can have the address of one that is gone.
        if (found == uploads_.end() || found->second.source.expired())
            found = uploads_.insert_or_assign(&image, Upload{cached->image, Texture(image)}).first;
        Texture& texture = found->second.texture;
        while (!texture.complete() && (frame.waitsForImages || stripsLeft_-- > 0)) texture.uploadStrip(image);
        if (texture.complete()) return cached;
    }
    awaitsImages_ = true;
    return nullptr;
}

const Program& SurfacePainter::use(const Camera& camera, const glm::dmat4& clipFromLocal, Color tint,
                                   const CachedImage* image) {
    (image == nullptr ? white_ : uploads_.at(image->image.get()).texture).bind();
    return program_.use()
        .set("clipFromLocal", clipFromLocal)
        .set("tint", tint)
        .set("light", lightFor(camera))
        .set("dimming", Vec2(0))
        .set("leastAlpha", 0.0);
}

}  // namespace ropewalk
