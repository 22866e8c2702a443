#pragma once

#include <map>
#include <memory>
#include <string>

#include "render/gl/gl_objects.h"
#include "render/gl/texture.h"

namespace ropewalk {

/// Owns the shader program for lit, textured triangles, and the uploaded textures.
class SurfacePainter {
public:
    /// Drops the textures whose images are gone, and resets the upload budget.
    void beginFrame();
    /// The decoded and uploaded image. Null if it is not ready and the frame does not wait for images.
    const CachedImage* imageFor(const Frame& frame, const std::string& source);
    /// Whether `imageFor` has given null in this frame.
    bool awaitsImages() const { return awaitsImages_; }
    /// Prepares the next draw call. `image` comes from `imageFor`; with null, only the tint is used.
    const Program& use(const Camera& camera, const glm::dmat4& clipFromLocal, Color tint,
                       const CachedImage* image = nullptr);

private:
    struct Upload {
        std::weak_ptr<const Image> source;
        Texture texture;
    };

    Program program_{"surface.vert", "surface.frag"};
    Texture white_{Image{1, 1, {255, 255, 255, 255}}};
    std::map<const Image*, Upload> uploads_;
    /// How many more strips of large images a frame that does not wait may upload.
    int stripsLeft_ = 0;
    bool awaitsImages_ = false;
};

}  // namespace ropewalk
