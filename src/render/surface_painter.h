#pragma once

#include <map>
#include <memory>

#include "render/gl_objects.h"

namespace ropewalk {

/// The program for lit and textured triangles, and the images that it has been given.
class SurfacePainter {
public:
    /// Sets the program up for the next draw call. Without an image, the tint alone colours it.
    const Program& use(const Camera& camera, const glm::dmat4& clipFromLocal, Color tint,
                       const CachedImage* image = nullptr);
    /// Drops the textures whose images are gone.
    void prune();

private:
    struct Texture {
        std::weak_ptr<const Image> source;
        GlObject<GlKind::Texture> texture;
    };

    Program program_{"surface.vert", "surface.frag"};
    GlObject<GlKind::Texture> white_ = uploadTexture({1, 1, {255, 255, 255, 255}});
    std::map<const Image*, Texture> textures_;
};

}  // namespace ropewalk
