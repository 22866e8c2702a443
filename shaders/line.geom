#version 330 core
// Widens a line into a quad with a soft rim.
layout(lines) in;
layout(triangle_strip, max_vertices = 4) out;
in vec4 markColor[];
in vec2 markStyle[];
uniform vec2 viewport;
uniform float density;  // of the screen, in its own pixels to each of ours
flat out vec4 color;
flat out vec3 style;             // half width, length, and whether dashed
noperspective out vec2 place;    // along and across

void main() {
    vec4 a = gl_in[0].gl_Position;
    vec4 b = gl_in[1].gl_Position;
    // Keep what is ahead of the eye and near the viewport, so that pixel distances stay small.
    vec4 edges[5] = vec4[](vec4(1, 0, 0, 1.1), vec4(-1, 0, 0, 1.1), vec4(0, 1, 0, 1.1), vec4(0, -1, 0, 1.1), vec4(0, 0, 0, 1));
    for (int i = 0; i < 5; ++i) {
        float da = dot(edges[i], a) - 1e-4;
        float db = dot(edges[i], b) - 1e-4;
        if (da < 0.0 && db < 0.0) return;
        if (da < 0.0) a = mix(a, b, da / (da - db));
        else if (db < 0.0) b = mix(b, a, db / (db - da));
    }
    vec3 from = a.xyz / a.w;
    vec3 to = b.xyz / b.w;
    vec2 span = (to.xy - from.xy) * viewport / 2.0;
    float size = length(span);
    vec2 along = size > 1e-6 ? span / size : vec2(1, 0);
    float halfWidth = markStyle[0].x / 2.0;
    float rim = halfWidth + 0.5 / density;
    for (int i = 0; i < 4; ++i) {
        float end = float(i / 2);
        vec2 corner = vec2(2.0 * end - 1.0, float(i % 2) * 2.0 - 1.0) * rim;
        vec2 offset = along * corner.x + vec2(-along.y, along.x) * corner.y;
        color = markColor[0];
        style = vec3(halfWidth, size, markStyle[0].y);
        place = vec2(size * end, 0.0) + corner;
        gl_Position = vec4(mix(from, to, end) + vec3(offset * 2.0 / viewport, 0.0), 1.0);
        EmitVertex();
    }
}
