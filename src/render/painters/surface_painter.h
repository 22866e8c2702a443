#pragma once

#include <map>
#include <memory>
#include <string>

#include "render/gl/gl_objects.h"
#include "render/gl/texture.h"

namespace ropewalk {

/// The program for lit and textured triangles, and the images that it has been given.
class SurfacePainter {
public:
    /// Drops the textures whose images are gone, and renews the allowance for uploads.
    void beginFrame();
    /// The image, once it is decoded and uploaded. Null only in a frame that does not wait.
    const CachedImage* imageFor(const Frame& frame, const std::string& source);
    /// Whether `imageFor` has given null in this frame.
    bool awaitsImages() const { return awaitsImages_; }
    /// Sets the program up for the next draw call. The image comes from `imageFor`; without one, the tint
    /// alone colours it.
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
