#include "geometry/drape/draped_line.h"

#include <queue>

namespace ropewalk {
namespace {

/// Finds the heights along one segment of a centre line.
class SegmentProfile {
public:
    struct Point {
        /// How far along the segment, from 0 to 1.
        double share;
        /// Of the centre line.
        double height;
        Terrain::Sample under;
    };

    SegmentProfile(const Station& from, const Station& to, const Stroke& stroke, double lift,
                   const Terrain& terrain)
        : from_(from),
          to_(to),
          stroke_(stroke),

          lift_(lift),
          tolerance_(drapeTolerance(lift)),
          terrain_(terrain),
          step_(toPlane(Plane::XZ, to.position - from.position)),
          run_(glm::length(step_)) {}

    Station stationAt(const Point& point) const {
        const Vec3 position = positionAt(point.share);
        return {{position.x, point.height, position.z},
                std::lerp(from_.widthFactor, to_.widthFactor, point.share),
                from_.span,
                false,
                std::lerp(from_.bank, to_.bank, point.share)};
    }

    Point pointAt(double share) const {
        const Terrain::Sample under = terrain_.nearestTo(positionAt(share));
        // On a slope, a round section's centre is more than its radius above the surface.
        const double slant = stroke_.profile == Profile::Wall ? 1 : std::max(under.normal.y, 0.25);
        return {share, under.layers == 0 ? under.height : under.height + lift_ + radiusAt(share) / slant,
                under};
    }

    /// From one end to the other, with at most `most` points between them.
    std::vector<Point> run(std::size_t most) {
        points_ = {pointAt(0)};
        for (const double share : edgeCrossings()) addCrossing(share);
        append(pointAt(1));
        clearSteps();
        return simplified(most);
    }

private:
    Vec3 positionAt(double share) const {
        return share == 1 ? to_.position : from_.position + (to_.position - from_.position) * share;
    }
    double radiusAt(double share) const {
        // A bank lowers one edge, which must stay above the surface.
        return stroke_.depth(std::lerp(from_.bank, to_.bank, share)) *
               std::lerp(from_.widthFactor, to_.widthFactor, share);
    }
    /// A share of the segment that is too short to matter.
    double hair() const { return std::max(0.01 * tolerance_ / run_, 1e-9); }

    /// The shares at which the segment passes over an edge of the terrain, in order.
    std::vector<double> edgeCrossings() const {
        std::vector<double> shares;
        if (run_ < tolerance_) return shares;
        ConvexRegion region;
        region.cutAround({-step_.y, 0, step_.x}, from_.position, from_.position);
        region.cutAround({step_.x, 0, step_.y}, from_.position, to_.position);
        terrain_.forEachEdge(region, [&](Vec3 a, Vec3 b) {
            const Vec2 first = toPlane(Plane::XZ, a - from_.position);
            const Vec2 second = toPlane(Plane::XZ, b - from_.position);
            const double firstSide = cross(step_, first);
            const double secondSide = cross(step_, second);
            if (firstSide * secondSide > 0 || firstSide == secondSide) return;
            const double share =
                glm::dot(glm::mix(first, second, firstSide / (firstSide - secondSide)), step_) /
                (run_ * run_);
            if (share > 2 * hair() && share < 1 - 2 * hair()) shares.push_back(share);
        });
        std::ranges::sort(shares);
        shares.erase(
            std::unique(shares.begin(), shares.end(), [&](double a, double b) { return b - a < 3 * hair(); }),
            shares.end());
        return shares;
    }

    /// A crease gives one point, and a step two.
    void addCrossing(double share) {
        const Point before = pointAt(share - hair());
        const Point after = pointAt(share + hair());
        const bool step = std::abs(before.under.height - after.under.height) > tolerance_ / 2;
        if (step) append(before);
        append(step ? after : Point{share, std::max(before.height, after.height), after.under});
    }

    /// Another surface may become the nearest between two edges. Halving finds where.
    void append(const Point& point) {
        const Point last = points_.back();
        if (std::max(last.under.layers, point.under.layers) > 1 && point.share - last.share > 3 * hair()) {
            const Point middle = pointAt((last.share + point.share) / 2);
            if (std::abs(middle.under.height - (last.under.height + point.under.height) / 2) >
                tolerance_ / 2) {
                append(middle);
                return append(point);
            }
        }
        points_.push_back(point);
    }

