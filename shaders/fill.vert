#version 330 core
layout(location = 0) in vec3 position;  // from the camera's target
layout(location = 5) in vec4 fill;      // its alpha is negative for a hatched fill
uniform mat4 clipFromLocal;
flat out vec4 color;
flat out vec4 stripeColor;
out vec3 surfacePosition;

void main() {
    color = vec4(fill.rgb, 1.0) * abs(fill.a);
    stripeColor = vec4(fill.rgb, 1.0) * (fill.a < 0.0 ? min(0.4 - fill.a, 0.95) : fill.a);
    surfacePosition = position;
    gl_Position = clipFromLocal * vec4(position, 1.0);
}
