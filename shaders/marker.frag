#version 330 core
flat in vec4 color;
flat in vec2 style;
in vec2 place;
uniform float density;
out vec4 fragment;

// Signed, in pixels. The shapes are in the order of Overlay::Shape.
float outside(int shape, float radius) {
    vec2 folded = abs(place);
    if (shape == 0) return length(place) - radius;
    if (shape == 1) return max(folded.x, folded.y) - radius * 0.9;
    if (shape == 2) return (folded.x + folded.y - radius) * 0.707;
    if (shape == 3) return max(folded.x * 0.894 + (place.y - radius) * 0.447, -place.y - radius * 0.7);
    float ring = abs(length(place) - radius + 1.0) - 1.0;
    return shape == 4 ? ring : min(ring, length(place) - 2.25);
}

void main() {
    float edge = outside(int(style.y + 0.5), style.x);
    float body = clamp(0.5 - edge * density, 0.0, 1.0);
    float halo = clamp(0.5 - (edge - 1.25) * density, 0.0, 1.0) * 0.75;
    fragment = mix(vec4(0.06, 0.07, 0.09, 1.0) * halo, vec4(color.rgb, 1.0), body) * color.a;
}
