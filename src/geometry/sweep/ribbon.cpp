#include <algorithm>
#include <cmath>
#include <vector>

#include "geometry/curves/subdivision.h"
#include "geometry/sweep/profiles.h"
#include "geometry/sweep/ribbon_plan.h"
#include "geometry/sweep/strip.h"
#include "geometry/sweep/taper.h"

namespace ropewalk {
namespace {

/// Under about 6° the three joins differ by less than 0.2% of the width, and the mitre is cheapest.
constexpr double slightTurnCosine = 0.994;
/// Of a little more than `largestCoarseTurn`.
constexpr double coarseTurnCosine = 0.85;

/// The sections with which two legs end at a station, in frames whose origin is that station.
struct Joint {
    StripRow arriving;
    StripRow leaving;
    /// Whether the joint distorts texture or shading, so that its legs need an extra section nearby.
    bool distorts = false;
};

class RibbonSweep {
public:
    RibbonSweep(const CentreLine& line, const Stroke& stroke)
        : line_(line),
          stroke_(stroke),
          plan_(planRibbon(line, stroke.flatPlane(), stroke.width)),
          resolution_(std::max(plan_.resolution, meshResolution({}, stroke.width))),
          mesh_(resolution_) {}

    SweptMesh run() {
        mesh_.reserve(2 * line_.stations.size(), 2 * line_.stations.size());
        const Joint first = makeJoint(0);
        Joint start = first;
        for (std::size_t leg = 0; leg < plan_.legs.size(); ++leg) {
            if (!start.distorts && !start.leaving.centre) leg = addGentleLegs(leg, start.leaving);
            const double startDistance = distance_;
            distance_ += plan_.legs[leg].length;
            const Joint end = line_.next(leg) == 0
                                  ? Joint{acrossSeam(mesh_, first.arriving, distance_), {}, first.distorts}
                                  : makeJoint(leg + 1);
            addLeg(leg, start, end, startDistance);
            start = end;
        }
        if (!line_.closed) {
            addFlatCap(mesh_, first.leaving, stroke_.cap, -capDirection(0), true);
            addFlatCap(mesh_, start.arriving, stroke_.cap, capDirection(plan_.legs.size() - 1), false);
        }
        return {mesh_.finish(), pinches()};
    }

private:
    Vec3 capDirection(std::size_t leg) const {
        return plan_.legs[leg].run > 0 ? plan_.legs[leg].direction
                                       : line_.segment(leg) / plan_.legs[leg].length;
    }

    StripRow squareSection(Vec3 centre, Vec3 left, double halfWidth, Vec3 normal, double v) {
        if (halfWidth == 0) {
            const StripPoint tip{mesh_.add({centre, normal, {0.5, v}})};
            return {tip, tip};
        }
        return {{mesh_.add({centre + left * halfWidth, normal, {0, v}}), {0, halfWidth}},
                {mesh_.add({centre - left * halfWidth, normal, {1, v}}), {0, -halfWidth}}};
    }

    Joint makeJoint(std::size_t station) {
        const Bend& bend = plan_.bends[station];
        const Leg& arriving = plan_.legs[station == 0 && !line_.closed ? 0 : line_.previous(station)];
        const Leg& leaving = plan_.legs[std::min(station, plan_.legs.size() - 1)];
        const Vec3 centre = line_.stations[station].position;
        const Vec3 normal = unitOr(arriving.normal + leaving.normal, leaving.normal);
        const bool corner = line_.stations[station].corner;
        const bool creased = glm::dot(arriving.normal, leaving.normal) < slightTurnCosine;

        if (bend.straight() || bend.halfWidth == 0) {
            const StripRow section = squareSection(centre, leaving.left, bend.halfWidth, normal, distance_);
            return {section, section, corner && creased};
        }
        // A tolerance allows a smooth curve larger turns, which should cost no more.
        const bool slight =
            bend.cosine > (corner || line_.tolerance == 0 ? slightTurnCosine : coarseTurnCosine);
        if (bend.trimmed && !bend.sharp() && (slight || stroke_.join == Join::Miter)) {
            const Vec3 mitre = (arriving.left + leaving.left) / (1 + bend.cosine);
            Joint joint{squareSection(centre, mitre, bend.halfWidth, normal, distance_)};
            joint.leaving = joint.arriving;
            const double skew = bend.side() * bend.before;
            joint.arriving.left.local.x = joint.leaving.right.local.x = -skew;
            joint.arriving.right.local.x = joint.leaving.left.local.x = skew;
            joint.distorts = corner ? creased || bend.before > 0.01 * bend.halfWidth : !slight;
            return joint;
        }
        return makeWedgeJoint(station, arriving, leaving, normal);
    }

