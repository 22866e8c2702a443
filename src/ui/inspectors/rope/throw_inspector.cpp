#include <array>

#include <fmt/format.h>

#include "base/text.h"
#include "formats/throw_scripts/throw_code.h"
#include "geometry/ballistics/engine_step.h"
#include "geometry/rounding.h"
#include "ui/inspectors/inspector_rows.h"

namespace ropewalk {
namespace {

/// In the order of `Aim::By`.
constexpr std::array aimNames{"apex height", "flight time", "angle", "speed"};

void setAim(const InspectorContext& context, std::size_t span, const Aim& aim) {
    const bool held = context.editor.document().aim && context.editor.document().aim->held;
    const ArcAim wanted{context.object->id, span, aim, held};
    const std::optional<double> focal = wanted.focalIn(context.editor.scene());
    if (!focal) {
        constexpr std::array remedies{"The apex cannot be lower than either end.", "It must be above 0.",
                                      "It must point above the end.", "It is too slow to get there."};
        context.services.notices.error(fmt::format("That {} is out of reach. {}",
                                                   aimNames[static_cast<std::size_t>(aim.by)],
                                                   remedies[static_cast<std::size_t>(aim.by)]));
        return;
    }
    context.editor.document().aim = wanted;
    context.set<Rope>("Throw", focal, [](Rope& rope, double value) { rope.path.focal = value; });
}

void drawHold(const InspectorContext& context, std::size_t span, double apexHeight) {
    std::optional<ArcAim>& aim = context.editor.document().aim;
    const bool own = aim && aim->arc == context.object->id && aim->span == span;
    const ArcAim shown = own ? *aim : ArcAim{context.object->id, span, {Aim::By::ApexHeight, apexHeight}};
    const std::string label = fmt::format("The {}", aimNames[static_cast<std::size_t>(shown.aim.by)]);
    if (const auto held = Form::check({"Hold", "Keeps the figure that you typed last, while an end moves"},
                                      shown.held, label.c_str()))
        aim.emplace(shown).held = *held;
    if (shown.held && !shown.focalIn(context.editor.scene()))
        Form::readout({""}, "Out of reach", theme::caution);
}

/// Launches the span at this velocity after `edit`, which may be empty.
void changeLaunch(const InspectorContext& context, const std::string& label, std::size_t span, Vec3 velocity,
                  const std::function<void(Object&)>& edit = {}) {
    context.editor.document().aim.reset();
    context.change(label, [=, &workspace = context.editor.workspace()](Object& arc) {
        if (edit) edit(arc);
        if (!setLaunch(arc, span, velocity, workspace.evaluated().collisionWorld(),
                       workspace.scene().settings.gravity) &&
            !edit)
            throw Error("No arc has that launch. It must go some way sideways before it meets anything.");
    });
}

/// Applies an edit of the ball or its drag. The end stays, or else the launch does if that is how it is
/// aimed.
void changeThrow(const InspectorContext& context, const Flight& flight, const std::string& label,
                 const std::function<void(Object&)>& edit) {
    if (!context.editor.workspace().aimsByLaunch) return context.change(label, edit);
    changeLaunch(context, label, flight.span, flight.curve.path.velocity, edit);
}

constexpr Range angleRange{-89.999, 89.999};

void inspectAimAtEnd(const InspectorContext& context, const Flight& flight) {
    const Launch launch = *flight.curve.launch();
    const double height = flight.curve.apex().y - flight.curve.path.start.y;
    const bool high = flight.curve.isHigh();
    const auto figure = [&](const Caption& caption, Aim::By by, double value, std::string_view unit,
                            const Range& range) {
        if (const auto typed = context.form.number(caption, roundedToDigits(value, 5), unit, range))
            setAim(context, flight.span, {by, *typed, high});
    };
    figure({"Speed"}, Aim::By::Speed, launch.speed(), "m/s", sizeRange);
    figure({"Angle", "Above the level"}, Aim::By::Angle, launch.angle() / degree, "°", angleRange);
    figure({"Apex height", "Above the start"}, Aim::By::ApexHeight, height, "m", {0, limits::coordinate});
    figure({"Flight time"}, Aim::By::FlightTime, launch.time, "s", sizeRange);
    if (Form::choice({"Arc", "One speed reaches the end in two ways"}, high, {"Low", "High"}))
        setAim(context, flight.span, {Aim::By::Speed, launch.speed(), !high});
    drawHold(context, flight.span, height);
}

void inspectAimByLaunch(const InspectorContext& context, const Flight& flight) {
    const Launch launch = *flight.curve.launch();
    const auto launchAt = [&](double speed, double angle) {
        changeLaunch(context, "Aim the Launch", flight.span,
                     (flight.curve.parabola.heading() * std::cos(angle) + unitY * std::sin(angle)) * speed);
    };
    if (const auto speed =
            context.form.number({"Speed"}, roundedToDigits(launch.speed(), 5), "m/s", sizeRange))
        launchAt(*speed, launch.angle());
    if (const auto degrees = context.form.number({"Angle", "Above the level"},
                                                 roundedTo(launch.angle() / degree, 1e-3), "°", angleRange))
        launchAt(launch.speed(), *degrees * degree);
    const Vec3 heading = flight.curve.parabola.heading();
    const double bearing = std::atan2(0 - heading.z, heading.x) / degree;
    const Caption turn{"Heading", "Seen from above, counter-clockwise from +X"};
    if (const auto degrees = traitsOf(context.object->shape).plane == Plane::XY
                                 ? std::nullopt
                                 : context.form.number(turn, roundedTo(bearing, 1e-3), "°", {-360, 360}))
        changeLaunch(context, "Aim the Launch", flight.span,
                     rotated(launch.velocity, unitY, (*degrees - bearing) * degree));
    const Units units = context.units();
    const Vec3 shown = roundedTo(units.shown(launch.velocity), units.shown(launch.speed()) * 1e-4);
    const Caption caption{"Velocity", units.pixels ? "In pixels a second, with y down" : "In m/s"};
    const bool flat = shown.z == 0 && context.editor.camera().view() == View::Front;
    if (const auto typed = context.form.vector(caption, shown, flat ? "xy" : "xyz", coordinateRange))
        changeLaunch(context, "Aim the Launch", flight.span, units.metres(*typed));
    Form::readout({"Apex height", "Above the start"},
                  describeLength(units, flight.curve.apex().y - flight.curve.path.start.y));
    Form::readout({"Flight time"}, withUnit(launch.time, "s"));
}

void inspectAim(const InspectorContext& context, const Flight& flight) {
    bool& byLaunch = context.editor.workspace().aimsByLaunch;
    const Caption caption{"Aim",
                          "Keep the end and find the launch, or set the launch and see where it lands"};
    byLaunch = Form::choice(caption, byLaunch, {"Land here", "By launch"}).value_or(byLaunch);
    ImGui::PushID(byLaunch ? "launch" : "end");
    if (byLaunch) {
        inspectAimByLaunch(context, flight);
    } else {
        inspectAimAtEnd(context, flight);
    }
    ImGui::PopID();
    if (Form::button("Clear Obstacles")) context.invoke("Clear Obstacles");
    showTooltip(
        "Finds the lowest arc on which the ball gets to its end. For more room, raise the apex afterwards.");
    inspectReach(context);
}

void inspectBall(const InspectorContext& context, const Flight& flight) {
    const Ball& ball = context.object->as<Rope>()->ball;
    const Caption caption{
        "Radius",
        "Of the ball, whose centre is on the curve. An end that rests on a surface keeps doing so."};
    if (const auto radius = context.form.slider(caption, ball.radius, {0, 1, "m"}, ballRadiusRange)) {
        changeThrow(context, flight, "Change Radius",
                    [&workspace = context.editor.workspace(), radius](Object& arc) {
                        setBallRadius(arc, *radius, workspace.evaluated().collisionWorld());
                    });
    }
    const Caption height{
        "Height",
        "For a character: it is checked as a box of this height, as wide as the ball. 0 is a plain ball."};
    context.set<Rope>("Change Height",
                      context.form.slider(height, ball.bodyHeight, {0, 3, "m"}, ballRadiusRange),
                      [](Rope& rope, double value) { rope.ball.bodyHeight = value; });
    context.field({"bounces", "Bounces", "", {{0, 16, "", false, true}}});
    if (ball.bounces == 0) return;
    context.field({"restitution", "Restitution", "", {{0, 1}}});
    context.field({"friction", "Friction", "", {{0, 1}}});
    inspectSetting(context.editor, context.services, {"ground", "Ground", "A floor at y = 0"});
}

/// What a new body has in a new project.
struct EngineDefaults {
    const char* name;
    double drag;
    double physicsRate;
};

constexpr std::array engineDefaults{EngineDefaults{"Godot rigid body", 0.1, 60},
                                    EngineDefaults{"Godot character", 0, 60},
                                    EngineDefaults{"Unity rigid body", 0, 50}};

void setDrag(const InspectorContext& context, const Flight& flight, double drag, const char* label) {
    changeThrow(context, flight, label, [drag](Object& arc) { std::get<Rope>(arc.shape).path.drag = drag; });
}

void inspectEngineDefaults(const InspectorContext& context, const Flight& flight) {
    const auto* current = std::ranges::find_if(engineDefaults, [&](const EngineDefaults& preset) {
        return preset.drag == flight.curve.path.drag &&
               preset.physicsRate == context.editor.scene().settings.physicsRate;
    });
    Form::label({"Thrown as", "Sets the drag and the physics rate that such a body has in a new project"});
    if (!beginDropDown("Thrown as", current != engineDefaults.end() ? current->name : "Custom",
                       availableWidth()))
        return;
    for (const EngineDefaults& preset : engineDefaults) {
        if (!dropDownItem(preset.name, &preset == current) || &preset == current) continue;
        constexpr const char* label = "Use the Engine's Defaults";
        setDrag(context, flight, preset.drag, label);
        context.services.actions.later([&document = context.editor.document(), preset] {
            Scene scene = document.scene();
            scene.settings.physicsRate = preset.physicsRate;
            document.update(label, std::move(scene));
        });
    }
    ImGui::EndCombo();
}

void inspectEngine(const InspectorContext& context, const Flight& flight) {
    inspectEngineDefaults(context, flight);
    if (const auto drag = context.form.slider({"Drag", "Air drag, which engines call linear damping"},
                                              flight.curve.path.drag, {0, 2, "/s"}, dragRange))
        setDrag(context, flight, *drag, "Change Drag");
    inspectSetting(context.editor, context.services, {"physics_rate", "Physics rate", "Hz"});
    inspectGravity(context.editor, context.services);
    if (const auto velocity = engineVelocity(flight.curve.path, flight.curve.duration, EngineStep::Godot,
                                             context.editor.scene().settings.physicsRate)) {
        // Godot's 2D is in pixels, with y down.
        const bool upright = isUpright(context.evaluated());
        const Units units{upright, upright ? context.editor.scene().settings.pixelsPerMetre : 1};
        const Vec3 shown = roundedTo(units.shown(*velocity), units.pixels ? 0.1 : 0.001) + 0.0;
        Form::readout(
            {"In Godot", "The launch velocity that lands a body on the end, allowing for the engine's steps"},
            fmt::format("{}, {}{} {}", shown.x, shown.y, upright ? "" : fmt::format(", {}", shown.z),
                        units.unitFor("m/s")));
    }
    Form::label({"Copy script", "A whole script that throws a rigid body, for Godot 4 or for Unity"});
    const float width = (availableWidth() - ImGui::GetStyle().ItemSpacing.x) / 2;
    if (ImGui::Button("GDScript", {width, 0})) context.invoke("Copy as GDScript");
    ImGui::SameLine();
    if (ImGui::Button("C#", {width, 0})) context.invoke("Copy as C#");
    if (Form::button("Jump Pad for Godot")) context.invoke("Copy as Jump Pad");
    showTooltip("Copies a script for an area that throws each character which stands on it");
}

}  // namespace

void inspectThrow(const InspectorContext& context, const Flight& flight) {
    const ArcCurve& curve = flight.curve;
    if (!curve.thrown) {
        if (curve.parabola.focal() > 0) {
            inspectGravity(context.editor, context.services);
        } else {
            Form::readout({"Depth", "Measured from the start"},
                          describeLength(context.units(), curve.path.start.y - curve.apex().y));
        }
        if (flight.hit)
            Form::readout({"Hits"}, oneLine(context.editor.scene().find(flight.hit->solid)->name));
        return;
    }
    if (context.form.section("Throw")) inspectAim(context, flight);
    if (context.form.section("Ball or Character")) inspectBall(context, flight);
    if (context.form.section("Result")) inspectThrowResult(context, flight);
    if (context.form.section("Engine")) inspectEngine(context, flight);
}

}  // namespace ropewalk
