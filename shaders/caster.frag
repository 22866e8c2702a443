#version 330 core
// Writes only depth, for the shadow map.
in vec3 surfaceUv;
uniform sampler2D picture;

void main() {
    if (texture(picture, vec2(surfaceUv.x, 1.0 - surfaceUv.y)).a < 0.5) discard;
}
