#include "geometry/curves/subdivision.h"

#include <array>

namespace ropewalk {
namespace {

/// The turn allowed at a sample, in radians. It keeps shading smooth and a wide ribbon's outer edge round.
constexpr double largestTurn = 0.1;

struct CurveSample {
    double t;
    Vec3 position;
    Vec3 tangent;
};

/// Measures how many segments each part of a curve needs, by recursive halving.
class SegmentDensity {
public:
    struct Mark {
        double t;
        double demand;  ///< segments needed from the start up to here
    };

    SegmentDensity(const SmoothCurve& curve, double tolerance, int mostSegments)
        : curve_(curve), tolerance_(tolerance) {
        // A rough estimate sets the fineness, which bounds the work on a curve past the cap.
        constexpr int pieces = 4;
        std::array<CurveSample, pieces + 1> samples{};
        double estimate = 0;
        for (std::size_t i = 0; i <= pieces; ++i) {
            samples[i] = sampleAt(static_cast<double>(i) / pieces);
            if (i > 0) estimate += demandOf(samples[i - 1], samples[i]);
        }
        fineness_ = std::max(1.0, estimate / mostSegments) / 2;
        for (std::size_t i = 0; i < pieces; ++i) measure(samples[i], samples[i + 1], 0);
    }

    const std::vector<Mark>& marks() const { return marks_; }

private:
    CurveSample sampleAt(double t) const { return {t, curve_.at(t), curve_.tangent(t)}; }

    // An arc of length L that turns by φ strays L·φ/8 from its chord; 6 leaves a margin for uneven curvature.
    // Both measures add up along the curve.
    double demandOf(const CurveSample& from, const CurveSample& to) const {
        const double turn = angleBetween(from.tangent, to.tangent);
        const double length = glm::distance(from.position, to.position);
        return std::max(turn / largestTurn, std::sqrt(length * turn / (6 * tolerance_)));
    }

    void measure(const CurveSample& from, const CurveSample& to, int depth) {
        const CurveSample middle = sampleAt((from.t + to.t) / 2);
        const double first = demandOf(from, middle);
        const double second = demandOf(middle, to);
        if (std::max(first, second) > fineness_ && depth < 36) {
            measure(from, middle, depth + 1);
            measure(middle, to, depth + 1);
        } else {
            marks_.push_back({middle.t, marks_.back().demand + first});
            marks_.push_back({to.t, marks_.back().demand + second});
        }
    }

    const SmoothCurve& curve_;
    double tolerance_;
    double fineness_ = 0;
    std::vector<Mark> marks_{{0, 0}};
};

}  // namespace

std::vector<Vec3> divideEvenly(const SmoothCurve& curve, int segments) {
    std::vector<Vec3> points;
    for (int i = 1; i < segments; ++i) points.push_back(curve.at(static_cast<double>(i) / segments));
    return points;
}

std::vector<Vec3> divideByCurvature(const SmoothCurve& curve, double tolerance, int mostSegments) {
    const SegmentDensity density(curve, std::max(tolerance, 1e-100), mostSegments);
    const double total = density.marks().back().demand;
    const int segments = static_cast<int>(std::ceil(std::min<double>(total, mostSegments)));
    std::vector<Vec3> points;
    auto mark = density.marks().begin();
    for (int i = 1; i < segments; ++i) {
        const double demand = total * i / segments;
        while (mark[1].demand < demand) ++mark;
        const double share = (demand - mark->demand) / (mark[1].demand - mark->demand);
        points.push_back(curve.at(std::lerp(mark->t, mark[1].t, share)));
    }
    return points;
}

int chordsForArc(double angle, double radiusInWidths) {
    // The π/20 limit is finer than 1% needs, and keeps a round cap's area within 0.5% too.
    const double step = std::clamp(std::sqrt(0.08 / std::max(radiusInWidths, 0.5)), pi / 1024, pi / 20);
    return std::max(1, static_cast<int>(std::ceil(angle / step - 1e-6)));
}

}  // namespace ropewalk
