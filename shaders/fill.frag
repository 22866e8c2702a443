#version 330 core
flat in vec4 color;
flat in vec4 stripeColor;
uniform float density;
in vec3 surfacePosition;
out vec4 fragment;

float sunlight(vec3 position, vec3 normal);
vec4 veiled(vec4 color, vec3 position);

void main() {
    // A translucent fill shows the shadow that is under it.
    float light = color.a < 1.0 ? 1.0 : 0.6 + 0.4 * sunlight(surfacePosition, vec3(0, 1, 0));
    float fromStripe = abs(mod((gl_FragCoord.x - gl_FragCoord.y) / density, 10.0) - 5.0);
    vec4 shown = mix(color, stripeColor, clamp((1.5 - fromStripe) * density, 0.0, 1.0));
    fragment = veiled(vec4(shown.rgb * light, shown.a), surfacePosition);
}
