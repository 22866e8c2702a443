#version 330 core
// The sun, and the ground. Positions are measured from the camera's target.
uniform sampler2DShadow shadowMap;
uniform mat4 shadowFromNear;
uniform float shadowTexel;  // in metres; 0 if there are no shadows
uniform vec3 sun;           // towards it
uniform vec4 ground;        // its colour, and how much it veils what is under it
uniform float groundHeight;

// From 0 in a shadow to 1 in the sun. It is 1 unless it is wanted.
float sunlight(vec3 position, vec3 normal, bool wanted) {
    vec3 place = (shadowFromNear * vec4(position + normal * 2.0 * shadowTexel, 1.0)).xyz;
    float inside = 1.0 - smoothstep(0.9, 1.0, max(abs(place.x), abs(place.y)));
    // A software driver runs both sides of a branch, but leaves a loop after one round. That round then reads
    // one texel for all pixels, which stays in the cache.
    int samples = wanted && shadowTexel > 0.0 && inside > 0.0 ? 4 : 0;
    place = samples == 0 ? vec3(0.5) : vec3(place.xy, min(place.z, 1.0)) * 0.5 + 0.5;
    float texel = 1.0 / float(textureSize(shadowMap, 0).x);
    float lit = 0.0;
    // A slanted square of samples hides the steps along an edge better than an upright one.
    vec2 corner = vec2(0.95, 0.35) * texel;
    for (int i = 0; i < samples; ++i) {
        lit += textureLod(shadowMap, place + vec3(corner, 0.0), 0.0);
        corner = i == 1 ? vec2(-corner.y, corner.x) : -corner;
        // If two opposite corners are both in the sun or both in the shade, there is no edge to soften.
        if (i == 1 && abs(lit - 1.0) > 0.999) samples = 2;
    }
    return samples == 0 ? 1.0 : mix(1.0, lit / float(samples), inside);
}

// A level surface in the sun has a brightness of 1.
float brightness(vec3 position, vec3 normal, vec3 towardsEye) {
    float direct = max(dot(normal, sun), 0.0) / sun.y;
    float side = 1.0 - abs(normal.y);
    float ambient = 0.52 + 0.08 * normal.y + side * 0.2 * max(dot(normal, towardsEye), 0.0);
    return min(ambient + 0.4 * direct * sunlight(position, normal, direct > 0.0), 1.05);
}

// Takes and gives a colour with premultiplied alpha.
vec4 veiled(vec4 color, vec3 position) {
    return position.y < groundHeight ? vec4(mix(color.rgb, ground.rgb * color.a, ground.a), color.a) : color;
}
