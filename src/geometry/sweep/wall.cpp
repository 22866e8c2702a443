#include "geometry/sweep/profiles.h"
#include "geometry/sweep/ribbon_plan.h"
#include "geometry/sweep/strip.h"
#include "geometry/sweep/taper.h"

namespace ropewalk {
namespace {

class WallSweep {
public:
    WallSweep(const CentreLine& line, const Stroke& stroke)
        : line_(line),
          stroke_(stroke),
          plan_(planRibbon(line, Plane::XZ, stroke.width)),
          mesh_(meshResolution(line, stroke.width)) {}

    Mesh run() {
        const StripRow first = stationSection(0, 0);
        StripRow section = first;
        double distance = 0;
        for (std::size_t leg = 0; leg < plan_.legs.size(); ++leg) {
            const double endDistance = distance + plan_.legs[leg].length;
            const StripRow end = stationSection(line_.next(leg), endDistance);
            if (plan_.legs[leg].run > 0) addLeg(leg, section, end, distance);
            section = end;
            distance = endDistance;
        }
        if (!line_.closed) {
            const Leg& head = plan_.legs.front();
            const Leg& tail = plan_.legs.back();
            if (head.run > 0) addFlatCap(mesh_, first, stroke_.cap, -head.direction, true);
            if (tail.run > 0) addFlatCap(mesh_, section, stroke_.cap, tail.direction, false);
        }
        return mesh_.finish();
    }

private:
    /// The top edge is the strip's left.
    StripRow upright(Vec3 centre, double halfHeight, Vec3 normal, double v) {
        const StripPoint top{mesh_.add({centre + unitY * halfHeight, normal, {0, v}}), {0, halfHeight}};
        if (halfHeight == 0) return {top, top};
        return {top, {mesh_.add({centre - unitY * halfHeight, normal, {1, v}}), {0, -halfHeight}}};
    }

    StripRow stationSection(std::size_t station, double v) {
        const Leg& leaving = plan_.legs[std::min(station, plan_.legs.size() - 1)];
        const Leg& arriving = line_.isEnd(station) ? leaving : plan_.legs[line_.previous(station)];
        const Vec3 sum =
            (arriving.run > 0 ? arriving.left : Vec3(0)) + (leaving.run > 0 ? leaving.left : Vec3(0));
        return upright(line_.stations[station].position, plan_.bends[station].halfWidth,
                       Vec3(0) - unitOr(sum, leaving.left), v);
    }

    bool turnsVisibly(std::size_t station) const {
        return line_.stations[station].corner && plan_.bends[station].cosine < std::cos(20 * degree);
    }

    /// Two faces share a corner's averaged normal, so an extra section nearby keeps each evenly lit.
    void addLeg(std::size_t index, StripRow section, const StripRow& end, double startDistance) {
        const Leg& leg = plan_.legs[index];
        const auto advance = [&](const StripRow& next, double share) {
            bridge(mesh_, section, shifted(next, share));
            section = shifted(next, share);
        };
        const auto advanceInside = [&](double share) {
            const double halfHeight =
                std::lerp(plan_.bends[index].halfWidth, plan_.bends[line_.next(index)].halfWidth, share);
            advance(upright(line_.stations[index].position + line_.segment(index) * share, halfHeight,
                            Vec3(0) - leg.left, startDistance + leg.length * share),
                    share);
        };
        const double margin = std::clamp(stroke_.width / 20 / leg.run, 1e-6, 0.25);
        if (turnsVisibly(index)) advanceInside(margin);
        for (const double share :
             taperCuts(plan_.bends[index].halfWidth, plan_.bends[line_.next(index)].halfWidth)) {
            if (share > (turnsVisibly(index) ? 1.01 * margin : 0) &&
                1 - share > (turnsVisibly(line_.next(index)) ? 1.01 * margin : 0))
                advanceInside(share);
        }
        if (turnsVisibly(line_.next(index))) advanceInside(1 - margin);
        advance(end, 1);
    }

    const CentreLine& line_;
    const Stroke& stroke_;
    RibbonPlan plan_;
    MeshBuilder mesh_;
};

}  // namespace

Mesh sweepWall(const CentreLine& line, const Stroke& stroke) {
    return WallSweep(line, stroke).run();
}

}  // namespace ropewalk
