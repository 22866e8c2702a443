#version 330 core
flat in vec4 color;
flat in vec3 style;
noperspective in vec2 place;
uniform float density;
uniform float hidden;  // 1 for a line that is behind a model, which is faint and dashed
out vec4 fragment;

void main() {
    float fromCore = length(vec2(place.x - clamp(place.x, 0.0, style.y), place.y));
    float cover = clamp((style.x - fromCore) * density + 0.5, 0.0, 1.0);
    cover *= 1.0 - 0.6 * hidden;
    if (style.z + hidden > 0.5) cover *= clamp(3.5 - abs(mod(place.x, 10.0) - 3.5), 0.0, 1.0);
    fragment = vec4(color.rgb, 1.0) * color.a * cover;
}
