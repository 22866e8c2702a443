#include "render/gl/mesh_pool.h"
#include "render/gl/gl_state.h"

#include <bit>
#include <cstddef>
#include <numeric>

namespace ropewalk {

void MeshPool::List::add(const Slot& slot) {
    if (slot.indexCount == 0) return;
    const std::size_t offset = slot.firstIndex * sizeof(GLuint);
    if (empty() ||
        byteOffsets_.back() + static_cast<std::size_t>(counts_.back()) * sizeof(GLuint) != offset) {
        byteOffsets_.push_back(offset);
        counts_.push_back(0);
    }
    counts_.back() += static_cast<GLsizei>(slot.indexCount);
}

void MeshPool::begin(const Camera& camera) {
    constexpr std::size_t spareBytes = 4U << 20U;
    const std::size_t inUse = std::exchange(bytesInUse_, 0);
    if (vertices_.size + indices_.size < 2 * inUse + spareBytes && isNearView(origin_, camera)) return;
    // A buffer is freed only once no vertex array refers to it.
    array_ = {};
    vertices_ = {};
    indices_ = {};
    newVertices_.clear();
    newIndices_.clear();
    origin_ = camera.target();
    ++generation_;
}

GLuint MeshPool::addVertex(const Vertex& vertex, Color color, double dimming) {
    const GLuint index = vertexCount();
    newVertices_.push_back({vertex.position - origin_, glm::i8vec4(glm::round(vertex.normal * 127.0), 0),
                            glm::vec3(vertex.uv, dimming), color});
    return index;
}

void MeshPool::GrowingBuffer::append(std::span<const std::byte> bytes) {
    if (bytes.empty()) return;
    if (size + bytes.size() > capacity) {
        capacity = std::max(size + bytes.size(), 2 * size);
        GlObject<GlKind::Buffer> larger;
        glBindBuffer(GL_COPY_WRITE_BUFFER, larger.name());
        glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(capacity), nullptr, GL_DYNAMIC_DRAW);
        glBindBuffer(GL_COPY_READ_BUFFER, buffer.name());
        if (size > 0)
            glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0,
                                static_cast<GLsizeiptr>(size));
        buffer = std::move(larger);
    }
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer.name());
    glBufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(size), std::ssize(bytes), bytes.data());
    size += bytes.size();
}

void MeshPool::upload() {
    if (newVertices_.empty()) return;
    vertices_.append(std::as_bytes(std::span(newVertices_)));
    indices_.append(std::as_bytes(std::span(newIndices_)));
    // The first frame of a large scene would otherwise leave a copy of it here.
    newVertices_ = std::vector<PackedVertex>();
    newIndices_ = std::vector<GLuint>();

    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.buffer.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.buffer.name());
    const auto describe = [](Attribute attribute, GLint components, GLenum type, std::size_t offset) {
        glEnableVertexAttribArray(static_cast<GLuint>(attribute));
        glVertexAttribPointer(static_cast<GLuint>(attribute), components, type, GL_TRUE, sizeof(PackedVertex),
                              std::bit_cast<const void*>(offset));
    };
    describe(Attribute::Position, 3, GL_FLOAT, offsetof(PackedVertex, position));
    describe(Attribute::Normal, 4, GL_BYTE, offsetof(PackedVertex, normal));
    describe(Attribute::Uv, 3, GL_FLOAT, offsetof(PackedVertex, uvAndDimming));
    describe(Attribute::Color, 4, GL_UNSIGNED_BYTE, offsetof(PackedVertex, color));
}

void MeshPool::draw(const List& list, GLenum mode, DrawStats& stats, bool ownColors) const {
    if (list.empty()) return;
    glBindVertexArray(array_.name());
    if (ownColors) {
        glEnableVertexAttribArray(static_cast<GLuint>(Attribute::Color));
    } else {
        glDisableVertexAttribArray(static_cast<GLuint>(Attribute::Color));
    }
    glMultiDrawElements(mode, list.counts_.data(), GL_UNSIGNED_INT,
                        std::bit_cast<const void* const*>(list.byteOffsets_.data()),
                        static_cast<GLsizei>(list.counts_.size()));
    const std::size_t indices = std::accumulate(list.counts_.begin(), list.counts_.end(), std::size_t{0});
    ++stats.drawCalls;
    stats.triangles += mode == GL_TRIANGLES ? indices / 3 : indices;
}

}  // namespace ropewalk
