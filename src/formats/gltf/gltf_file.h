#pragma once

#include <deque>
#include <span>
#include <string>

#include "scene/file/json_writer.h"

namespace ropewalk {

/// Bytes that grow in blocks, so that they are never copied to make room.
class BlockBuffer {
public:
    void append(std::string_view bytes);
    std::size_t size() const { return size_; }
    /// The size of each but the last is a multiple of three, so they can be encoded as base64 one by one.
    const std::deque<std::string>& blocks() const { return blocks_; }

private:
    std::deque<std::string> blocks_;
    std::size_t size_ = 0;
};

/// One of a glTF file's arrays of objects, kept as text.
class GltfList {
public:
    GltfList() { out_.beginArray(); }
    GltfList(const GltfList&) = delete;
    GltfList& operator=(const GltfList&) = delete;

    /// Adds an object whose members `write(JsonWriter&)` writes, and returns its index.
    template <class Write>
    std::size_t add(const Write& write) {
        write(out_.beginObject(JsonLayout::Inline));
        out_.end();
        return count_++;
    }
    bool empty() const { return count_ == 0; }
    /// It is the index that the next object will get.
    std::size_t size() const { return count_; }
    /// Nothing can be added afterwards.
    const BlockBuffer& finish();

private:
    BlockBuffer text_;
    JsonWriter out_{[this](std::string_view piece) { text_.append(piece); }};
    std::size_t count_ = 0;
};

/// A glTF file in the making. It holds only the bytes that it will write, where a library's model of the file
/// takes more than ten times as many.
class GltfFile {
public:
    GltfList nodes;
    GltfList meshes;
    GltfList materials;
    /// Those of the extension OMI_physics_shape.
    GltfList shapes;
    GltfList skins;
    /// Those of the one animation.
    GltfList channels;
    GltfList samplers;
    /// The nodes without a parent.
    std::vector<std::size_t> roots;

    /// All but the last return an accessor. An attribute has from two to four components for each vertex.
    std::size_t addAttribute(std::span<const float> values, std::size_t components);
    std::size_t addPositions(std::span<const float> values);
    std::size_t addIndices(std::span<const Triangle> triangles, std::size_t vertexCount);
    /// Four joints for each vertex.
    std::size_t addJoints(std::span<const std::uint16_t> joints);
    /// These two are for skins and animations. An item has 3, 4 or 16 components.
    std::size_t addTimes(std::span<const float> seconds);
    std::size_t addValues(std::span<const float> values, std::size_t components);
    std::size_t addTexture(std::string_view png);

    /// Call only one of these, once.
    void writeBinary(const TextSink& out);
    void writeText(const TextSink& out);

private:
    /// `target` is 0 for data that is not a mesh's.
    std::size_t addView(std::span<const std::byte> bytes, int target);
    /// The JSON up to the members of its one buffer, as pieces that last as long as this object.
    std::vector<std::string_view> jsonBeforeBuffer();

    GltfList accessors_;
    GltfList views_;
    GltfList images_;
    GltfList textures_;
    BlockBuffer binary_;
    std::string header_;
};

}  // namespace ropewalk
