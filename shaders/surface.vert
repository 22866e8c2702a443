#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
uniform mat4 clipFromLocal;
uniform vec3 origin;  // from the camera's target
out vec3 surfacePosition;
out vec3 surfaceNormal;
out vec2 surfaceUv;

void main() {
    surfacePosition = origin + position;
    surfaceNormal = normal;
    surfaceUv = uv;
    gl_Position = clipFromLocal * vec4(position, 1.0);
}
