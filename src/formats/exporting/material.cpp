#include "formats/exporting/material.h"

namespace ropewalk {
namespace {

AlphaMode alphaModeOf(const CachedImage& texture) {
    if (texture.opaque) return AlphaMode::Opaque;
    const std::vector<std::uint8_t>& pixels = texture.image->pixels;
    std::size_t partial = 0;
    for (std::size_t alpha = 3; alpha < pixels.size(); alpha += 4)
        partial += pixels[alpha] > 0 && pixels[alpha] < 255 ? 1 : 0;
    return partial > pixels.size() / 4 / 10 ? AlphaMode::Blend : AlphaMode::Mask;
}

}  // namespace

void warnOfMissingTexture(const ExportJob& job, const Object& object) {
    const std::string texture(traitsOf(object.shape).image);
    if (!texture.empty() && !job.image(texture).problem.empty())
        job.warn(object, "is exported with a checker: " + job.image(texture).problem);
}

Material materialOf(const ExportJob& job, const EvaluatedObject& item) {
    warnOfMissingTexture(job, *item.object);
    return {colorOf(*item.object), std::string(traitsOf(item.object->shape).image),
            item.sweep() != nullptr && item.sweep()->stroke.hasBackFaces()};
}

AlphaMode AlphaModes::of(const Material& material) {
    if (material.color.alpha < 255) return AlphaMode::Blend;
    if (material.texture.empty()) return AlphaMode::Opaque;
    const auto [entry, fresh] = ofTextures_.try_emplace(material.texture);
    if (fresh) entry->second = alphaModeOf(job_.image(material.texture));
    return entry->second;
}

}  // namespace ropewalk
