#include "geometry/sweep/ribbon_plan.h"

namespace ropewalk {
namespace {

/// Keeps rounding from rejecting a leg that fits exactly.
constexpr double fitMargin = 1 + 1e-9;

std::vector<Leg> measureLegs(const CentreLine& line, Plane plane, double resolution) {
    const Vec3 normal = normalOf(plane);
    const auto leftOf = [&](Vec2 heading) {
        return plane == Plane::XZ ? Vec3(heading.y, 0, -heading.x) : Vec3(-heading.y, heading.x, 0);
    };
    std::vector<Leg> legs;
    legs.reserve(line.segmentCount());
    const auto measure = [&](std::size_t index, Vec2& heading) {
        const Vec3 segment = line.segment(index);
        const Vec2 level = toPlane(plane, segment);
        const bool flat = offsetIn(plane, segment) == 0;
        double run = glm::length(level);
        const double length = flat ? run : glm::length(segment);
        if (run <= std::max(1e-7 * length, 2 * resolution)) run = 0;
        if (run > 0) heading = level / run;
        const Vec3 left = leftOf(heading);
        return Leg{fromPlane(plane, heading, 0), left,
                   flat && run > 0 ? normal : unitOr(glm::cross(segment, left), normal), run, length};
    };
    // Legs along the normal take the heading of the last one that has its own, or else of the first.
    Vec2 heading = toPlane(plane, glm::cross(normal, unitX));
    for (std::size_t i = 0; i < line.segmentCount() && measure(i, heading).run == 0;) ++i;
    for (std::size_t i = 0; i < line.segmentCount(); ++i) legs.emplace_back() = measure(i, heading);
    return legs;
}

class BendPlanner {
public:
    BendPlanner(const CentreLine& line, const std::vector<Leg>& legs, double width, double resolution)
        : line_(line), legs_(legs), width_(width), resolution_(resolution) {}

    void plan(std::size_t station, Bend& bend) const {
        bend.halfWidth = halfWidthAt(station);
        if (line_.isEnd(station)) return;
        const Leg& arriving = legs_[line_.previous(station)];
        const Leg& leaving = legs_[station];
        bend.cosine = glm::dot(arriving.direction, leaving.direction);
        bend.sine = glm::dot(arriving.left, leaving.direction);
        // Rounding makes the direction of a short leg far from the origin imprecise.
        const double noise = resolution_ / std::max(std::min(arriving.run, leaving.run), 1e4 * resolution_);
        if (std::abs(bend.sine) <= 1e-9 + noise) {
            bend.sine = 0;
            bend.cosine = bend.cosine > 0 ? 1 : -1;
            return;
        }
        findInnerPoint(station, bend);
        bend.trimmed = bend.before <= arriving.run * fitMargin && bend.after <= leaving.run * fitMargin &&
                       cutCornerIsCovered(station, bend, true) && cutCornerIsCovered(station, bend, false);
    }

private:
    double halfWidthAt(std::size_t station) const { return line_.stations[station].widthFactor * width_ / 2; }

    void findInnerPoint(std::size_t station, Bend& bend) const {
        const double sine = std::abs(bend.sine);
        bend.before = bend.after =
            bend.halfWidth * (bend.cosine > 0 ? sine / (1 + bend.cosine) : (1 - bend.cosine) / sine);
        const Leg& arriving = legs_[line_.previous(station)];
        const Leg& leaving = legs_[station];
        if (bend.cosine > 0 || !bend.sharp() || arriving.run == 0 || leaving.run == 0) return;

        // A sharp corner's inner point is far enough away for a taper to matter: cross the tapering edges.
        // These vectors are in the arriving leg's frame, with the inside of the bend towards +y.
        const Vec2 along(bend.cosine, sine);
        const Vec2 inward(-sine, bend.cosine);
        const Vec2 back(-1, (halfWidthAt(line_.previous(station)) - bend.halfWidth) / arriving.run);
        const Vec2 on = along + inward * ((halfWidthAt(line_.next(station)) - bend.halfWidth) / leaving.run);
        const Vec2 gap = (inward - Vec2(0, 1)) * bend.halfWidth;
        const double before = cross(gap, on) / cross(back, on);
        const double after = cross(gap, back) / cross(back, on);
        const bool meet = before >= 0 && after >= 0;
        bend.before = meet ? before : std::numeric_limits<double>::infinity();
        bend.after = meet ? after : std::numeric_limits<double>::infinity();
    }

    /// Trimming cuts the inner corner off one leg's rectangle. Is it inside one of the next few legs?
    bool cutCornerIsCovered(std::size_t station, const Bend& bend, bool forward) const {
        const double reach = bend.halfWidth * std::abs(bend.sine);
        std::size_t leg = forward ? station : line_.previous(station);
        if (reach <= legs_[leg].run * fitMargin) return true;

        const Leg& cut = legs_[forward ? line_.previous(station) : station];
        const Vec3 corner = line_.stations[station].position + cut.left * (bend.side() * bend.halfWidth);
        for (int step = 0; step < 16; ++step) {
            const std::size_t far = forward ? line_.next(leg) : leg;
            if (line_.isEnd(far)) return false;
            leg = forward ? far : line_.previous(far);
            const Vec3 offset = corner - line_.stations[far].position;
            const double along = glm::dot(offset, legs_[leg].direction) * (forward ? 1 : -1);
            if (along > legs_[leg].run) continue;
            return along >= 0 && std::abs(glm::dot(offset, legs_[leg].left)) <= bend.halfWidth;
        }
        return false;
    }

    const CentreLine& line_;
    const std::vector<Leg>& legs_;
    double width_;
    double resolution_;
};

/// Undoes both trims where two overlap on a short leg, so the line's direction does not affect the result.
void untrimCrowdedBends(const CentreLine& line, RibbonPlan& plan) {
    std::vector<std::size_t> crowded;
    for (std::size_t leg = 0; leg < plan.legs.size(); ++leg) {
        const Bend& start = plan.bends[leg];
        const Bend& end = plan.bends[line.next(leg)];
        if (start.trimmed && end.trimmed && start.side() == end.side() &&
            start.after + end.before > plan.legs[leg].run * fitMargin) {
            crowded.push_back(leg);
        }
    }
    for (std::size_t leg : crowded) plan.bends[leg].trimmed = plan.bends[line.next(leg)].trimmed = false;
}

}  // namespace

bool Bend::sharp() const {
    static const double limit = -std::cos(60.001 * degree);
    return cosine <= limit;
}

[[gnu::flatten]] RibbonPlan planRibbon(const CentreLine& line, Plane plane, double width) {
    const double resolution = meshResolution(line, 0);
    RibbonPlan plan{measureLegs(line, plane, resolution), {}, resolution};
    const BendPlanner planner(line, plan.legs, width, resolution);
    plan.bends.reserve(line.stations.size());
    for (std::size_t i = 0; i < line.stations.size(); ++i) planner.plan(i, plan.bends.emplace_back());
    untrimCrowdedBends(line, plan);
    return plan;
}

}  // namespace ropewalk
