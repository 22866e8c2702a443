#pragma once

#include <glad/gl.h>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <initializer_list>
#include <span>
#include <utility>

#include "geometry/color.h"
#include "geometry/vec.h"
#include "images/image.h"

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

/// Linked from embedded shaders, whose endings say which stage each is.
class Program {
public:
    Program(std::initializer_list<std::string_view> files);

    /// The setters need the program to be in use.
    const Program& use() const;
    const Program& set(const char* uniform, double value) const;
    const Program& set(const char* uniform, Vec2 value) const;
    const Program& set(const char* uniform, Vec3 value) const;
    const Program& set(const char* uniform, Color value) const;
    const Program& set(const char* uniform, const glm::dmat3& value) const;
    const Program& set(const char* uniform, const glm::dmat4& value) const;

private:
    GLint locate(const char* uniform) const { return glGetUniformLocation(program_.name(), uniform); }

    GlObject<GlKind::Program> program_;
};

/// The shaders' inputs, by location.
enum class Attribute : GLuint { Position, Normal, Uv, Color, Style };

/// Vertices made of floats, and indices into them.
class GpuBuffer {
public:
    template <class Item>
    void setVertices(const std::vector<Item>& vertices, std::initializer_list<Attribute> layout) {
        upload(std::as_bytes(std::span(vertices)), sizeof(Item), layout);
    }
    void setIndices(std::span<const GLuint> indices);

    /// Draws `count` indices from `first` on.
    void draw(GLenum mode, std::size_t first, std::size_t count) const;
    /// Draws all the vertices in order.
    void drawVertices(GLenum mode) const;

private:
    void upload(std::span<const std::byte> bytes, std::size_t stride,
                std::initializer_list<Attribute> layout);

    GlObject<GlKind::VertexArray> array_;
    GlObject<GlKind::Buffer> vertices_;
    GlObject<GlKind::Buffer> indices_;
    std::size_t vertexCount_ = 0;
};

/// A repeating, mipmapped texture with premultiplied alpha.
GlObject<GlKind::Texture> uploadTexture(const Image& image);

inline glm::vec4 toFloats(Color color) {
    return glm::vec4(color.red, color.green, color.blue, color.alpha) / 255.0F;
}

}  // namespace ropewalk
