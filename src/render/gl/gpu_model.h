#pragma once

#include "render/gl/gl_objects.h"

namespace ropewalk {

/// The places where a mesh is drawn.
class GpuInstances {
public:
    /// They are measured from `origin`.
    GpuInstances(std::span<const Affine> placements, Vec3 origin);

private:
    friend class GpuModelMesh;

    GlObject<GlKind::Buffer> buffer_;
    std::size_t count_;
};

/// One mesh of a model on the GPU.
class GpuModelMesh {
public:
    explicit GpuModelMesh(const ModelMesh& mesh);

    void draw(const GpuInstances& instances, DrawStats& stats) const;

private:
    template <class Item>
    void upload(GLenum target, const std::vector<Item>& items);

    GlObject<GlKind::VertexArray> array_;
    std::vector<GlObject<GlKind::Buffer>> buffers_;
    std::size_t triangles_;
};

}  // namespace ropewalk
