#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 color;
layout(location = 6) in mat4x3 instance;
uniform mat4 clipFromLocal;
uniform mat3 placement;
uniform vec3 origin;  // from the camera's target
out vec3 surfacePosition;
out vec3 surfaceNormal;
out vec3 surfaceUv;
out vec3 surfaceColor;

void main() {
    vec3 local = placement * (instance * vec4(position, 1.0));
    // The cofactor matrix turns normals under any scale. Its sign does not matter.
    mat3 turn = placement * mat3(instance);
    turn /= max(length(turn[0]), max(length(turn[1]), length(turn[2])));
    surfaceNormal = mat3(cross(turn[1], turn[2]), cross(turn[2], turn[0]), cross(turn[0], turn[1])) * normal;
    surfacePosition = origin + local;
    surfaceUv = vec3(uv, 0.0);
    surfaceColor = color.rgb;
    gl_Position = clipFromLocal * vec4(local, 1.0);
}
