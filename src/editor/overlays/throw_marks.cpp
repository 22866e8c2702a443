#include "editor/overlays/throw_marks.h"

#include <fmt/format.h>

#include "base/text.h"
#include "evaluate/polygon_locator.h"

#include "editor/overlays/selected_throw.h"
#include "editor/picking/surfaces.h"
#include "evaluate/throws/zones.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

/// With more balls than this, their labels would hide the scene.
constexpr std::size_t mostLabelledBalls = 200;

/// The offset of a label that lies behind a surface with this normal, where it covers no flight.
Vec2 offsetBehind(const Camera& camera, Vec3 position, Vec3 normal, double radius) {
    const Vec2 seen(glm::dot(normal, camera.right()), -glm::dot(normal, camera.up()));
    const double ball = std::min(radius / camera.metresPerPixel(position), 60.0);
    if (std::abs(seen.x) > std::abs(seen.y)) return {std::copysign(11 + ball, -seen.x), 0};
    return {0, seen.y > 0.1 ? -19 - ball : 19 + ball};
}

/// The offset of a label that lies ahead of a ball which arrives with this velocity.
Vec2 offsetAhead(const Camera& camera, Vec3 velocity) {
    return {glm::dot(velocity, camera.right()) < 0 ? -13 : 13, -16};
}

/// Nothing is drawn of a ball that is no larger than a marker.
void outlineBall(const Camera& camera, Vec3 centre, double radius, Color color, Overlay& overlay) {
    constexpr int sides = 32;
    if (radius < 3 * camera.metresPerPixel(centre)) return;
    const auto corner = [&](int i) {
        const Vec2 heading = headingAt(360.0 * i / sides) * radius;
        return centre + camera.right() * heading.x + camera.up() * heading.y;
    };
    for (int i = 0; i < sides; ++i) overlay.lines.push_back({corner(i), corner(i + 1), color, 1.25F});
}

void outlineBody(const Camera& camera, Vec3 ballCentre, const Ball& ball, Color color, Overlay& overlay) {
    if (ball.bodyHeight == 0) return;
    const Vec3 across = camera.right() * ball.radius;
    const Vec3 foot = ballCentre - unitY * ball.radius;
    const Vec3 head = foot + unitY * std::max(ball.bodyHeight, 2 * ball.radius);
    const std::array corners{foot - across, foot + across, head + across, head - across};
    for (std::size_t i = 0; i < corners.size(); ++i)
        overlay.lines.push_back({corners[i], corners[(i + 1) % corners.size()], color, 1.25F});
}

/// Continues the parabola to an apex that lies beyond an end, where its handle is.
void leadToApex(const Parabola& arc, Overlay& overlay) {
    constexpr int steps = 8;
    const double from = std::clamp(arc.apexDistance(), 0.0, arc.range());
    const auto at = [&](double step) { return arc.at(std::lerp(from, arc.apexDistance(), step / steps)); };
    for (int i = 0; from != arc.apexDistance() && i < steps; ++i)
        overlay.lines.push_back({at(i), at(i + 0.6), palette::guide.faded(0.7), 1.25F});
}

void showConstruction(const ArcCurve& curve, Overlay& overlay) {
    const Parabola& arc = curve.parabola;
    const Color faint = palette::guide.faded(0.7);
    const Vec3 above(arc.apex().x, arc.directrix(), arc.apex().z);
    const Vec3 reach = arc.heading() * (0.35 * arc.range());
    overlay.lines.push_back({above - reach, above + reach, faint, 1.25F, true});
    overlay.lines.push_back({above, arc.focus(), palette::guide.faded(0.35), 1, true});
    overlay.markers.push_back({arc.focus(), palette::guide, Overlay::Shape::Circle, 3.5F});
    overlay.labels.push_back({arc.focus(), "focus", palette::guide});
    overlay.labels.push_back({above + (reach.x < 0 ? -reach : reach), "directrix", palette::guide});
    if (curve.isParabola()) return;
    // They belong to the same throw without drag.
    constexpr int dashes = 32;
    for (int i = 0; i < dashes; ++i)
        overlay.lines.push_back(
            {arc.at(arc.range() * i / dashes), arc.at(arc.range() * (i + 0.6) / dashes), faint, 1});
}

