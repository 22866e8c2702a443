#include "render/painters/surface_painter.h"

namespace ropewalk {

void SurfacePainter::beginFrame() {
    constexpr int stripsPerFrame = 4;
    std::erase_if(uploads_, [](const auto& entry) { return entry.second.source.expired(); });
    stripsLeft_ = stripsPerFrame;
    awaitsImages_ = false;
}

const CachedImage* SurfacePainter::imageFor(const Frame& frame, const std::string& source) {
    ImageCache& images = frame.scene.evaluator.images;
    return uploaded(frame, frame.waitsForImages ? &images.get(source) : images.getIfReady(source));
}

const CachedImage* SurfacePainter::uploaded(const Frame& frame, const CachedImage* cached) {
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

const Program& SurfacePainter::useWith(SurfaceProgram& program, const CachedImage* image) {
    if (image != nullptr) uploads_.at(image->image.get()).texture.bind();
    return program.use(image != nullptr);
}

void SurfacePainter::useCaster(Vec3 origin, const CachedImage* image) {
    useWith(caster_, image).set("clipFromLocal", lighting_.sunClipFrom(origin));
}

const Program& SurfacePainter::use(const Camera& camera, Vec3 origin, const CachedImage* image) {
    return lighting_.apply(useWith(program_, image))
        .set("clipFromLocal", camera.clipFrom(origin))
        .set("origin", origin - camera.target())

        .set("towardsEye", -camera.forward())
        .set("sunlit", camera.view() == View::Perspective ? 1.0 : 0.0)

        .set("leastAlpha", 0.0);
}

}  // namespace ropewalk
