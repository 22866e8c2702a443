#version 330 core
out vec4 fragment;
uniform vec4 tint;

void main() {
    fragment = vec4(tint.rgb, 1.0) * tint.a;
}
