#include <fmt/format.h>

#include "base/text.h"

#include "editor/overlays/selected_throw.h"
#include "editor/overlays/throw_marks.h"
#include "evaluate/throws/rest.h"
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

/// What a bouncing ball does after the bounces that are counted.
void showRest(const InspectorContext& context, const Flight& flight) {
    const Trajectory& counted = flight.trajectory;
    const EvaluatedScene scene = context.evaluated().scene;
    const Trajectory& whole = selectedWayToRest(context.editor.workspace());
    if (whole.duration() > counted.duration()) {
        std::string text = "It " + describeRest(whole);
        if (whole.end == FlightEnd::Resting &&
            glm::distance(counted.endPosition(), whole.endPosition()) >= 0.01)
            text += fmt::format(
                "\n{} away, {} later",
                describeLength(context.units(),
                               roundedTo(glm::distance(counted.endPosition(), whole.endPosition()), 0.01)),
                withUnit(roundedTo(whole.duration() - counted.duration(), 0.1), "s"));
        if (whole.end == FlightEnd::Hit && flight.ball.friction == 0) text += ". Friction would stop it.";
        Form::readout({"Then", "Its further bounces and its slide, which the view shows faintly"}, text);
    }
    const std::vector<std::string> left = namesOfZones(zonesAtEnd(scene, counted));
    const std::vector<ObjectPtr> staying = zonesAtRest(scene, whole);
    const Caption caption{"Stays in", "The zones that hold it when it has stopped"};
    showNames(caption, namesOfZones(staying));
    Workspace& workspace = context.editor.workspace();
    if (!staying.empty() && !workspace.document.inGesture() &&
        workspace.throws.isNarrow(workspace.document.snapshot(), context.evaluated(), flight, staying[0]))
        Form::readout({""}, "But only just: in an engine it may not. Leave it more room.", theme::caution);
    if (staying.empty() && !left.empty())
        Form::readout(caption, oneLine("Nothing: it leaves " + listed(left, "and")), theme::caution);
}

void showPinned(const Scene& scene, const Rope& arc) {
    const ThrowExpectation& expect = arc.expect;
    std::vector<std::string> parts;
    if (!expect.startsOn.empty()) parts.push_back("starts on " + nameOf(expect.startsOn, scene));
    if (expect.clear) parts.emplace_back(*expect.clear ? "gets to the arc's end" : "is blocked");
    if (!expect.hits.empty()) parts.push_back("first meets " + nameOf(expect.hits, scene));
    if (!expect.endsIn.empty())
        parts.push_back(
            fmt::format(fmt::runtime(arc.ball.bounces > 0 ? "is in {} after its bounces" : "ends in {}"),
                        listed(namesOf(expect.endsIn, scene), "and")));
    if (!expect.staysIn.empty()) parts.push_back("stays in " + listed(namesOf(expect.staysIn, scene), "and"));
    if (!parts.empty()) Form::readout({"Pinned"}, oneLine("It " + listed(parts, "and")));
}

}  // namespace

void inspectReach(const InspectorContext& context) {
    Workspace& workspace = context.editor.workspace();
    const Caption caption{"Reach", "Shows every place that this launch speed can land on, at any angle"};
    workspace.overlays.reach = Form::check(caption, workspace.overlays.reach, "Show for this speed")
                                   .value_or(workspace.overlays.reach);
    if (!workspace.overlays.reach) return;
    std::set<ObjectId> solids;
    for (const Reach::Landing& landing : selectedReach(workspace).landings) solids.insert(landing.solid);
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
        const std::optional<Clearance>& clearance = selectedClearance(context.editor.workspace());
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
    showNames({"Passes", "The zones that the ball's centre is ever in"},
              namesOfZones(zonesAlong(arc.scene, trajectory)));
    const Rope& rope = *arc.object->as<Rope>();
    if (rope.ball.bounces > 0) {
        showRest(context, flight);
    } else {
        showNames({"Ends in"}, namesOfZones(zonesAtEnd(arc.scene, trajectory)));
    }
    showPinned(scene, rope);
    inspectPin(context);
}

}  // namespace ropewalk
