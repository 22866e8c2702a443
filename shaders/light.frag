#version 330 core
// The sun, and the ground. Positions are measured from the camera's target.
uniform sampler2DShadow shadowMap;
uniform mat4 shadowFromNear;
uniform float shadowTexel;  // in metres; 0 if there are no shadows
uniform vec3 sun;           // towards it
uniform vec4 ground;        // its colour, and how much it veils what is under it
uniform float groundHeight;

// From 0 in a shadow to 1 in the sun.
float sunlight(vec3 position, vec3 normal) {
    if (shadowTexel == 0.0) return 1.0;
    vec3 place = (shadowFromNear * vec4(position + normal * 2.0 * shadowTexel, 1.0)).xyz;
    float inside = 1.0 - smoothstep(0.9, 1.0, max(abs(place.x), abs(place.y)));
    if (inside == 0.0) return 1.0;
    place = vec3(place.xy, min(place.z, 1.0)) * 0.5 + 0.5;
    float texel = 1.0 / float(textureSize(shadowMap, 0).x);
    float lit = 0.0;
    for (int i = 0; i < 4; ++i) {
        vec2 corner = vec2(i / 2, i % 2) - 0.5;
        // A slanted square of samples hides the steps along an edge better than an upright one.
        lit += textureLod(shadowMap, place + vec3(corner * 1.3 + vec2(corner.y, -corner.x) * 0.6, 0.0) * texel, 0.0);
    }
    return mix(1.0, lit / 4.0, inside);
}

// A level surface in the sun has a brightness of 1.
float brightness(vec3 position, vec3 normal, vec3 towardsEye) {
    float direct = max(dot(normal, sun), 0.0) / sun.y;
    float side = 1.0 - abs(normal.y);
    float ambient = 0.52 + 0.08 * normal.y + side * 0.2 * max(dot(normal, towardsEye), 0.0);
    return min(ambient + 0.4 * direct * (direct > 0.0 ? sunlight(position, normal) : 0.0), 1.05);
}

// Takes and gives a colour with premultiplied alpha.
vec4 veiled(vec4 color, vec3 position) {
    return position.y < groundHeight ? vec4(mix(color.rgb, ground.rgb * color.a, ground.a), color.a) : color;
}
