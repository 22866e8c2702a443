#version 330 core
layout(location = 0) in vec3 position;  // from the camera's target
layout(location = 5) in vec4 fill;
uniform mat4 clipFromLocal;
flat out vec4 color;
out vec3 surfacePosition;

void main() {
    color = vec4(fill.rgb, 1.0) * fill.a;
    surfacePosition = position;
    gl_Position = clipFromLocal * vec4(position, 1.0);
}
