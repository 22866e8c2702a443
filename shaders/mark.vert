#version 330 core
// A vertex of a line, or a marker. Sizes are in pixels.
layout(location = 0) in vec3 position;
layout(location = 3) in vec4 color;
layout(location = 4) in vec2 style;  // a line's width and whether it is dashed; a marker's radius, and its shape plus its angle / 16
uniform mat4 clipFromLocal;
out vec4 markColor;
out vec2 markStyle;

void main() {
    markColor = color;
    markStyle = style;
    gl_Position = clipFromLocal * vec4(position, 1.0);
}
