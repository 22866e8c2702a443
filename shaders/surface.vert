#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 uv;  // it is dimmed where z is above 0
layout(location = 3) in vec4 color;
uniform mat4 clipFromLocal;
uniform vec3 origin;  // from the camera's target
out vec3 surfacePosition;
out vec3 surfaceNormal;
out vec3 surfaceUv;
flat out vec4 tint;

void main() {
    surfacePosition = origin + position;
    surfaceNormal = normal;
    surfaceUv = uv;
    tint = color;
    gl_Position = clipFromLocal * vec4(position, 1.0);
}
