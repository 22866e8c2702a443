#pragma once

#include "render/gl/gl_objects.h"

namespace ropewalk {

/// One mesh of a model on the GPU, with all its instances.
class GpuModelMesh {
public:
    /// The instances are measured from `origin`, in the model's own coordinates.
    GpuModelMesh(const ModelMesh& mesh, Vec3 origin);

    /// Around all the instances, in the model's own coordinates.
    const Bounds& bounds() const { return bounds_; }
    void draw(DrawStats& stats) const;

private:
    template <class Item>
    void upload(GLenum target, const std::vector<Item>& items);

    GlObject<GlKind::VertexArray> array_;
    std::vector<GlObject<GlKind::Buffer>> buffers_;
    Bounds bounds_;
    std::size_t triangles_;
    std::size_t instances_;
};

}  // namespace ropewalk