    /// Moves each step towards its lower side, so that the stroke hangs clear of the wall under it.
    void clearSteps() {
        for (int pass = 0; pass < 2; ++pass) {
            std::vector<Point> kept{points_[0]};
            for (std::size_t i = 1; i < points_.size(); ++i) {
                const Point top = kept.back();
                const double margin = radiusAt(top.share) + lift_;
                const bool drops = std::abs(points_[i].share - top.share) <= 3 * hair() &&
                                   top.height - points_[i].height > tolerance_ && kept.size() > 1;
                if (drops) {
                    const double share =
                        std::clamp(top.share + (pass == 0 ? margin : -margin) / run_, hair(), 1 - hair());
                    const auto passed = [&](const Point& point) {
                        return pass == 0 ? point.share <= share : point.share >= share;
                    };
                    // A narrow slot is bridged.
                    while (i + 1 < points_.size() && passed(points_[i]) &&
                           points_[i].height < top.height - tolerance_)
                        ++i;
                    if (!passed(points_[i])) {
                        kept.push_back({share, top.height, top.under});
                        kept.push_back(pointAt(share));
                    }
                }
                kept.push_back(points_[i]);
            }
            points_.assign(kept.rbegin(), kept.rend());
        }
    }

    /// Douglas and Peucker's method, with the worst stretch divided first.
    std::vector<Point> simplified(std::size_t most) const {
        std::priority_queue<std::tuple<double, std::size_t, std::size_t, std::size_t>> stretches;
        const auto examine = [&](std::size_t first, std::size_t last) {
            const auto planar = [&](std::size_t i) {
                return Vec2(points_[i].share * run_, points_[i].height);
            };
            const Vec2 chord = planar(last) - planar(first);
            // Errors are heights, except on a nearly upright stretch.
            const double slant = std::max(chord.x, 0.25 * glm::length(chord));
            std::pair<double, std::size_t> worst{0.4 * tolerance_ * slant, 0};
            for (std::size_t i = first + 1; i < last; ++i)
                worst = std::max(worst, {std::abs(cross(chord, planar(i) - planar(first))), i});
            if (worst.second != 0 && slant > 0)
                stretches.emplace(worst.first / slant, first, worst.second, last);
        };
        std::vector<std::size_t> kept{0, points_.size() - 1};
        for (examine(0, points_.size() - 1); !stretches.empty() && kept.size() < most + 2;) {
            const auto [error, first, middle, last] = stretches.top();
            stretches.pop();
            kept.push_back(middle);
            examine(first, middle);
            examine(middle, last);
        }
        std::ranges::sort(kept);
        std::vector<Point> result;
        result.reserve(kept.size());
        for (const std::size_t index : kept) result.push_back(points_[index]);
        return result;
    }

    const Station& from_;
    const Station& to_;
    const Stroke& stroke_;

    double lift_;
    double tolerance_;
    const Terrain& terrain_;
    /// From start to end as seen from above, and its length.
    Vec2 step_;
    double run_;
    std::vector<Point> points_;
};

}  // namespace

CentreLine drapedLine(const CentreLine& line, const Stroke& stroke, double lift, const Terrain& terrain) {
    CentreLine draped{{}, line.closed, line.tolerance};
    const auto add = [&](const Station& station) {
        const double least = 1e-6 * stroke.width + 1e-14 * largestCoordinate(station.position);
        if (draped.stations.empty() ||
            glm::distance(draped.stations.back().position, station.position) > least)
            draped.stations.push_back(station);
    };
    std::size_t room = mostDrapedStations;
    for (std::size_t i = 0; i < line.segmentCount(); ++i) {
        SegmentProfile profile(line.stations[i], line.stations[line.next(i)], stroke, lift, terrain);
        const std::vector<SegmentProfile::Point> points = profile.run(room);
        room -= points.size() - 2;
        for (const SegmentProfile::Point& point : std::span(points).first(points.size() - 1)) {
            Station station = profile.stationAt(point);
            station.corner = point.share == 0 && line.stations[i].corner;
            add(station);
        }
        if (!line.isEnd(line.next(i))) continue;
        Station end = line.stations.back();
        end.position.y = points.back().height;
        add(end);
    }
    while (draped.closed && draped.stations.size() > 1 &&
           draped.stations.back().position == draped.stations[0].position)
        draped.stations.pop_back();
    // A tube gets an elbow where the terrain bends it sharply.
    for (std::size_t i = 0; i < draped.segmentCount(); ++i) {
        if (!draped.isEnd(i) &&
            angleBetween(draped.segment(draped.previous(i)), draped.segment(i)) > 25 * degree)
            draped.stations[i].corner = true;
    }
    return draped;
}

}  // namespace ropewalk
