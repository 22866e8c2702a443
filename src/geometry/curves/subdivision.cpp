#include "geometry/curves/subdivision.h"

#include <array>

namespace ropewalk {
namespace {

/// The turn allowed at a sample, in radians. It keeps shading smooth and a wide ribbon's outer edge round.
constexpr double largestFineTurn = 0.1;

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

    SegmentDensity(const SmoothCurve& curve, double tolerance, int mostSegments, double largestTurn)
        : curve_(curve), tolerance_(std::max(tolerance, 1e-100)), largestTurn_(largestTurn) {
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

    double segmentsNeeded() const { return marks_.back().demand; }

    /// The inner values of t that give each of this many segments an equal share of the demand.
    std::vector<double> cuts(int segments) const {
        std::vector<double> found;
        auto mark = marks_.begin();
        for (int i = 1; i < segments; ++i) {
            const double demand = segmentsNeeded() * i / segments;
            while (mark[1].demand < demand) ++mark;
            const double share = (demand - mark->demand) / (mark[1].demand - mark->demand);
            found.push_back(std::lerp(mark->t, mark[1].t, share));
        }
        return found;
    }

private:
    CurveSample sampleAt(double t) const { return {t, curve_.at(t), curve_.tangent(t)}; }

    // An arc of length L that turns by φ strays L·φ/8 from its chord; 6 leaves a margin for uneven curvature.
    // Both measures add up along the curve.
    double demandOf(const CurveSample& from, const CurveSample& to) const {
        const double turn = angleBetween(from.tangent, to.tangent);
        const double length = glm::distance(from.position, to.position);
        return std::max(turn / largestTurn_, std::sqrt(length * turn / (6 * tolerance_)));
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
    double largestTurn_;
    double fineness_ = 0;
    std::vector<Mark> marks_{{0, 0}};
};

/// How far the curve strays from its chord between two values of t.
double strayOf(const SmoothCurve& curve, double from, double to) {
    const Vec3 start = curve.at(from);
    const Vec3 end = curve.at(to);
    double most = 0;
    for (int i = 1; i < 8; ++i)
        most = std::max(most, distanceToSegment(curve.at(std::lerp(from, to, i / 8.0)), start, end));
    // The furthest point may lie between two samples.
    return 1.04 * most;
}

}  // namespace

std::vector<Vec3> divideEvenly(const SmoothCurve& curve, int segments) {
    std::vector<Vec3> points;
    for (int i = 1; i < segments; ++i) points.push_back(curve.at(static_cast<double>(i) / segments));
    return points;
}

std::vector<Vec3> divideByCurvature(const SmoothCurve& curve, double tolerance, int mostSegments) {
    const SegmentDensity density(curve, tolerance, mostSegments, largestFineTurn);
    std::vector<Vec3> points;
    for (const double t :
         density.cuts(static_cast<int>(std::ceil(std::min<double>(density.segmentsNeeded(), mostSegments)))))
        points.push_back(curve.at(t));
    return points;
}

std::vector<Vec3> divideWithin(const SmoothCurve& curve, double tolerance, int mostSegments,
                               double largestTurn) {
    // The density keeps a margin of a third, which the check below makes needless.
    const SegmentDensity density(curve, 1.25 * tolerance, mostSegments, largestTurn);
    const int segments =
        std::max(1, static_cast<int>(std::ceil(std::min<double>(density.segmentsNeeded(), mostSegments))));
    // The ends of the segments that are still to be checked, with the next one last.
    std::vector<double> ends = density.cuts(segments);
    ends.push_back(1);
    std::ranges::reverse(ends);
    std::vector<Vec3> points;
    double from = 0;
    for (int room = mostSegments - segments; !ends.empty();) {
        if (room > 0 && strayOf(curve, from, ends.back()) > tolerance) {
            ends.push_back((from + ends.back()) / 2);
            --room;
            continue;
        }
        from = ends.back();
        ends.pop_back();
        if (!ends.empty()) points.push_back(curve.at(from));
    }
    return points;
}

int chordsForArc(double angle, double radiusInWidths, double toleranceInWidths) {
    // The π/20 limit is finer than 1% needs, and keeps a round cap's area within 0.5% too.
    const bool coarse = toleranceInWidths > 0;
    const double step =
        std::clamp(std::sqrt(8 * (coarse ? toleranceInWidths : 0.01) / std::max(radiusInWidths, 0.5)),
                   pi / 1024, coarse ? pi / 4 : pi / 20);
    return std::max(1, static_cast<int>(std::ceil(angle / step - 1e-6)));
}

}  // namespace ropewalk