    /// Whether a leg is a plain quadrilateral between two slight bends, and so needs no checks.
    bool isGentle(std::size_t index) const {
        const Leg& leg = plan_.legs[index];
        const Bend& start = plan_.bends[index];
        const Bend& end = plan_.bends[index + 1];
        const auto slight = [&](const Bend& bend) {
            return (bend.trimmed || bend.sine == 0) && bend.cosine > slightTurnCosine &&
                   bend.before < leg.run / 4 && bend.halfWidth > 1e-3 * leg.run &&
                   bend.halfWidth < 1e3 * leg.run;
        };
        const bool calm = !line_.stations[index + 1].corner || end.before <= 0.01 * end.halfWidth;
        return leg.run > std::max(leg.length / 2, 1e6 * resolution_) && slight(start) && slight(end) &&
               calm &&
               std::abs(start.halfWidth - end.halfWidth) < std::min(leg.run, 0.06 * start.halfWidth) &&
               glm::dot(leg.normal, plan_.legs[index + 1].normal) >= slightTurnCosine &&
               (index == 0 || glm::dot(leg.normal, plan_.legs[index - 1].normal) > 0.5);
    }

    /// The fast path for smooth lines. Advances `section` to the first other leg and returns its index.
    [[gnu::flatten]] std::size_t addGentleLegs(std::size_t first, StripRow& section) {
        VertexId left = section.left.id;
        VertexId right = section.right.id;
        std::size_t index = first;
        for (; index + 1 < plan_.legs.size() && isGentle(index); ++index) {
            const Leg& arriving = plan_.legs[index];
            const Leg& leaving = plan_.legs[index + 1];
            const Bend& bend = plan_.bends[index + 1];
            const Vec3 centre = line_.stations[index + 1].position;
            const Vec3 normal = arriving.normal == leaving.normal
                                    ? leaving.normal
                                    : glm::normalize(arriving.normal + leaving.normal);
            const Vec3 across = (arriving.left + leaving.left) * (bend.halfWidth / (1 + bend.cosine));
            distance_ += arriving.length;
            const VertexId next = mesh_.add({centre + across, normal, {0, distance_}});
            mesh_.add({centre - across, normal, {1, distance_}});
            mesh_.addSoundTriangle(left, right, next + 1);
            mesh_.addSoundTriangle(left, next + 1, next);
            left = next;
            right = next + 1;
        }
        if (const Bend& bend = plan_.bends[index]; index > first) {
            const Vec2 local(bend.side() * bend.before, bend.halfWidth);
            section = {{left, local}, {right, -local}};
        }
        return index;
    }

    /// A joint whose legs end at the centre point, with a wedge between their outer corners.
    Joint makeWedgeJoint(std::size_t station, const Leg& arriving, const Leg& leaving, Vec3 normal) {
        const Bend& bend = plan_.bends[station];
        const Vec3 centre = line_.stations[station].position;
        const double side = bend.side();
        const double innerU = (1 - side) / 2;
        // A blunt corner bends its texture round, like a mitre. A sharp one would shear it for a long way, so
        // there each leg keeps its texture square, and the two meet like a picture frame's sides.
        const bool bendsTexture = bend.trimmed && !bend.sharp();
        const double spread =
            bendsTexture ? std::min({bend.before / 2, arriving.run / 4, leaving.run / 4}) : 0;

        const StripPoint middle{mesh_.add({centre, normal, {0.5, distance_}})};
        const auto makeEnd = [&](const Leg& leg, double trim, double sense) {
            const double along = bend.trimmed ? sense * trim : 0;
            const double taper = bend.trimmed && bend.sharp() ? taperOver(station, sense > 0, trim) : 0;
            const double inward = side * (bend.halfWidth + taper);
            const double v = distance_ + (bendsTexture || along == 0 ? 0 : along * leg.length / leg.run);
            const StripPoint inner{
                mesh_.add({centre + leg.direction * along + leg.left * inward, normal, {innerU, v}}),
                {along, inward}};
            const StripPoint outer{mesh_.add({centre - leg.left * (side * bend.halfWidth),
                                              normal,
                                              {1 - innerU, distance_ + sense * spread}}),
                                   {0, -side * bend.halfWidth}};
            return side > 0 ? StripRow{inner, outer, middle} : StripRow{outer, inner, middle};
        };
        Joint joint{makeEnd(arriving, bend.before, -1), makeEnd(leaving, bend.after, 1)};
        const auto inner = side > 0 ? &StripRow::left : &StripRow::right;
        const auto outer = side > 0 ? &StripRow::right : &StripRow::left;
        if (bendsTexture) {
            (joint.leaving.*inner).id = (joint.arriving.*inner).id;
        } else if (bend.trimmed) {
            // The two vertices need exactly the same position but different UVs.
            Vertex twin = mesh_.vertex((joint.leaving.*inner).id);
            twin.position = mesh_.vertex((joint.arriving.*inner).id).position;
            (joint.leaving.*inner).id = mesh_.add(twin);
        }
        addWedge(bend, middle.id, (joint.arriving.*outer).id, (joint.leaving.*outer).id);
        const Vec3 up = normalOf(stroke_.flatPlane());
        joint.distorts = bendsTexture || (line_.stations[station].corner &&
                                          glm::dot(arriving.normal + leaving.normal, up) < 2 - 1e-9);
        return joint;
    }

