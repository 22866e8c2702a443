#version 330 core
layout(points) in;
layout(triangle_strip, max_vertices = 4) out;
in vec4 markColor[];
in vec2 markStyle[];
uniform vec2 viewport;
flat out vec4 color;
flat out vec2 style;
out vec2 place;

void main() {
    vec4 centre = gl_in[0].gl_Position;
    if (centre.w <= 0.0) return;
    for (int i = 0; i < 4; ++i) {
        color = markColor[0];
        style = markStyle[0];
        vec2 corner = (vec2(i / 2, i % 2) * 2.0 - 1.0) * (markStyle[0].x + 4.0);
        float angle = 16.0 * fract(markStyle[0].y + 0.5) - 8.0;
        place = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * corner;
        gl_Position = vec4(centre.xy / centre.w + corner * 2.0 / viewport, 0.0, 1.0);
        EmitVertex();
    }
}
