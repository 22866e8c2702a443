#include "geometry/curves/cubic.h"

namespace ropewalk {
namespace {

/// Lengths are summed over this many steps of t, which is good to about a part in 10,000.
constexpr int lengthSteps = 128;

}  // namespace

Vec3 Cubic::at(double t) const {
    if (t == 1) return end;
    const double s = 1 - t;
    return start + ((end - start) * (t * t * (3 - 2 * t)) + (out * s + in * t) * (3 * t * s));
}

Vec3 Cubic::tangent(double t) const {
    const double s = 1 - t;
    const Vec3 derivative = (out * (s * s) + middleLeg() * (2 * t * s) - in * (t * t)) * 3.0;
    if (derivative != Vec3(0) || (t > 0 && t < 1)) return derivative;
    return middleLeg() != Vec3(0) ? middleLeg() : end - start;
}

double Cubic::length() const {
    if (straight()) return glm::distance(start, end);
    double total = 0;
    for (int step = 0; step < lengthSteps; ++step)
        total += glm::length(tangent((step + 0.5) / lengthSteps)) / lengthSteps;
    return total;
}

double Cubic::parameterAt(double distance) const {
    double low = 0;
    double high = 1;
    for (int round = 0; round < 44; ++round) {
        const double middle = (low + high) / 2;
        (split(middle).first.length() < distance ? low : high) = middle;
    }
    return (low + high) / 2;
}

double Cubic::nearestTo(Vec3 point) const {
    // Sample it, then sample more finely around the nearest sample.
    double best = 0.5;
    double reach = 0.5;
    for (int round = 0; round < 10; ++round) {
        const int samples = round == 0 ? 64 : 4;
        const double middle = best;
        for (int i = -samples; i <= samples; ++i) {
            const double t = std::clamp(middle + reach * i / samples, 0.0, 1.0);
            if (glm::distance(at(t), point) < glm::distance(at(best), point)) best = t;
        }
        reach /= samples;
    }
    return best;
}

Bounds Cubic::bounds() const {
    Bounds box;
    box.add(start);
    box.add(end);
    for (int axis = 0; axis < 3 && !straight(); ++axis) {
        // The roots of the derivative, a·t² + 2·b·t + c, in the form that does not cancel.
        const double a = out[axis] - 2 * middleLeg()[axis] - in[axis];
        const double b = middleLeg()[axis] - out[axis];
        const double c = out[axis];
        if (b * b < a * c) continue;
        const double q = -(b + std::copysign(std::sqrt(b * b - a * c), b));
        for (const double t : {a != 0 ? q / a : 0, q != 0 ? c / q : 0}) {
            if (t > 0 && t < 1) box.add(at(t));
        }
    }
    return box;
}

std::pair<Cubic, Cubic> Cubic::split(double t) const {
    const Vec3 middle = at(t);
    const Vec3 handle = straight() ? Vec3(0) : tangent(t) / 3.0;
    return {{start, out * t, handle * -t, middle}, {middle, handle * (1 - t), in * (1 - t), end}};
}

Cubic Cubic::bent(double t, Vec3 step) const {
    Cubic curve = *this;
    if (straight()) {
        // Handles of a third of the line give an even bend, where none would give a tight one at each end.
        t = t * t * (3 - 2 * t);
        curve.out = (end - start) / 3.0;
        curve.in = -curve.out;
    }
    t = std::clamp(t, 0.1, 0.9);
    const Vec2 weights = Vec2(1 - t, t) * (3 * t * (1 - t));
    const Vec2 shares = weights / glm::dot(weights, weights);
    curve.out += step * shares.x;
    curve.in += step * shares.y;
    return curve;
}

std::size_t Cubic::stepsWithin(double tolerance, std::size_t most) const {
    if (straight()) return 1;
    // Wang's formula.
    const double bend = std::max(glm::length(middleLeg() - out), glm::length(middleLeg() + in));
    const double steps = std::ceil(std::sqrt(0.75 * bend / std::max(tolerance, 1e-100)));
    return static_cast<std::size_t>(std::clamp(steps, 1.0, static_cast<double>(most)));
}

}  // namespace ropewalk
