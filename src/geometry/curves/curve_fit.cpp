#include "geometry/curves/curve_fit.h"

namespace ropewalk {
namespace {

class CurveFit {
public:
    /// The samples are spaced evenly, half a tolerance apart. A closed stroke's last is its first again.
    CurveFit(std::span<const Vec3> stroke, bool closed, double tolerance)
        : closed_(closed), tolerance_(tolerance) {
        const double spacing = std::max(tolerance / 2, lengthOf(stroke) / 20'000);
        samples_.push_back(stroke[0]);
        for (std::size_t i = 1; i < stroke.size() + (closed ? 1 : 0); ++i) {
            const Vec3 to = stroke[i % stroke.size()];
            while (glm::distance(samples_.back(), to) > spacing)
                samples_.push_back(samples_.back() + glm::normalize(to - samples_.back()) * spacing);
        }
        if (samples_.size() > 1) samples_.pop_back();
        samples_.push_back(closed ? stroke.front() : stroke.back());
    }

    RopePath run() {
        path_ = {.points = {{samples_[0]}}, .curve = Curve::Bezier, .closed = closed_};
        std::vector<std::size_t> breaks = corners();
        // One cubic cannot follow a loop well, and a polygon needs three points.
        if (closed_ && breaks.size() < 2) breaks.insert(breaks.end(), {last() / 3, 2 * last() / 3});
        breaks.push_back(last());
        std::ranges::sort(breaks);
        std::size_t first = 0;
        for (const std::size_t end : breaks) {
            if (end > first) fit(std::exchange(first, end), end);
        }
        if (closed_ && path_.points.size() > 2) {
            path_.points[0].handles.in = path_.points.back().handles.in;
            path_.points.pop_back();
        }
        return path_;
    }

private:
    /// Directions are measured over this many samples, which evens out the shake of a hand.
    static constexpr std::size_t window = 8;

    std::size_t last() const { return samples_.size() - 1; }
    Vec3 ahead(std::size_t i, std::size_t count) const {
        return samples_[closed_ ? (i + count) % last() : std::min(i + count, last())] - samples_[i];
    }
    Vec3 behind(std::size_t i, std::size_t count) const {
        return samples_[i] - samples_[closed_ ? (i + count * (last() - 1)) % last() : i - std::min(i, count)];
    }
    double turnAt(std::size_t i) const { return angleBetween(behind(i, window), ahead(i, window)); }

    /// A tight curve goes on turning further out, and a corner does not.
    bool isCorner(std::size_t i) const {
        return turnAt(i) > 55 * degree &&
               angleBetween(behind(i, 2 * window), ahead(i, 2 * window)) < 1.5 * turnAt(i);
    }

    std::vector<std::size_t> corners() const {
        std::vector<std::size_t> found;
        for (std::size_t i = window; i + window <= last(); ++i) {
            if (!isCorner(i)) continue;
            if (found.empty() || i - found.back() > 2 * window) found.push_back(i);
            if (turnAt(i) > turnAt(found.back())) found.back() = i;
        }
        return found;
    }

    Vec3 directionAt(std::size_t i, bool leaving) const {
        const Vec3 oneSided = leaving ? ahead(i, window) : behind(i, window);
        return unitOr(isCorner(i) ? oneSided : behind(i, window) + ahead(i, window), unitX);
    }

    /// The handles' lengths by least squares, for samples at these values of t.
    Cubic bestCubic(std::size_t first, const std::vector<double>& ts) const {
        const std::size_t end = first + ts.size() - 1;
        const Vec3 out = directionAt(first, true);
        const Vec3 in = -directionAt(end, false);
        const Cubic bare{samples_[first], Vec3(0), Vec3(0), samples_[end]};
        Vec3 products(0);
        Vec2 wanted(0);
        for (std::size_t i = 0; i < ts.size(); ++i) {
            const double t = ts[i];
            const Vec3 a = out * (3 * t * (1 - t) * (1 - t));
            const Vec3 b = in * (3 * t * t * (1 - t));
            const Vec3 miss = samples_[first + i] - bare.at(t);
            products += Vec3(glm::dot(a, a), glm::dot(a, b), glm::dot(b, b));
            wanted += Vec2(glm::dot(a, miss), glm::dot(b, miss));
        }
        const double determinant = products.x * products.z - products.y * products.y;
        Vec2 reach = Vec2(wanted.x * products.z - wanted.y * products.y,
                          wanted.y * products.x - wanted.x * products.y) /
                     std::max(determinant, 1e-12);
        const double length = lengthOf(std::span(samples_).subspan(first, ts.size()));
        if (std::min(reach.x, reach.y) < 0.02 * length || std::max(reach.x, reach.y) > length)
            reach = Vec2(length / 3);
        return {bare.start, out * reach.x, in * reach.y, bare.end};
    }

    void fit(std::size_t first, std::size_t end) {
        std::vector<double> ts(end - first + 1);
        for (std::size_t i = 0; i < ts.size(); ++i)
            ts[i] = static_cast<double>(i) / static_cast<double>(end - first);
        Cubic curve{};
        std::pair<double, std::size_t> worst;
        for (int round = 0; round < 12; ++round) {
            curve = bestCubic(first, ts);
            worst = {0, first};
            for (std::size_t i = 1; i + 1 < ts.size(); ++i) {
                const Vec3 miss = samples_[first + i] - curve.at(ts[i]);
                const Vec3 tangent = curve.tangent(ts[i]);
                worst = std::max(worst, {glm::length(miss), first + i});
                ts[i] = std::clamp(
                    ts[i] + glm::dot(miss, tangent) / std::max(glm::dot(tangent, tangent), 1e-100), 0.0, 1.0);
            }
        }
        if (worst.first > 0.75 * tolerance_) {
            // Keeping away from the ends bounds the depth, and spaces the points.
            const std::size_t middle = std::clamp(worst.second, first + ts.size() / 4, end - ts.size() / 4);
            fit(first, middle);
            return fit(middle, end);
        }
        path_.points.back().handles.out = curve.out;
        path_.points.push_back({.position = curve.end, .handles = {.in = curve.in}});
    }

    bool closed_;
    double tolerance_;
    std::vector<Vec3> samples_;
    RopePath path_;
};

}  // namespace

RopePath fittedPath(std::span<const Vec3> samples, bool closed, double tolerance) {
    return CurveFit(samples, closed, tolerance).run();
}

}  // namespace ropewalk
