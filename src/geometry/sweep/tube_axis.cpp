#include "geometry/sweep/tube_axis.h"

#include "geometry/curves/subdivision.h"
#include "geometry/sweep/frames.h"

namespace ropewalk {
namespace {

class AxisBender {
public:
    AxisBender(const CentreLine& line, const Stroke& stroke)
        : line_(line), stroke_(stroke), pinched_(line.stations.size()) {
        distances_.push_back(0);
        for (std::size_t i = 0; i < line.segmentCount(); ++i) {
            directions_.push_back(glm::normalize(line.segment(i)));
            distances_.push_back(distances_.back() + glm::length(line.segment(i)));
        }
        touching_ = 1e-7 * std::min(stroke.width, distances_.back()) + 4 * meshResolution(line, 0);
    }

    TubeAxis run() {
        const std::vector<double> cuts = measureCuts();
        double clearFrom = 0;
        for (std::size_t i = 0, corner = 0; i < line_.stations.size(); ++i) {
            while (corner < i || (corner < cuts.size() && cuts[corner] == 0)) ++corner;
            const double nextCut = corner < cuts.size() ? cuts[corner] : cuts[0];
            const double clearTo = distances_[std::min(corner, distances_.size() - 1)] - nextCut;
            if (cuts[i] > 0) {
                addElbow(i, cuts[i]);
                clearFrom = distances_[i] + cuts[i] + touching_;
            } else if (distances_[i] >= clearFrom && (nextCut == 0 || distances_[i] < clearTo - touching_)) {
                addStation(i);
            }
        }
        if (line_.closed) {
            if (repeatsLast(points_.front())) points_.pop_back();
            points_.push_back(points_.front());
        }
        return {std::move(points_), gatherPinches(line_, pinched_)};
    }

private:
    Vec3 arrivingAt(std::size_t i) const {
        return directions_[i == 0 && !line_.closed ? 0 : line_.previous(i)];
    }
    Vec3 leavingFrom(std::size_t i) const { return directions_[std::min(i, directions_.size() - 1)]; }
    double turnAt(std::size_t i) const { return angleBetween(arrivingAt(i), leavingFrom(i)); }
    double radiusAt(std::size_t i) const { return line_.stations[i].widthFactor * stroke_.width / 2; }
    double lengthOf(std::size_t segment) const { return distances_[segment + 1] - distances_[segment]; }

    /// The point at a distance along the centre line. Its direction blends across the samples of a curve.
    AxisPoint pointAt(double distance) const {
        if (distance < 0) distance += distances_.back();
        const auto after = std::upper_bound(distances_.begin() + 1, distances_.end() - 1, distance);
        const auto i = static_cast<std::size_t>(after - distances_.begin() - 1);
        const std::size_t next = line_.next(i);
        const auto directionAt = [&](std::size_t station) {
            const bool smooth = !line_.stations[station].corner &&
                                turnAt(station) < (line_.tolerance > 0 ? 1.5 * largestCoarseTurn : 0.25);
            return smooth ? glm::normalize(arrivingAt(station) + leavingFrom(station)) : directions_[i];
        };
        const double share =
            lengthOf(i) > 0 ? std::clamp((distance - distances_[i]) / lengthOf(i), 0.0, 1.0) : 0;
        const Vec3 direction = glm::normalize(glm::mix(directionAt(i), directionAt(next), share));
        return {line_.stations[i].position + line_.segment(i) * share, direction, direction,
                std::lerp(radiusAt(i), radiusAt(next), share)};
    }

    /// For each station, how much of the line its elbow replaces on either side; zero where it has none.
    std::vector<double> measureCuts() const {
        std::vector<std::size_t> controls;
        for (std::size_t i = 0; i < line_.stations.size(); ++i) {
            if (i == 0 || line_.stations[i].span != line_.stations[i - 1].span) controls.push_back(i);
        }
        if (line_.closed) controls.push_back(line_.stations.size());
        const auto spanLength = [&](std::size_t k) {
            return distances_[controls[k + 1]] - distances_[controls[k]];
        };

        std::vector<double> cuts(line_.stations.size(), 0);
        for (std::size_t k = line_.closed ? 0 : 1; k + 1 < controls.size(); ++k) {
            if (!line_.stations[controls[k]].corner) continue;
            const double most = std::min(spanLength(k == 0 ? controls.size() - 2 : k - 1), spanLength(k)) / 2;
            cuts[controls[k]] = measureCut(controls[k], most);
        }
        return cuts;
    }

    double measureCut(std::size_t i, double most) const {
        const double radius = stroke_.elbowRadius();
        const double turn = turnAt(i);
        // No arc is tangent to a line that doubles back on itself. The tube goes to the tip, and turns there.
        if (turn > pi - 1e-6) return 0;
        const double cut = std::min(most, radius * std::tan(turn / 2));
        // Use a mitre if an elbow would barely move the axis.
        if ((turn < 0.1 && cut * turn / 4 <= 0.002 * stroke_.width) || cut <= touching_) return 0;
        if (line_.stations[line_.previous(i)].corner && line_.stations[line_.next(i)].corner) return cut;

        // Between curved spans, bisect for the cut whose gap is a chord of an arc of this radius.
        double low = 0;
        double high = most;
        for (int step = 0; step < 30; ++step) {
            const double trial = (low + high) / 2;
            const AxisPoint from = pointAt(distances_[i] - trial);
            const AxisPoint to = pointAt(distances_[i] + trial);
            const bool tooShort =
                glm::distance(from.position, to.position) < radius * glm::distance(from.leaving, to.leaving);
            (tooShort ? low : high) = trial;
        }
        return std::max(high, std::min(most, touching_));
    }

