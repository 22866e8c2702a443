#pragma once

#include <optional>
#include <span>

#include <glm/mat4x4.hpp>

#include "geometry/bounds.h"
#include "geometry/plane.h"
#include "geometry/ray.h"

namespace ropewalk {

/// The spacings that grid lines may have: `unit` metres times a whole power of `base`.
struct GridScale {
    double unit = 1;
    double base = 10;
    /// Whether `unit` is the finest spacing.
    bool bottomed = false;
};

/// Looks at a target from above, the front or the side (the flat, orthographic views), or orbits it in
/// perspective. Pixels are logical ones, independent of screen density, counted from the viewport's top left.
class Camera {
public:
    static constexpr double leastGridPixels = 7;

    View view() const { return view_; }
    void setView(View view) { view_ = view; }
    Vec2 size() const { return size_; }
    void setSize(Vec2 size) { size_ = glm::max(size, Vec2(1)); }
    Vec3 target() const { return target_; }
    /// Where clicks land: the ground, or z = 0 in the front view.
    Plane workPlane() const { return view_ == View::Front ? Plane::XY : Plane::XZ; }

    Vec3 forward() const;
    Vec3 right() const;
    Vec3 up() const { return glm::cross(right(), forward()); }
    Vec3 eye() const { return target_ - forward() * distance(); }

    Ray ray(Vec2 pixel) const;
    /// Empty for a point behind the eye.
    std::optional<Vec2> project(Vec3 point) const;
    double metresPerPixel(Vec3 point) const;
    /// The spacing of the finest grid lines: the smallest that spans `leastGridPixels` at the target.
    double gridStep(const GridScale& scale = {}) const;
    /// Maps coordinates relative to `origin` to clip space, which keeps them small enough for floats.
    glm::dmat4 clipFrom(Vec3 origin) const;

    /// Moves the picture by this many pixels.
    void pan(Vec2 pixels);
    /// Turns the view about a point, which stays where it is on the screen.
    void orbit(Vec2 pixels, Vec3 pivot);
    /// Moves the target to a point's depth without changing the picture. Panning then keeps that point under
    /// the pointer, and zooming approaches it without ever passing through.
    void focusOn(Vec3 point);
    /// Magnifies by `factor`, keeping what is under the pixel in place: `surface` if it is given.
    void zoom(Vec2 pixel, double factor, std::optional<Vec3> surface = {});
    /// Fits the points in the view, with a margin. One point is centred; none restores the initial view.
    void frame(std::span<const Vec3> points);
    /// Shows a flat view of exactly this height, in metres.
    void show(Vec3 target, double height);

private:
    double distance() const;
    double depthOf(Vec3 point) const { return glm::dot(point - eye(), forward()); }

    View view_ = View::Perspective;
    Vec2 size_{1000, 800};
    Vec3 target_{0};
    double height_ = 17;  ///< the view's height at the target, in metres
    double yaw_ = 18 * degree;
    double pitch_ = 40 * degree;
};

/// The sun is high, so that a shadow falls near what casts it and shows its height.
inline const Vec3 towardsSun = glm::normalize(Vec3(-0.45, 1, 0.25));

/// The box around a box and its shadow on the ground.
Bounds withShadow(Bounds box);

/// Projects many points through one camera.
class Projector {
public:
    explicit Projector(const Camera& camera)
        : matrix_(camera.clipFrom(camera.target())), origin_(camera.target()), size_(camera.size()) {}

    std::optional<Vec2> operator()(Vec3 point) const {
        const glm::dvec4 clip = matrix_ * glm::dvec4(point - origin_, 1);
        if (clip.w < 1e-9) return {};
        return Vec2(1 + clip.x / clip.w, 1 - clip.y / clip.w) * size_ / 2.0;
    }

    /// The box's screen bounds; infinite if it is partly behind the eye.
    Rect operator()(const Bounds& box) const;

private:
    glm::dmat4 matrix_;
    Vec3 origin_;
    Vec2 size_;
};

}  // namespace ropewalk
