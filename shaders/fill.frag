#version 330 core
flat in vec4 color;
flat in vec4 stripeColor;
uniform float density;
in vec3 surfacePosition;
out vec4 fragment;

vec4 veiled(vec4 color, vec3 position);

void main() {
    float fromStripe = abs(mod((gl_FragCoord.x - gl_FragCoord.y) / density, 10.0) - 5.0);
    fragment = veiled(mix(color, stripeColor, clamp((1.5 - fromStripe) * density, 0.0, 1.0)), surfacePosition);
}
