#version 330 core
in vec3 surfaceNormal;
in vec2 surfaceUv;
out vec4 fragment;

uniform vec4 tint;
uniform sampler2D picture;  // with premultiplied alpha, top row first
uniform vec3 light;         // towards it; a surface that faces it shows its own colour
uniform float leastAlpha;
uniform vec2 dimming;       // it is dimmed where v·x is more than y

void main() {
    vec4 texel = texture(picture, vec2(surfaceUv.x, 1.0 - surfaceUv.y));
    if (surfaceUv.y * dimming.x > dimming.y) texel *= 0.25;
    if (texel.a < leastAlpha) discard;
    float facing = 0.5 + 0.5 * dot(normalize(gl_FrontFacing ? surfaceNormal : -surfaceNormal), light);
    fragment = vec4(texel.rgb * tint.rgb * mix(0.3, 1.0, facing * sqrt(facing)), texel.a) * tint.a;
}
