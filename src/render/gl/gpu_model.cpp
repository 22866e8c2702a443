#include "render/gl/gpu_model.h"

#include <bit>

#include <glm/mat4x3.hpp>

namespace ropewalk {

template <class Item>
void GpuModelMesh::upload(GLenum target, const std::vector<Item>& items) {
    glBindBuffer(target, buffers_.emplace_back().name());
    glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(), GL_STATIC_DRAW);
}

GpuInstances::GpuInstances(std::span<const Affine> placements, Vec3 origin) : count_(placements.size()) {
    std::vector<glm::mat4x3> matrices;
    matrices.reserve(count_);
    for (const Affine& placement : placements)
        matrices.emplace_back(placement.linear[0], placement.linear[1], placement.linear[2],
                              placement.shift - origin);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(count_ * sizeof(glm::mat4x3)), matrices.data(),
                 GL_STATIC_DRAW);
}

GpuModelMesh::GpuModelMesh(const ModelMesh& mesh) : triangles_(mesh.tree->triangles().size()) {
    glBindVertexArray(array_.name());
    const auto addAttribute = [&]<class Item>(Attribute attribute, const std::vector<Item>& items,
                                              GLenum type) {
        if (items.empty()) return;
        upload(GL_ARRAY_BUFFER, items);
        glEnableVertexAttribArray(static_cast<GLuint>(attribute));
        glVertexAttribPointer(static_cast<GLuint>(attribute), Item::length(), type, GL_TRUE, 0, nullptr);
    };
    addAttribute(Attribute::Position, mesh.tree->positions(), GL_FLOAT);
    addAttribute(Attribute::Normal, mesh.attributes.normals, GL_BYTE);
    addAttribute(Attribute::Uv, mesh.attributes.uvs, GL_FLOAT);
    addAttribute(Attribute::Color, mesh.attributes.colors, GL_UNSIGNED_BYTE);
    upload(GL_ELEMENT_ARRAY_BUFFER, mesh.tree->triangles());
}

void GpuModelMesh::draw(const GpuInstances& instances, DrawStats& stats) const {
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, instances.buffer_.name());
    for (GLuint column = 0; column < 4; ++column) {
        const GLuint location = static_cast<GLuint>(Attribute::Instance) + column;
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, 3, GL_FLOAT, GL_FALSE, sizeof(glm::mat4x3),
                              std::bit_cast<const void*>(column * sizeof(glm::vec3)));
        glVertexAttribDivisor(location, 1);
    }
    // These stand in for the attributes that the mesh lacks.
    glVertexAttrib3f(static_cast<GLuint>(Attribute::Normal), 0, 0, 0);
    glVertexAttrib2f(static_cast<GLuint>(Attribute::Uv), 0, 0);
    glVertexAttrib4f(static_cast<GLuint>(Attribute::Color), 1, 1, 1, 1);
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(3 * triangles_), GL_UNSIGNED_INT, nullptr,
                            static_cast<GLsizei>(instances.count_));
    ++stats.drawCalls;
    stats.triangles += triangles_ * instances.count_;
}

}  // namespace ropewalk
