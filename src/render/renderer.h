#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <unordered_map>
#include <unordered_set>

#include "evaluate/evaluator.h"
#include "view/camera.h"
#include "view/overlay.h"

namespace ropewalk {

struct ViewOptions {
    bool grid = true;
    bool wireframe = false;
    bool normals = false;
    /// Shows every rope with the checker in place of its texture.
    bool uvChecker = false;
    /// Tells flat solids from zones by stripes.
    bool hatchesSolids = false;
};

/// Everything that one picture shows.
struct Frame {
    /// What to draw, in scene order.
    std::span<const ObjectPtr> objects;
    EvaluatedScene scene;
    const Camera& camera;
    ViewOptions options;
    /// Screen pixels per camera pixel.
    double density = 1;
    /// The polygons to draw red.
    std::unordered_set<ObjectId> occupied;
    std::unordered_set<ObjectId> selected;
    ObjectId hovered = 0;
    Overlay overlay;
    GridScale gridScale;
    /// For some ropes, the length beyond which they are dimmed.
    std::unordered_map<ObjectId, double> dimmedFrom;
    /// False for the window, which does not wait for images but redraws while `Renderer::awaitsImages`.
    bool waitsForImages = true;
};

inline bool showsPicture(const Frame& frame) {
    return std::ranges::any_of(
        frame.objects, [&](const ObjectPtr& object) { return frame.scene[object].picture().has_value(); });
}

inline bool showsModel(const Frame& frame) {
    return std::ranges::any_of(
        frame.objects, [&](const ObjectPtr& object) { return frame.scene[object].model().has_value(); });
}

struct DrawStats {
    std::size_t drawCalls = 0;
    /// A line or a marker counts as two triangles.
    std::size_t triangles = 0;
};

inline glm::ivec2 pixelSize(const Frame& frame) {
    return glm::max(glm::round(frame.camera.size() * frame.density), Vec2(1));
}

/// Finds OpenGL's functions through the current context's lookup. Less than version 3.3 is an `Error`.
void loadOpenGl(void (*(*lookup)(const char*))());

/// Draws frames off screen. The OpenGL context in which it was made must be current for all its life.
class Renderer {
public:
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// Builds the buffers for a frame, which must then be drawn before its objects or its camera change.
    void prepare(const Frame& frame);
    void draw(const Frame& frame) { drawRows(frame, 0, pixelSize(frame).y); }
    /// Draws only `count` rows of the picture, from `top` down.
    void drawRows(const Frame& frame, int top, int count);
    /// Puts the last frame into the window, with its bottom left corner at this pixel.
    void show(glm::ivec2 corner) const;
    Image pixels() const;
    /// Counts what was drawn since `prepare`.
    DrawStats stats() const;
    /// Whether an image was left out since `prepare`, because it was not ready.
    bool awaitsImages() const;
    /// Waits until the driver has finished drawing.
    static void finish();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace ropewalk
