#version 330 core
in vec3 surfacePosition;
in vec3 surfaceNormal;
in vec3 surfaceUv;
in vec3 surfaceColor;
out vec4 fragment;
uniform vec4 tint;
uniform vec3 towardsEye;

vec4 texelAt(vec2 uv);
float brightness(vec3 position, vec3 normal, vec3 towardsEye);

void main() {
    // This one faces the eye however the triangle is wound.
    vec3 faceNormal = normalize(cross(normalize(dFdx(surfacePosition)), normalize(dFdy(surfacePosition))));
    vec4 texel = texelAt(surfaceUv.xy);
    if (texel.a < 0.5) discard;
    float agreement = dot(surfaceNormal, faceNormal);
    vec3 normal = abs(agreement) > 0.2 * length(surfaceNormal) ? normalize(surfaceNormal) * sign(agreement) : faceNormal;
    vec3 color = texel.rgb / texel.a * surfaceColor * tint.rgb;
    fragment = vec4(color * brightness(surfacePosition, normal, towardsEye), 1.0) * tint.a;
}