void showClearance(Workspace& workspace, const Flight& flight, Overlay& overlay) {
    const std::optional<Clearance> clearance = flight.blocked() ? std::nullopt : selectedClearance(workspace);
    // What is far from the whole arc is no obstacle.
    if (!clearance || clearance->gap > glm::distance(flight.curve.path.start, flight.curve.end) / 2) return;
    const double radius = clearance->radius;
    const Vec3 onBall = clearance->position - clearance->normal * radius;
    const Vec3 onSolid = onBall - clearance->normal * clearance->gap;
    outlineBall(workspace.camera, clearance->position, radius, palette::height, overlay);
    overlay.lines.push_back({onBall, onSolid, palette::height, 2});
    overlay.markers.push_back({onSolid, palette::height, Overlay::Shape::Circle, 2.5F});
    const Units units = workspace.units();
    overlay.labels.push_back(
        {clearance->position,
         fmt::format("clears by {} {}", roundedToDigits(roundedTo(units.shown(clearance->gap), 1e-4), 3),
                     units.name()),
         palette::height, offsetBehind(workspace.camera, clearance->position, -clearance->normal, radius)});
}

void labelBounces(const Camera& camera, const Trajectory& trajectory, double radius, Color color,
                  Overlay& overlay) {
    std::optional<Vec2> labelled;
    for (const Impact& bounce : trajectory.bounces) {
        const std::optional<Vec2> pixel = camera.project(bounce.position);
        // The last bounces crowd together.
        if (!pixel || (labelled && glm::distance(*labelled, *pixel) < 24)) continue;
        labelled = pixel;
        overlay.labels.push_back({bounce.position, fmt::format("{:.2f} s", bounce.time), color,
                                  offsetBehind(camera, bounce.position, bounce.normal, radius)});
    }
}

/// Where the selected ball goes after the bounces that are counted, faintly.
void showWayToRest(Workspace& workspace, const Trajectory& counted, const Rope& arc, Color color,
                   Overlay& overlay) {
    const Trajectory& whole = selectedWayToRest(workspace);
    const Camera& camera = workspace.camera;
    const Vec3 end = whole.endPosition();
    const double pixel = std::abs(camera.metresPerPixel(counted.endPosition()));
    if (whole.duration() <= counted.duration()) return;
    Vec3 last = counted.endPosition();
    for (const Trajectory::Sample& sample : whole.samples(0.3 * pixel, counted.duration())) {
        // A slide is hundreds of hops.
        if (glm::distance(last, sample.position) < 2 * pixel) continue;
        overlay.lines.push_back(
            {std::exchange(last, sample.position), sample.position, color.faded(0.5), 1.25F});
    }
    const std::vector<ObjectPtr> before = zonesAtEnd(workspace.evaluated(), counted);
    const std::vector<ObjectPtr> after = zonesAtRest(workspace.evaluated(), whole);
    // Two labels at one place would only crowd each other.
    if (before == after && glm::distance(end, counted.endPosition()) < 24 * pixel) return;
    const bool leaves = after.empty() && !before.empty();
    std::string text = describeRest(whole);
    if (leaves) text += ", outside " + oneLine(before[0]->name);
    if (!after.empty()) text += ", in " + oneLine(after[0]->name);
    if (leaves) color = palette::problem;
    outlineBall(camera, end, arc.ball.radius, color.faded(0.6), overlay);
    overlay.markers.push_back({end, color, Overlay::Shape::Circle, 3});
    overlay.labels.push_back(
        {end, text, color,
         offsetBehind(camera, end, whole.stop ? whole.stop->normal : unitY, arc.ball.radius)});
}