    /// How much the half width grows over `run` metres from a station: forward if `on`, else backward.
    double taperOver(std::size_t station, bool on, double run) const {
        const std::size_t far = on ? line_.next(station) : line_.previous(station);
        return (plan_.bends[far].halfWidth - plan_.bends[station].halfWidth) * run /
               plan_.legs[on ? station : far].run;
    }

    void addWedge(const Bend& bend, VertexId middle, VertexId first, VertexId last) {
        const Vertex from = mesh_.vertex(first);
        const Vertex to = mesh_.vertex(last);
        const Vec3 centre = mesh_.vertex(middle).position;
        VertexId previous = first;
        const auto fanTo = [&](VertexId next) {
            if (bend.side() > 0)
                mesh_.addTriangle(middle, previous, next);
            else
                mesh_.addTriangle(middle, next, previous);
            previous = next;
        };
        const auto fanToNew = [&](Vec3 offset, double share) {
            fanTo(mesh_.add({centre + offset, from.normal, glm::mix(from.uv, to.uv, share)}));
        };
        if (stroke_.join == Join::Round) {
            const double turn = std::atan2(std::abs(bend.sine), bend.cosine);
            const int chords = chordsForArc(turn, 0.5, line_.tolerance / stroke_.width);
            for (int i = 1; i < chords; ++i) {
                const double share = static_cast<double>(i) / chords;
                fanToNew(rotated(from.position - centre, normalOf(stroke_.flatPlane()),
                                 bend.side() * turn * share),
                         share);
            }
        } else if (stroke_.join == Join::Miter && !bend.sharp() && bend.cosine <= slightTurnCosine) {
            fanToNew(((from.position - centre) + (to.position - centre)) / (1 + bend.cosine), 0.5);
        } else if (bend.sine == 0) {
            return;
        }
        fanTo(last);
    }

    /// Adds a leg. If there is room it gets a square section half a width from each distorting joint, and
    /// those that its taper needs.
    void addLeg(std::size_t index, const Joint& start, const Joint& end, double startDistance) {
        const Leg& leg = plan_.legs[index];
        const double extent = leg.run > 0 ? leg.run : leg.length;
        const StripRow last = shifted(end.arriving, extent);
        StripRow section = start.leaving;
        const double startHalf = plan_.bends[index].halfWidth;
        const double endHalf = plan_.bends[line_.next(index)].halfWidth;
        const auto addSection = [&](double along) {
            const double share = along / extent;
            const StripRow next =
                shifted(squareSection(line_.stations[index].position + line_.segment(index) * share, leg.left,
                                      std::lerp(startHalf, endHalf, share), leg.normal,
                                      startDistance + leg.length * share),
                        along);
            bridge(mesh_, section, next);
            section = next;
        };
        double clearFrom = std::max({0.0, section.left.local.x, section.right.local.x});
        double clearTo = std::min({extent, last.left.local.x, last.right.local.x});
        const double room = (clearTo - clearFrom) / 3;
        const double gap = 0.01 * std::max(startHalf, endHalf);
        const bool squaresStart = room > gap && start.distorts && startHalf > 0;
        const bool squaresEnd = room > gap && end.distorts && endHalf > 0;
        if (squaresStart) addSection(clearFrom += std::min(room, startHalf));
        if (squaresEnd) clearTo -= std::min(room, endHalf);
        for (const double share : taperCuts(startHalf, endHalf)) {
            if (share * extent > clearFrom + 1e-5 * extent && share * extent < clearTo - 1e-5 * extent)
                addSection(share * extent);
        }
        if (squaresEnd) addSection(clearTo);
        bridge(mesh_, section, last);
    }

    /// Seen along the normal, steep legs are short and turn sharply, however gentle their bend is in space.
    bool onlyLooksTight(std::size_t station) const {
        const Leg& arriving = plan_.legs[line_.previous(station)];
        const Leg& leaving = plan_.legs[station];
        const double turn = angleBetween(line_.segment(line_.previous(station)), line_.segment(station));
        return arriving.run < arriving.length / 2 && leaving.run < leaving.length / 2 &&
               plan_.bends[station].halfWidth * std::tan(turn / 2) <=
                   std::min(arriving.length, leaving.length);
    }

    std::vector<Pinch> pinches() const {
        std::vector<bool> pinched(plan_.bends.size());
        for (std::size_t i = 0; i < pinched.size(); ++i) {
            const Bend& bend = plan_.bends[i];
            if (bend.trimmed || bend.straight() || bend.halfWidth == 0) continue;
            const double shorter = std::min(plan_.legs[line_.previous(i)].run, plan_.legs[i].run);
            // Legs that meet across a vertical drop, or barely turn, do not visibly overlap.
            pinched[i] = shorter > 0 && (bend.cosine < 0 || std::abs(bend.sine) > 1e-3) && !onlyLooksTight(i);
        }
        return gatherPinches(line_, pinched);
    }

    const CentreLine& line_;
    const Stroke& stroke_;
    RibbonPlan plan_;
    double resolution_;
    MeshBuilder mesh_;
    double distance_ = 0;
};

}  // namespace

SweptMesh sweepRibbon(const CentreLine& line, const Stroke& stroke) {
    return RibbonSweep(line, stroke).run();
}

}  // namespace ropewalk
