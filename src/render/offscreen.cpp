#include "render/offscreen.h"

namespace ropewalk {

Image drawOffscreen(const Frame& frame, const Progress& progress) {
    const SurfacelessContext context;
    Renderer renderer;
    renderer.prepare(frame);
    const glm::ivec2 size = pixelSize(frame);
    Image picture{size.x, size.y};
    picture.pixels.resize(picture.offsetOf(0, size.y));
    // Multisampled colour and depth take nine times the picture's memory, so a large one is drawn in strips.
    const int rows = std::max(1, (1 << 22) / size.x);
    for (int top = 0; top < size.y; top += rows) {
        progress.reach(static_cast<double>(top) / size.y);
        renderer.drawRows(frame, top, std::min(rows, size.y - top));
        std::ranges::copy(renderer.pixels().pixels, &picture.pixels[picture.offsetOf(0, top)]);
    }
    return picture;
}

}  // namespace ropewalk