void showReach(Workspace& workspace, const ArcCurve& curve, Overlay& overlay) {
    const Reach& reach = selectedReach(workspace);
    const auto placed = [&](Vec2 point, Vec3 heading) {
        return curve.path.start + heading * point.x + unitY * point.y;
    };
    const Color faint = palette::height.faded(0.85);
    for (const double side : {1.0, -1.0}) {
        const Vec3 heading = curve.parabola.heading() * side;
        for (std::size_t i = 1; i < reach.envelope.size(); ++i)
            overlay.lines.push_back(
                {placed(reach.envelope[i - 1], heading), placed(reach.envelope[i], heading), faint, 1.5F});
    }
    for (int degrees = 0; !reach.inPlane && degrees < 360; degrees += 5) {
        overlay.lines.push_back(
            {placed(reach.envelope.back(), fromPlane(Plane::XZ, headingAt(degrees), 0)),
             placed(reach.envelope.back(), fromPlane(Plane::XZ, headingAt(degrees + 5), 0)), faint, 1.5F});
    }
    for (const Reach::Landing& landing : reach.landings) {
        if (landing.neighbour != landing.position) {
            overlay.lines.push_back({landing.neighbour, landing.position, palette::height, 4});
        } else if (!isBehindModel(workspace, landing.position)) {
            // A dash, since labels avoid markers, and a field of those would leave them no room.
            const Vec3 half =
                workspace.camera.right() * (1.5 * workspace.camera.metresPerPixel(landing.position));
            overlay.lines.push_back({landing.position - half, landing.position + half,
                                     mixed(palette::height, palette::handle, 0.5), 3});
        }
    }
    const Units units = workspace.units();
    overlay.labels.push_back(
        {placed(reach.envelope[0], unitX),
         fmt::format("reach at {} {}", roundedToDigits(units.shown(glm::length(curve.path.velocity)), 3),
                     units.unitFor("m/s")),
         palette::height,
         {0, -14}});
}

}  // namespace

std::string surfaceName(const EvaluatedScene& scene, ObjectId solid) {
    return solid == 0 ? "the ground" : oneLine(scene.find(solid)->name);
}

void markHits(const Camera& camera, const EvaluatedObject& arc, Overlay& overlay) {
    for (const Flight& flight : untilBlocked(arc.flights())) {
        const bool buried = flight.curve.thrown && flight.trajectory.end == FlightEnd::Buried;
        const bool lands =
            flight.hit && !flight.blocked() && (flight.hit->isLanding() || !flight.curve.thrown);
        // A landing that bounces has a mark of its own.
        if (!flight.hit || (lands && !flight.trajectory.bounces.empty())) continue;
        const Color color =
            flight.blocked() && flight.curve.thrown ? palette::problem : colorOf(*arc.object).opaque();
        const char* verb = buried ? "starts inside " : lands ? "lands on " : "hits ";
        overlay.markers.push_back({flight.hit->position, color, Overlay::Shape::Halo, 9});
        overlay.labels.push_back({flight.hit->position, verb + surfaceName(arc.scene, flight.hit->solid),
                                  color, offsetAhead(camera, flight.curve.path.velocity)});
    }
}

void showBounces(Workspace& workspace, const EvaluatedScene& scene, Overlay& overlay) {
    workspace.bouncingArcs.update(scene.scene.objects, [](const Object& object) {
        return isArc(object) && object.as<Rope>()->ball.bounces > 0;
    });
    for (const std::size_t index : workspace.bouncingArcs.indices()) {
        const ObjectPtr& arc = scene.scene.objects[index];
        const std::span<const Flight> flights =
            scene.scene.isVisible(*arc) ? untilBlocked(scene[arc].flights()) : std::span<const Flight>();
        if (flights.empty() || !flights.back().curve.thrown ||
            flights.back().trajectory.end == FlightEnd::Buried)
            continue;
        const Flight& flight = flights.back();
        const Trajectory& trajectory = flight.trajectory;
        const Color color = colorOf(*arc).opaque();
        // The mesh shows the flight as far as the arc's end.
        const std::vector<Trajectory::Sample> line =
            trajectory.samples(0.3 * std::abs(workspace.camera.metresPerPixel(flight.curve.end)),
                               std::min(flight.curve.duration, trajectory.legs[0].duration));
        for (std::size_t i = 1; i < line.size(); ++i)
            overlay.lines.push_back({line[i - 1].position, line[i].position, color, 2});
        for (const Impact& bounce : trajectory.bounces)
            overlay.markers.push_back({bounce.position, color, Overlay::Shape::Circle, 3});
        if (workspace.selection().has(arc->id))
            labelBounces(workspace.camera, trajectory, arc->as<Rope>()->ball.radius, color, overlay);
        const std::vector<ObjectPtr> zones = zonesAtEnd(scene, trajectory);
        const std::string text =
            describeEnd(trajectory, trajectory.stop ? surfaceName(scene, trajectory.stop->solid) : "");
        if (trajectory.stop)
            overlay.markers.push_back({trajectory.endPosition(), color, Overlay::Shape::Halo, 9});
        overlay.labels.push_back({trajectory.endPosition(),
                                  zones.empty() ? text : text + ", in " + oneLine(zones[0]->name),
                                  trajectory.end == FlightEnd::Wedged ? palette::problem : color,
                                  offsetAhead(workspace.camera, trajectory.legs.back().path.velocity)});
    }
}

