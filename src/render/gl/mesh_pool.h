#pragma once

#include <glm/gtc/type_precision.hpp>

#include "render/gl/gl_objects.h"

namespace ropewalk {

/// Many meshes in one buffer, so that one call draws any list of them. A mesh is uploaded once, after the
/// others. When most of the buffer has gone out of use, it is emptied, and meshes are written again as
/// needed.
class MeshPool {
public:
    /// Where a mesh is in the pool. A new one is nowhere.
    struct Slot {
        std::size_t generation = 0;
        std::size_t firstIndex = 0;
        std::size_t indexCount = 0;
        std::size_t vertexCount = 0;
    };

    /// Meshes to draw in one call, in order.
    class List {
    public:
        void add(const Slot& slot);
        bool empty() const { return counts_.empty(); }

    private:
        friend class MeshPool;

        std::vector<std::size_t> byteOffsets_;
        std::vector<GLsizei> counts_;
    };

    /// Starts a frame. Lists of earlier frames must not be drawn again.
    void begin(const Camera& camera);
    /// What the vertices are measured from, in this frame.
    Vec3 origin() const { return origin_; }

    /// Puts a mesh into the pool for this frame. `write` is called, to add its vertices and indices, unless
    /// the slot still holds it.
    template <class Write>
    const Slot& use(Slot& slot, const Write& write) {
        if (slot.generation != generation_) {
            const std::size_t firstVertex = vertexCount();
            slot = {generation_, indexCount()};
            write();
            slot.indexCount = indexCount() - slot.firstIndex;
            slot.vertexCount = vertexCount() - firstVertex;
        }
        bytesInUse_ += slot.vertexCount * sizeof(PackedVertex) + slot.indexCount * sizeof(GLuint);
        return slot;
    }
    /// Returns its index. A surface is dimmed where `dimming` is above 0.
    GLuint addVertex(const Vertex& vertex, Color color, double dimming = 0);
    void addIndices(std::initializer_list<GLuint> indices) { newIndices_.insert(newIndices_.end(), indices); }
    /// The index that the next vertex gets.
    GLuint vertexCount() const {
        return static_cast<GLuint>(vertices_.size / sizeof(PackedVertex) + newVertices_.size());
    }
    /// Call it after the frame's last `use`.
    void upload();

    /// Without `ownColors` the vertices take the colour that the painter has set.
    void draw(const List& list, GLenum mode, DrawStats& stats, bool ownColors = true) const;

private:
    struct PackedVertex {
        glm::vec3 position;
        glm::i8vec4 normal;
        glm::vec3 uvAndDimming;
        Color color;
    };

    struct GrowingBuffer {
        void append(std::span<const std::byte> bytes);

        GlObject<GlKind::Buffer> buffer;
        /// In bytes.
        std::size_t size = 0;
        std::size_t capacity = 0;
    };

    std::size_t indexCount() const { return indices_.size / sizeof(GLuint) + newIndices_.size(); }

    GlObject<GlKind::VertexArray> array_;
    GrowingBuffer vertices_;
    GrowingBuffer indices_;
    std::vector<PackedVertex> newVertices_;
    std::vector<GLuint> newIndices_;
    Vec3 origin_{0};
    /// It goes up whenever the pool is emptied.
    std::size_t generation_ = 1;
    std::size_t bytesInUse_ = 0;
};

}  // namespace ropewalk
