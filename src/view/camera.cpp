#include "view/camera.h"

#include <glm/matrix.hpp>

#include "base/limits.h"

namespace ropewalk {
namespace {

/// The tangent of half the vertical field of view, which is about 35°.
constexpr double halfFieldTangent = 0.315;
constexpr double leastHeight = 1e-5;
constexpr double mostHeight = 8 * limits::coordinate;

}  // namespace

Vec3 Camera::forward() const {
    if (view_ == View::Side) return -unitX;
    if (view_ != View::Perspective) return -normalOf(workPlane());
    return -Vec3(std::sin(yaw_) * std::cos(pitch_), std::sin(pitch_), std::cos(yaw_) * std::cos(pitch_));
}

Vec3 Camera::right() const {
    if (view_ == View::Side) return -unitZ;
    return view_ == View::Perspective ? Vec3(std::cos(yaw_), 0, -std::sin(yaw_)) : unitX;
}

double Camera::distance() const {
    return height_ / 2 / halfFieldTangent;
}

Ray Camera::ray(Vec2 pixel) const {
    const Vec2 offset = (pixel - size_ / 2.0) * (height_ / size_.y);
    const Vec3 sideways = right() * offset.x - up() * offset.y;
    if (view_ != View::Perspective) return {target_ + sideways, forward(), true};
    return {eye(), glm::normalize(forward() * distance() + sideways)};
}

std::optional<Vec2> Camera::project(Vec3 point) const {
    return Projector(*this)(point);
}

double Camera::metresPerPixel(Vec3 point) const {
    return height_ / size_.y * (view_ == View::Perspective ? std::max(1e-3, depthOf(point) / distance()) : 1);
}

double Camera::gridStep(const GridScale& scale) const {
    const double power =
        std::ceil(std::log(leastGridPixels * height_ / size_.y / scale.unit) / std::log(scale.base));
    return scale.unit * std::pow(scale.base, scale.bottomed ? std::max(0.0, power) : power);
}

glm::dmat4 Camera::clipFrom(Vec3 origin) const {
    const auto row = [&](Vec3 axis) { return glm::dvec4(axis, glm::dot(axis, origin - target_)); };
    const glm::dvec4 one(0, 0, 0, 1);
    const glm::dvec4 x = row(right() * (2 / height_ * size_.y / size_.x));
    const glm::dvec4 y = row(up() * (2 / height_));
    const glm::dvec4 beyondTarget = row(forward() / distance());
    if (view_ != View::Perspective) return glm::transpose(glm::dmat4(x, y, beyondTarget / 50.0, one));
    // No far plane; the near one is at a fiftieth of the distance to the target.
    const glm::dvec4 w = beyondTarget + one;
    return glm::transpose(glm::dmat4(x, y, w * (1 - 1e-6) - one * 0.04, w));
}

void Camera::pan(Vec2 pixels) {
    target_ += (up() * pixels.y - right() * pixels.x) * (height_ / size_.y);
}

void Camera::orbit(Vec2 pixels, Vec3 pivot) {
    const Vec3 seen = (target_ - pivot) * glm::dmat3(right(), up(), forward());
    yaw_ -= pixels.x * 0.35 * degree;
    pitch_ = std::clamp(pitch_ + pixels.y * 0.35 * degree, -89 * degree, 89 * degree);
    target_ = pivot + glm::dmat3(right(), up(), forward()) * seen;
}

void Camera::focusOn(Vec3 point) {
    const Vec3 from = eye();
    if (view_ != View::Perspective) {
        target_ += forward() * glm::dot(point - target_, forward());
        return;
    }
    height_ = std::clamp(2 * halfFieldTangent * depthOf(point), leastHeight, mostHeight);
    target_ = from + forward() * distance();
}

void Camera::zoom(Vec2 pixel, double factor, std::optional<Vec3> surface) {
    if (surface) focusOn(*surface);
    const Ray sight = ray(pixel);
    Vec3 pivot = sight.origin;
    if (view_ == View::Perspective) {
        const std::optional<Vec3> ground = sight.hit(Plane::XZ, 0);
        const bool nearby = ground && depthOf(*ground) < 3 * distance() && depthOf(*ground) > distance() / 3;
        pivot = nearby && !surface ? *ground : sight.at(distance() / glm::dot(sight.direction, forward()));
    }
    const double height = std::clamp(height_ / factor, leastHeight, mostHeight);
    target_ = pivot + (target_ - pivot) * (height / height_);
    height_ = height;
}

void Camera::frame(std::span<const Vec3> points) {
    Bounds box;
    for (Vec3 point : points) box.add(point);
    target_ = box.centre();
    height_ = Camera().height_;
    if (box.size() == Vec3(0)) return;

    // Each side of the view is a plane through the eye. Push each pair in until they touch the points.
    constexpr double margin = 1.18;
    const Vec2 tangent = Vec2(size_.x / size_.y, 1) * (halfFieldTangent / margin);
    Rect reach;
    for (Vec3 point : points) {
        const Vec3 offset = point - target_;
        const Vec2 across(glm::dot(offset, right()), glm::dot(offset, up()));
        const Vec2 allowance = view_ == View::Perspective ? tangent * glm::dot(offset, forward()) : Vec2(0);
        reach.add(Rect{across + allowance, across - allowance});
    }
    const Vec2 middle = (reach.min + reach.max) / 2.0;
    const Vec2 distances = (reach.max - reach.min) / (2.0 * tangent);
    target_ += right() * middle.x + up() * middle.y;
    const double height = 2 * halfFieldTangent * std::max(distances.x, distances.y);
    if (height > 0) height_ = std::clamp(height, leastHeight, mostHeight);
}

void Camera::show(Vec3 target, double height) {
    target_ = target;
    height_ = height;
}

Bounds withShadow(Bounds box) {
    if (box.max.y <= 0) return box;
    const Vec3 shift = -towardsSun * (box.max.y / towardsSun.y);
    box.add(
        Bounds{{box.min.x + shift.x, 0, box.min.z + shift.z}, {box.max.x + shift.x, 0, box.max.z + shift.z}});
    return box;
}

Rect Projector::operator()(const Bounds& box) const {
    Rect rect;
    unsigned behind = 0;
    for (unsigned corner = 0; corner < 8 && !box.empty(); ++corner) {
        const std::optional<Vec2> pixel = (*this)(cornerOf(box, corner));
        if (pixel)
            rect.add(*pixel);
        else
            ++behind;
    }
    return behind == 0 || behind == 8 ? rect : Rect{Rect().max, Rect().min};
}

}  // namespace ropewalk
