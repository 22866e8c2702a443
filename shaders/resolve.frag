#version 330 core
// Averages a pixel's four samples.
uniform sampler2DMS picture;
uniform vec2 corner;
out vec4 fragment;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy - corner);
    vec4 sum = texelFetch(picture, pixel, 0) + texelFetch(picture, pixel, 1);
    fragment = (sum + texelFetch(picture, pixel, 2) + texelFetch(picture, pixel, 3)) / 4.0;
}