std::unordered_set<ObjectId> markBalls(Workspace& workspace, const EvaluatedScene& scene, Overlay& overlay) {
    const std::vector<Playback::FlyingBall> balls = workspace.playback.balls(scene);
    std::unordered_set<ObjectId> occupied;
    for (const auto& [position, radius, color] : balls) {
        std::vector<ContainingPolygon> containing = polygonsContaining(position, scene);
        // A ball that flies over a prism, or under it, is not in it.
        std::erase_if(containing, [&, y = position.y](const ContainingPolygon& entry) {
            const Area area = *scene[scene.scene.find(entry.polygon->id)].area();
            const double margin = 1e-9 * (1 + std::abs(y));
            return area.isPrism() &&
                   (y < area.offset - margin || y > area.offset + area.prismHeight + margin);
        });
        for (const ContainingPolygon& entry : containing) occupied.insert(entry.polygon->id);
        outlineBall(workspace.camera, position, radius, palette::handle, overlay);
        overlay.markers.push_back({position, color, Overlay::Shape::Target, 7});
        if (!containing.empty() && balls.size() <= mostLabelledBalls)
            overlay.labels.push_back({position, describeContainment(containing), palette::handle, {13, 0}});
    }
    return occupied;
}

void annotateArc(Workspace& workspace, const ObjectPtr& arc, Overlay& overlay) {
    const Rope& rope = *arc->as<Rope>();
    for (const std::size_t span : spansInFocus(rope.path, workspace.selection().objects.at(arc->id), 3)) {
        const std::optional<ArcCurve> curve = rope.path.arcOf(span);
        if (!curve || workspace.camera.view() == View::Top) continue;
        if (curve->isParabola()) leadToApex(curve->parabola, overlay);
        // The handle is wider than the room that a marker is given.
        for (const double side : {-5.0, 5.0})
            overlay.keptClear.push_back(curve->apex() +
                                        workspace.camera.right() *
                                            (side * workspace.camera.metresPerPixel(curve->apex())));
        if (workspace.overlays.construction || workspace.overlays.focalInUse)
            showConstruction(*curve, overlay);
    }
    if (const auto& aim = workspace.document.aim;
        aim && aim->held && aim->arc == arc->id && !aim->focalIn(workspace.scene()))
        overlay.labels.push_back(
            {rope.path.points.back().position, "out of reach", palette::problem, {14, 18}});
    const Flight* flight = selectedThrow(workspace);
    if (flight == nullptr) return;
    const Color color = colorOf(*arc).opaque();
    const Trajectory& trajectory = flight->trajectory;
    for (const Trajectory::Leg& leg : trajectory.legs)
        outlineBall(workspace.camera, leg.path.start, rope.ball.radius,
                    color.faded(leg.startTime == 0 ? 1 : 0.45), overlay);
    outlineBall(workspace.camera, trajectory.endPosition(), rope.ball.radius, color, overlay);
    for (const Vec3 position : {flight->curve.path.start, trajectory.endPosition()})
        outlineBody(workspace.camera, position, rope.ball, color, overlay);
    if (rope.ball.bounces > 0) showWayToRest(workspace, trajectory, rope, color, overlay);

    showClearance(workspace, *flight, overlay);
    if (workspace.overlays.reach) showReach(workspace, flight->curve, overlay);
}

}  // namespace ropewalk
