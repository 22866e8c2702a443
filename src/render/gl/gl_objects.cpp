#include "render/gl/gl_objects.h"

#include "base/embedded.h"

namespace ropewalk {

EmbeddedFiles embeddedShaders();

GLuint createGlObject(GlKind kind) {
    GLuint name = 0;
    switch (kind) {
        case GlKind::Buffer: glGenBuffers(1, &name); break;
        case GlKind::VertexArray: glGenVertexArrays(1, &name); break;
        case GlKind::Texture: glGenTextures(1, &name); break;
        case GlKind::Framebuffer: glGenFramebuffers(1, &name); break;
        case GlKind::Renderbuffer: glGenRenderbuffers(1, &name); break;
        case GlKind::Program: name = glCreateProgram(); break;
    }
    return name;
}

void destroyGlObject(GlKind kind, GLuint name) {
    if (name == 0) return;
    switch (kind) {
        case GlKind::Buffer: glDeleteBuffers(1, &name); break;
        case GlKind::VertexArray: glDeleteVertexArrays(1, &name); break;
        case GlKind::Texture: glDeleteTextures(1, &name); break;
        case GlKind::Framebuffer: glDeleteFramebuffers(1, &name); break;
        case GlKind::Renderbuffer: glDeleteRenderbuffers(1, &name); break;
        case GlKind::Program: glDeleteProgram(name); break;
    }
}

Program::Program(const std::vector<std::string_view>& files) {
    for (std::string_view file : files) {
        const GLuint shader = glCreateShader(file.ends_with(".vert")   ? GL_VERTEX_SHADER
                                             : file.ends_with(".geom") ? GL_GEOMETRY_SHADER
                                                                       : GL_FRAGMENT_SHADER);
        const std::string_view source = embeddedBytes(embeddedShaders(), file);
        const char* text = source.data();
        const auto size = static_cast<GLint>(source.size());
        glShaderSource(shader, 1, &text, &size);
        glCompileShader(shader);
        glAttachShader(program_.name(), shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program_.name());
    GLint linked = 0;
    glGetProgramiv(program_.name(), GL_LINK_STATUS, &linked);
    if (linked != 0) return;
    std::array<char, 1024> log{};
    glGetProgramInfoLog(program_.name(), log.size(), nullptr, log.data());
    throw Error("the graphics driver rejects the shader {}: {}", files.back(), log.data());
}

const Program& Program::use() const {
    glUseProgram(program_.name());
    return *this;
}

const Program& Program::set(const char* uniform, double value) const {
    glUniform1f(locate(uniform), static_cast<float>(value));
    return *this;
}

const Program& Program::set(const char* uniform, Vec2 value) const {
    const glm::vec2 floats(value);
    glUniform2f(locate(uniform), floats.x, floats.y);
    return *this;
}

const Program& Program::set(const char* uniform, Vec3 value) const {
    const glm::vec3 floats(value);
    glUniform3f(locate(uniform), floats.x, floats.y, floats.z);
    return *this;
}

const Program& Program::set(const char* uniform, Color value) const {
    const glm::vec4 floats = toFloats(value);
    glUniform4f(locate(uniform), floats.x, floats.y, floats.z, floats.w);
    return *this;
}

const Program& Program::set(const char* uniform, const glm::dmat3& value) const {
    const glm::mat3 floats(value);
    glUniformMatrix3fv(locate(uniform), 1, GL_FALSE, &floats[0][0]);
    return *this;
}

const Program& Program::set(const char* uniform, const glm::dmat4& value) const {
    const glm::mat4 floats(value);
    glUniformMatrix4fv(locate(uniform), 1, GL_FALSE, &floats[0][0]);
    return *this;
}

const Program& Program::setUnit(const char* uniform, int unit) const {
    glUniform1i(locate(uniform), unit);
    return *this;
}

const Program& SurfaceProgram::use(bool textured) {
    std::optional<Program>& variant = variants_[textured ? 1 : 0];
    if (!variant) {
        std::vector<std::string_view> files = files_;
        files.insert(files.begin(), textured ? "textured.frag" : "untextured.frag");
        variant.emplace(files);
    }
    return variant->use();
}

void GpuBuffer::upload(std::span<const std::byte> bytes, std::size_t stride,
                       std::initializer_list<Attribute> layout) {
    constexpr std::array<GLint, 6> floatsIn{3, 3, 2, 4, 2, 4};
    vertexCount_ = bytes.size() / stride;
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    glBufferData(GL_ARRAY_BUFFER, std::ssize(bytes), bytes.data(), GL_STATIC_DRAW);
    std::size_t offset = 0;
    for (Attribute attribute : layout) {
        const auto location = static_cast<GLuint>(attribute);
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, floatsIn[location], GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride),
                              std::bit_cast<const void*>(offset));
        offset += sizeof(float) * static_cast<std::size_t>(floatsIn[location]);
    }
}

void GpuBuffer::setIndices(std::span<const GLuint> indices) {
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()), indices.data(),
                 GL_STATIC_DRAW);
}

void DrawCall::submit(DrawStats& stats) const {
    if (count == 0) return;
    glBindVertexArray(array);
    const auto size = static_cast<GLsizei>(count);
    if (indexed)
        glDrawElements(mode, size, GL_UNSIGNED_INT, std::bit_cast<const void*>(first * sizeof(GLuint)));
    else
        glDrawArrays(mode, 0, size);
    ++stats.drawCalls;
    stats.triangles += mode == GL_TRIANGLES        ? count / 3
                       : mode == GL_TRIANGLE_STRIP ? count - 2
                       : mode == GL_LINES          ? count
                                                   : 2 * count;
}

}  // namespace ropewalk