    /// Adds a biarc. Between straight spans that is one circular arc in two halves; between curved ones,
    /// which may not share a plane, no single arc is tangent to both.
    void addElbow(std::size_t i, double cut) {
        const AxisPoint from = pointAt(distances_[i] - cut);
        const AxisPoint to = pointAt(distances_[i] + cut);
        const Vec3 gap = to.position - from.position;
        const double squaredGap = glm::dot(gap, gap);
        if (squaredGap <= touching_ * touching_) return pivot(i, from, to.leaving);
        const double ahead = glm::dot(gap, from.leaving + to.leaving);
        const Vec3 swing = to.leaving - from.leaving;
        const double divisor = ahead + std::sqrt(ahead * ahead + glm::dot(swing, swing) * squaredGap);
        const double reach = squaredGap / std::max(divisor, 0.5 * std::sqrt(squaredGap));
        const Vec3 first = from.position + from.leaving * reach;
        const Vec3 second = to.position - to.leaving * reach;
        const Vec3 across = unitOr(second - first, from.leaving);
        const AxisPoint middle{(first + second) / 2.0, across, across, radiusAt(i)};
        add(from);
        addArc(i, from, middle, reach);
        addArc(i, middle, to, reach);
    }

    /// The arc whose tangents from both ends meet after `reach` metres, without its first point.
    void addArc(std::size_t station, const AxisPoint& from, const AxisPoint& to, double reach) {
        const double angle = angleBetween(from.leaving, to.leaving);
        if (angle > 1e-9) {
            const double radius = reach / std::tan(angle / 2);
            const Vec3 inward = unitOr(to.leaving - from.leaving * std::cos(angle), underside(from.leaving));
            const int chords = chordsForArc(angle, radius / stroke_.width, line_.tolerance / stroke_.width);
            for (int i = 1; i < chords; ++i) {
                const double share = static_cast<double>(i) / chords;
                const double sine = std::sin(angle * share);
                const double cosine = std::cos(angle * share);
                const Vec3 direction = glm::normalize(from.leaving * cosine + inward * sine);
                add({from.position + (from.leaving * sine + inward * (1 - cosine)) * radius, direction,
                     direction, std::lerp(from.radius, to.radius, share)});
            }
            if (radius < radiusAt(station) * (1 - 1e-6)) pinched_[station] = true;
        }
        add(to);
    }

    /// Turns on the spot, where the line doubles back and leaves no room for an elbow.
    void pivot(std::size_t station, AxisPoint point, Vec3 leaving) {
        const Vec3 arriving = point.arriving;
        const double angle = angleBetween(arriving, leaving);
        // An exact reversal may turn about any axis; 0.37 rad makes it miss the ring's vertices.
        const Vec3 axis = std::sin(angle) > 1e-6 ? glm::normalize(glm::cross(arriving, leaving))
                                                 : rotated(underside(arriving), arriving, 0.37);
        const int chords = chordsForArc(angle, 0.5, line_.tolerance / stroke_.width);
        for (int i = 0; i <= chords; ++i) {
            point.arriving = point.leaving =
                i == chords ? leaving : rotated(arriving, axis, angle * i / chords);
            add(point);
        }
        if (point.radius > 0) pinched_[station] = true;
    }

    void addStation(std::size_t i) {
        const AxisPoint point{line_.stations[i].position, arrivingAt(i), leavingFrom(i), radiusAt(i)};
        const double turn = turnAt(i);
        if (turn > 120 * degree) return pivot(i, point, point.leaving);
        points_.push_back(point);
        if (line_.isEnd(i)) return;
        const double room = (lengthOf(line_.previous(i)) + lengthOf(i)) / 4;
        if (point.radius * std::tan(turn / 2) > room * (1 + 1e-6)) pinched_[i] = true;
    }

    /// Two elbows that each take half of a span meet in one ring.
    bool repeatsLast(const AxisPoint& point) const {
        return !points_.empty() && glm::distance(points_.back().position, point.position) <= touching_ &&
               glm::distance(points_.back().leaving, point.arriving) < 1e-6;
    }

    void add(const AxisPoint& point) {
        if (!repeatsLast(point)) points_.push_back(point);
    }

    const CentreLine& line_;
    const Stroke& stroke_;
    std::vector<Vec3> directions_;   ///< of each segment
    std::vector<double> distances_;  ///< of each station, and of a closed line's return to its first
    double touching_ = 0;
    std::vector<AxisPoint> points_;
    std::vector<bool> pinched_;
};

}  // namespace

TubeAxis bendAxis(const CentreLine& line, const Stroke& stroke) {
    return AxisBender(line, stroke).run();
}

}  // namespace ropewalk
