#version 330 core
uniform sampler2D picture;  // with premultiplied alpha, top row first

vec4 texelAt(vec2 uv) {
    return texture(picture, vec2(uv.x, 1.0 - uv.y));
}
