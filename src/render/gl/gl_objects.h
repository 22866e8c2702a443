#pragma once

#include <array>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include <glad/gl.h>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include "geometry/color.h"
#include "geometry/vec.h"
#include "render/renderer.h"

// Owners of OpenGL objects. Only this folder's source files include it.
namespace ropewalk {

enum class GlKind { Buffer, VertexArray, Texture, Framebuffer, Renderbuffer, Program };

GLuint createGlObject(GlKind kind);
void destroyGlObject(GlKind kind, GLuint name);

template <GlKind Kind>
class GlObject {
public:
    GlObject() : name_(createGlObject(Kind)) {}
    GlObject(GlObject&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~GlObject() { destroyGlObject(Kind, name_); }

    GLuint name() const { return name_; }

private:
    GLuint name_;
};

/// A program linked from embedded shaders. Each file's extension gives its stage.
class Program {
public:
    explicit Program(const std::vector<std::string_view>& files);
    Program(std::initializer_list<std::string_view> files) : Program(std::vector(files)) {}

    /// The setters need the program to be in use.
    const Program& use() const;
    const Program& set(const char* uniform, double value) const;
    const Program& set(const char* uniform, Vec2 value) const;
    const Program& set(const char* uniform, Vec3 value) const;
    const Program& set(const char* uniform, Color value) const;
    const Program& set(const char* uniform, const glm::dmat3& value) const;
    const Program& set(const char* uniform, const glm::dmat4& value) const;
    /// Says which texture unit a sampler reads.
    const Program& setUnit(const char* uniform, int unit) const;

private:
    GLint locate(const char* uniform) const { return glGetUniformLocation(program_.name(), uniform); }

    GlObject<GlKind::Program> program_;
};

/// A program in two variants, with a texture and without. Each is linked when it is first used.
class SurfaceProgram {
public:
    SurfaceProgram(std::initializer_list<std::string_view> files) : files_(files) {}

    const Program& use(bool textured);

private:
    std::vector<std::string_view> files_;
    std::array<std::optional<Program>, 2> variants_;
};

/// The shaders' inputs, by location.
enum class Attribute : GLuint { Position, Normal, Uv, Color, Style, Fill, Instance };

struct DrawCall {
    GLuint array;
    GLenum mode;
    bool indexed;
    std::size_t first;
    std::size_t count;

    void submit(DrawStats& stats) const;
};

/// Vertices made of floats, and indices into them.
class GpuBuffer {
public:
    template <class Item>
    void setVertices(const std::vector<Item>& vertices, std::initializer_list<Attribute> layout) {
        upload(std::as_bytes(std::span(vertices)), sizeof(Item), layout);
    }
    void setIndices(std::span<const GLuint> indices);

    DrawCall indexed(GLenum mode, std::size_t first, std::size_t count) const {
        return {array_.name(), mode, true, first, count};
    }
    DrawCall inOrder(GLenum mode) const { return {array_.name(), mode, false, 0, vertexCount_}; }

private:
    void upload(std::span<const std::byte> bytes, std::size_t stride,
                std::initializer_list<Attribute> layout);

    GlObject<GlKind::VertexArray> array_;
    GlObject<GlKind::Buffer> vertices_;
    GlObject<GlKind::Buffer> indices_;
    std::size_t vertexCount_ = 0;
};

inline glm::vec4 toFloats(Color color) {
    return glm::vec4(color.red, color.green, color.blue, color.alpha) / 255.0F;
}

}  // namespace ropewalk
