#pragma once

#include <map>
#include <memory>
#include <string>

#include "render/gl/gl_objects.h"
#include "render/gl/texture.h"
#include "render/painters/lighting.h"

namespace ropewalk {

/// Owns the shader program for lit, textured triangles, and the uploaded textures.
class SurfacePainter {
public:
    explicit SurfacePainter(const Lighting& lighting) : lighting_(lighting) {}

    /// Drops the textures whose images are gone, and resets the upload budget.
    void beginFrame();
    /// The decoded and uploaded image. Null if it is not ready and the frame does not wait for images.
    const CachedImage* imageFor(const Frame& frame, const std::string& source);
    /// The same for an image that is decoded already, or is null.
    const CachedImage* uploaded(const Frame& frame, const CachedImage* cached);
    /// Whether `imageFor` has given null in this frame.
    bool awaitsImages() const { return awaitsImages_; }
    /// Binds an image that comes from `imageFor`, or with null none, and uses the variant that suits.
    const Program& useWith(SurfaceProgram& program, const CachedImage* image);
    /// Prepares to draw vertices that are measured from `origin`.
    const Program& use(const Camera& camera, Vec3 origin, const CachedImage* image = nullptr);
    /// The same for the shadow map.
    void useCaster(Vec3 origin, const CachedImage* image = nullptr);

private:
    struct Upload {
        std::weak_ptr<const Image> source;
        Texture texture;
    };

    const Lighting& lighting_;
    SurfaceProgram program_{"surface.vert", "light.frag", "surface.frag"};
    SurfaceProgram caster_{"surface.vert", "caster.frag"};

    std::map<const Image*, Upload> uploads_;
    /// How many more strips of large images a frame that does not wait may upload.
    int stripsLeft_ = 0;
    bool awaitsImages_ = false;
};

}  // namespace ropewalk
