#version 330 core
// Stands in for textured.frag. A software driver would sample even a white texture for every pixel.
vec4 texelAt(vec2 uv) {
    return vec4(1.0);
}
