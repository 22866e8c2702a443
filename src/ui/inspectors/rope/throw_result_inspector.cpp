#include <fmt/format.h>

#include "base/text.h"

#include "editor/overlays/throw_marks.h"
#include "evaluate/throws/zones.h"
#include "geometry/rounding.h"
#include "scene/references.h"
#include "ui/inspectors/inspector_rows.h"

namespace ropewalk {
namespace {

std::vector<std::string> namesOfZones(const std::vector<ObjectPtr>& zones) {
    std::vector<std::string> names(zones.size());
    std::ranges::transform(zones, names.begin(), &Object::name);
    return names;
}

void showPinned(const Scene& scene, const ThrowExpectation& expect) {
    std::vector<std::string> parts;
    if (expect.clear) parts.emplace_back(*expect.clear ? "gets to the arc's end" : "is blocked");
    if (!expect.hits.empty()) parts.push_back("first meets " + nameOf(expect.hits, scene));
    if (!expect.endsIn.empty()) parts.push_back("ends in " + listed(namesOf(expect.endsIn, scene), "and"));
    if (!parts.empty()) Form::readout({"Pinned"}, oneLine("It " + listed(parts, "and")));
}

}  // namespace

void inspectReach(const InspectorContext& context) {
    Workspace& workspace = context.editor.workspace();
    const Caption caption{"Reach", "Shows every place that this launch speed can land on, at any angle"};
    workspace.showReach =
        Form::check(caption, workspace.showReach, "Show for this speed").value_or(workspace.showReach);
    if (!workspace.showReach) return;
    std::set<ObjectId> solids;
    for (const Reach::Landing& landing : workspace.selectedReach().landings) solids.insert(landing.solid);
    std::vector<std::string> names;
    names.reserve(solids.size());
    for (const ObjectId solid : solids) names.push_back(surfaceName(workspace.evaluated(), solid));
    showNames({"Can land on"}, names.empty() ? std::vector<std::string>{"nothing"} : names);
}

void inspectThrowResult(const InspectorContext& context, const Flight& flight) {
    const EvaluatedObject arc = context.evaluated();
    const Scene& scene = context.editor.scene();
    const Trajectory& trajectory = flight.trajectory;
    if (flight.blocked() || (flight.hit && !flight.hit->isLanding())) {
        const std::string when =
            flight.blocked() ? "after " + withUnit(flight.hit->time, "s") : "at the arc's end";
        Form::readout({"Hits"}, fmt::format("{}, {}", surfaceName(arc.scene, flight.hit->solid), when),
                      theme::caution);
    }
    if (!flight.blocked()) {
        const std::optional<Clearance>& clearance = context.editor.workspace().selectedClearance();
        Form::readout(
            {"Clearance", "The least gap to a solid that the ball passes on its way to the arc's end"},
            clearance ? fmt::format("{} from {}",
                                    describeLength(context.units(), roundedToDigits(clearance->gap, 3)),
                                    surfaceName(arc.scene, clearance->solid))
                      : "It passes no solid");
    }
    if (!flight.hit || !trajectory.bounces.empty() || (!flight.blocked() && flight.hit->isLanding())) {
        Form::readout(
            {"End"},
            "It " + describeEnd(trajectory,
                                trajectory.stop ? surfaceName(arc.scene, trajectory.stop->solid) : ""));
    }
    if (!trajectory.bounces.empty())
        Form::readout({"After"}, fmt::format("{} and {}", withUnit(trajectory.duration(), "s"),
                                             counted(trajectory.bounces.size(), "bounce")));
    const Units units = context.units();
    const Vec3 end = roundedTo(units.shown(trajectory.endPosition()), units.pixels ? 0.1 : 0.001) + 0.0;
    Form::readout(
        {"At", "Where the ball's centre is then"},
        fmt::format("{}, {}{} {}", end.x, end.y, end.z == 0 ? "" : fmt::format(", {}", end.z), units.name()));
    if (trajectory.end == FlightEnd::Hit) {
        const Trajectory::Leg& last = trajectory.legs.back();
        const double speed = glm::length(last.path.velocityAt(last.duration));
        Form::readout({"Then", "More Bounces follow it further. Rolling is left out."},
                      fmt::format("It still moves at {}",
                                  withUnit(roundedToDigits(units.shown(speed), 2), units.unitFor("m/s"))));
    }
    showNames({"Passes", "The zones that the ball's centre is ever in"},
              namesOfZones(zonesAlong(arc.scene, trajectory)));
    showNames({"Ends in"}, namesOfZones(zonesAtEnd(arc.scene, trajectory)));
    showPinned(scene, arc.object->as<Rope>()->expect);
    inspectPin(context);
}

}  // namespace ropewalk
