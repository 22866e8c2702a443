#version 330 core
in vec3 surfacePosition;
in vec3 surfaceNormal;
in vec3 surfaceUv;
flat in vec4 tint;
out vec4 fragment;
uniform vec3 towardsEye;
uniform float sunlit;       // 0 for a light at the eye, which keeps a flat view's colours exact
uniform float leastAlpha;

vec4 texelAt(vec2 uv);
float brightness(vec3 position, vec3 normal, vec3 towardsEye);
vec4 veiled(vec4 color, vec3 position);

void main() {
    vec4 texel = texelAt(surfaceUv.xy);
    if (surfaceUv.z > 0.0) texel *= 0.25;
    if (texel.a < leastAlpha) discard;
    // Only a lid's triangles face both ways, and it is lit as a top.
    vec3 normal = normalize(gl_FrontFacing || surfaceNormal.y > 0.999 ? surfaceNormal : -surfaceNormal);
    float facing = 0.5 + 0.5 * dot(normal, towardsEye);
    float light = sunlit > 0.5 ? brightness(surfacePosition, normal, towardsEye) : mix(0.3, 1.0, facing * sqrt(facing));
    fragment = veiled(vec4(texel.rgb * tint.rgb * light, texel.a) * tint.a, surfacePosition);
}
