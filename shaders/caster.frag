#version 330 core
// Writes only depth, for the shadow map.
in vec3 surfaceUv;

vec4 texelAt(vec2 uv);

void main() {
    if (texelAt(surfaceUv.xy).a < 0.5) discard;
}
