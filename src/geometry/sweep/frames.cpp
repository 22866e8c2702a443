#include "geometry/sweep/frames.h"

namespace ropewalk {
namespace {

/// A direction within about 11° of a plane's normal says too little about which way is sideways.
constexpr double steepCosine = 0.98;
/// Of the sharpest turn that is mitred, about 151°, where the mitre is four times as wide as the line.
constexpr double sharpestMitreCosine = -0.875;
/// Of the sharpest turn, about 35°, that is shaded as part of a smooth curve.
constexpr double smoothCosine = 0.82;

double angleAbout(Vec3 axis, Vec3 from, Vec3 to) {
    return std::atan2(glm::dot(glm::cross(from, to), axis), glm::dot(from, to));
}

/// The frames without their `right` and `twist`.
std::vector<LineFrame> unrolledFrames(const CentreLine& line, double width) {
    std::vector<LineFrame> frames;
    frames.reserve(line.stations.size() + 1);
    double distance = 0;
    for (std::size_t i = 0; i < line.stations.size(); ++i) {
        const Station& station = line.stations[i];
        const Vec3 arriving = glm::normalize(line.segment(i == 0 && !line.closed ? 0 : line.previous(i)));
        const Vec3 leaving = i < line.segmentCount() ? glm::normalize(line.segment(i)) : arriving;
        const auto add = [&](Vec3 position, Vec3 from, Vec3 to) {
            const double cosine = glm::dot(from, to);
            frames.push_back({position, from, to, glm::normalize(from + to), Vec3(0), 0, station.widthFactor,
                              distance, i, cosine < (station.corner ? 0.9999 : smoothCosine)});
        };
        if (glm::dot(arriving, leaving) >= sharpestMitreCosine) {
            add(station.position, arriving, leaving);
        } else {
            // Two mitres, a hair apart, turn it by half each.
            const Vec3 level = glm::cross(underside(arriving), arriving);
            const Vec3 across =
                glm::length(arriving + leaving) > 1e-6 ? glm::normalize(arriving + leaving) : level;
            add(station.position - across * (1e-3 * width), arriving, across);
            add(station.position + across * (1e-3 * width), across, leaving);
        }
        if (i < line.segmentCount()) distance += glm::length(line.segment(i));
    }
    if (line.closed) {
        frames.push_back(frames.front());
        frames.back().distance = distance;
    }
    return frames;
}

Vec3 carried(const LineFrame& from, const LineFrame& to) {
    return transported(transported(from.right, from.forward, from.leaving), to.arriving, to.forward);
}

/// For each frame, the right that the plane asks of it, or zero if it leaves that open.
std::vector<Vec3> wantedRights(const std::vector<LineFrame>& frames, RopePlane plane, bool closed) {
    // A line in XY that goes left has its right along -Z. A loop goes by its first segment.
    const double run = closed ? frames[0].leaving.x : frames.back().position.x - frames[0].position.x;
    const Vec3 depth = run < 0 ? -unitZ : unitZ;
    std::vector<Vec3> rights(frames.size(), Vec3(0));
    bool begun = false;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const Vec3 forward = frames[i].forward;
        if (std::abs(plane == RopePlane::XY ? forward.z : forward.y) > steepCosine) continue;
        if (plane == RopePlane::Free && begun && (closed || i + 1 < frames.size())) continue;
        rights[i] = glm::normalize(plane == RopePlane::XY ? depth - forward * glm::dot(depth, forward)
                                                          : glm::cross(forward, unitY));
        begun = true;
    }
    if (!begun) rights[0] = glm::normalize(unitX - frames[0].forward * frames[0].forward.x);
    return rights;
}

/// Gives the frames the rights that are wanted, and spreads the roll between two of those evenly.
void roll(std::vector<LineFrame>& frames, std::vector<Vec3> wanted, bool closed) {
    std::size_t anchor = 0;
    while (wanted[anchor] == Vec3(0)) ++anchor;
    frames[anchor].right = wanted[anchor];
    for (std::size_t i = anchor; i > 0; --i) {
        const Vec3 along = frames[i].arriving;
        frames[i - 1].right =
            transported(transported(frames[i].right, frames[i].forward, along), along, frames[i - 1].forward);
    }
    if (closed) wanted.back() = frames[0].right;
    for (std::size_t i = anchor + 1; i < frames.size(); ++i) {
        frames[i].right = carried(frames[i - 1], frames[i]);
        if (wanted[i] == Vec3(0)) continue;
        const double twist = angleAbout(frames[i].forward, frames[i].right, wanted[i]);
        const double length = frames[i].distance - frames[anchor].distance;
        double done = 0;
        for (std::size_t k = anchor + 1; k <= i; ++k) {
            const double reached = k == i || length == 0
                                       ? twist
                                       : twist * (frames[k].distance - frames[anchor].distance) / length;
            frames[k].right = k == i ? wanted[i] : rotated(frames[k].right, frames[k].forward, reached);
            frames[k - 1].twist = reached - done;
            done = reached;
        }
        anchor = i;
    }
}

/// Cuts the two legs' prisms by the plane that halves the turn.
void mitre(LineFrame& frame) {
    const Vec3 inward = frame.leaving - frame.arriving;
    const double cosine = glm::dot(frame.forward, frame.arriving);
    const auto stretched = [&](Vec3 square) {
        return square + inward * (glm::dot(square, inward) / (4 * cosine * (1 + cosine)));
    };
    frame.rightSpoke = stretched(frame.right);
    frame.upSpoke = stretched(frame.up());
}

/// Where a sloping line turns a corner, such a cut would roll its legs. This mitres it as seen from above
/// instead, as a ribbon is, so that both stay level.
void keepLegsLevel(std::vector<LineFrame>& frames, std::size_t index) {
    LineFrame& frame = frames[index];
    if (!frame.corner ||
        std::max({std::abs(frame.arriving.y), std::abs(frame.leaving.y), std::abs(frame.forward.y)}) > 0.9)
        return;
    const Vec3 before = glm::normalize(glm::cross(frame.arriving, unitY));
    const Vec3 after = glm::normalize(glm::cross(frame.leaving, unitY));
    if (glm::dot(before, after) < sharpestMitreCosine) return;
    const auto meeting = [](Vec3 a, Vec3 b) { return (a + b) / (1 + glm::dot(a, b)); };
    frame.rightSpoke = meeting(before, after);
    frame.upSpoke = meeting(glm::cross(before, frame.arriving), glm::cross(after, frame.leaving));
    frame.kink = angleAbout(frame.leaving, transported(frame.right, frame.forward, frame.leaving), after);
    frame.twist -= frame.kink;
    if (index > 0)
        frames[index - 1].twist +=
            angleAbout(frame.arriving, transported(frame.right, frame.forward, frame.arriving), before);
}

void bankBy(LineFrame& frame, double bank) {
    const Vec3 right = frame.spoke({std::cos(bank), -std::sin(bank)});
    frame.upSpoke = frame.spoke({std::sin(bank), std::cos(bank)});
    frame.rightSpoke = right;
    frame.right = rotated(frame.right, frame.forward, bank);
}

}  // namespace

