#version 330 core
// The ground, and the work plane's grid. Lengths are in fine cells, measured from a coarse line near the camera's target.
in vec2 clip;
out vec4 fragment;

uniform mat3 planeFromClip;  // homogeneous; z is positive in front of the eye
uniform vec2 target;
uniform vec2 origin;         // of the world
uniform float fineOpacity;   // fine lines fade out as the view zooms out
uniform float reach;         // the distance from the target at which the grid is gone
uniform float base;          // fine cells to a middle one, and middle ones to a coarse one
uniform vec3 secondAxisColor;
uniform vec3 firstAxisColor;
uniform float gridOpacity;
uniform float overArtwork;   // 1 if the lines must show on light colours too
uniform vec4 background;     // its alpha is 0 over artwork
uniform vec4 groundColor;    // its alpha is 0 where there is no ground
uniform vec2 cell;           // a fine cell's size, and the ground's height from the target, in metres

float sunlight(vec3 position, vec3 normal, bool wanted);

float lines(vec2 place, vec2 perPixel, float spacing) {
    vec2 pixels = abs(fract(place / spacing + 0.5) - 0.5) * spacing / perPixel;
    // Lines too close together to tell apart would only shimmer.
    vec2 cover = clamp(1.0 - pixels, 0.0, 1.0) * smoothstep(3.0, 12.0, spacing / perPixel);
    return max(cover.x, cover.y);
}

float grid(vec2 place, vec2 perPixel) {
    float fine = lines(place, perPixel, 1.0) * 0.075 * fineOpacity;
    float middle = lines(place, perPixel, base) * mix(0.075, 0.15, fineOpacity);
    float coarse = lines(place, perPixel, base * base) * 0.15;
    return max(fine, max(middle, coarse));
}

void main() {
    vec3 projected = planeFromClip * vec3(clip, 1.0);
    vec2 place = projected.xy / projected.z;
    vec2 perPixel = max(fwidth(place), 1e-9);
    float fade = projected.z > 0.0 ? 1.0 - smoothstep(0.25 * reach, reach, distance(place, target)) : 0.0;

    vec4 color = vec4(0.75, 0.82, 0.95, 1.0) * grid(place, perPixel);
    if (overArtwork > 0.5) {
        // Each light line gets a dark one beside it.
        color *= 1.5;
        color.a += (1.0 - color.a) * 1.5 * grid(place - perPixel, perPixel);
    }
    vec2 axes = clamp(1.2 - abs(place - origin) / perPixel, 0.0, 1.0);
    color = mix(color, vec4(firstAxisColor, 1.0), axes.y * 0.8);
    color = mix(color, vec4(secondAxisColor, 1.0), axes.x * 0.8);
    fragment = fade > 0.0 ? color * fade * gridOpacity : vec4(0.0);
    bool onGround = groundColor.a > 0.0 && projected.z > 0.0;
    vec2 level = (place - target) * cell.x;
    float light = 0.6 + 0.4 * sunlight(vec3(level.x, cell.y, level.y), vec3(0, 1, 0), onGround);
    float haze = 1.0 - smoothstep(0.3 * reach, 3.0 * reach, distance(place, target));
    if (onGround) fragment += vec4(groundColor.rgb * light, 1.0) * haze * (1.0 - fragment.a);
    fragment += vec4(background.rgb, 1.0) * background.a * (1.0 - fragment.a);
}
