#version 330 core
layout(location = 0) in vec3 position;
layout(location = 5) in vec4 fill;
uniform mat4 clipFromLocal;
flat out vec4 color;

void main() {
    color = vec4(fill.rgb, 1.0) * fill.a;
    gl_Position = clipFromLocal * vec4(position, 1.0);
}