Vec3 underside(Vec3 axis) {
    const Vec3 towards = std::abs(axis.y) > 0.999 ? -unitZ : -unitY;
    return glm::normalize(towards - axis * glm::dot(axis, towards));
}

Vec3 transported(Vec3 vector, Vec3 from, Vec3 to) {
    const Vec3 turned =
        vector - (from + to) * (glm::dot(vector, to) / std::max(1e-9, 1 + glm::dot(from, to)));
    const Vec3 square = turned - to * glm::dot(turned, to);
    const double length = glm::length(square);
    return length > 1e-150 ? square / length : underside(to);
}

std::vector<LineFrame> framesOf(const CentreLine& line, RopePlane plane, double width) {
    std::vector<LineFrame> frames = unrolledFrames(line, width);
    roll(frames, wantedRights(frames, plane, line.closed), line.closed);
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const double bank = line.stations[frames[i].station].bank;
        mitre(frames[i]);
        if (plane == RopePlane::XZ) keepLegsLevel(frames, i);
        if (bank != 0) bankBy(frames[i], bank);
        if (i > 0) frames[i - 1].twist += bank - line.stations[frames[i - 1].station].bank;
    }
    return frames;
}

LineFrame frameBetween(const LineFrame& from, const LineFrame& to, double share) {
    const Vec3 along = from.leaving;
    LineFrame frame{
        glm::mix(from.position, to.position, share),
        along,
        along,
        along,
        rotated(transported(from.right, from.forward, along), along, from.kink + from.twist * share),
        0,
        std::lerp(from.widthFactor, to.widthFactor, share),
        std::lerp(from.distance, to.distance, share),
        from.station};
    mitre(frame);
    return frame;
}

std::optional<Vec3> firstOverturn(const CentreLine& line, Plane plane, double sharpestTurn) {
    // The heading before the steep stretch that the walk is in, and the steepest place in that stretch.
    Vec2 entry(0);
    std::pair<double, Vec3> steepest{0, Vec3(0)};
    for (std::size_t i = 0; i < line.segmentCount(); ++i) {
        const Vec3 direction = glm::normalize(line.segment(i));
        if (i > 0 && angleBetween(line.segment(i - 1), direction) > sharpestTurn) entry = Vec2(0);
        if (const double rise = std::abs(offsetIn(plane, direction)); rise > 0.9) {
            if (rise > steepest.first) steepest = {rise, line.stations[i].position};
            continue;
        }
        if (steepest.first > 0 && glm::dot(entry, toPlane(plane, direction)) < 0) return steepest.second;
        entry = toPlane(plane, direction);
        steepest.first = 0;
    }
    return {};
}

}  // namespace ropewalk
