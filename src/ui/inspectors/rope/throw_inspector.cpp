#include <array>

#include <fmt/format.h>

#include "base/text.h"
#include "geometry/rounding.h"
#include "ui/inspectors/inspector_context.h"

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

}  // namespace

void inspectThrow(const InspectorContext& context, const Flight& flight) {
    const std::size_t span = flight.span;
    const Parabola& arc = flight.arc;
    const double height = arc.apex().y - arc.at(0).y;
    const std::optional<Launch> launch = flight.launch;
    if (arc.focal() < 0)
        Form::readout({"Depth", "Measured from the start"}, describeLength(context.units(), -height));
    if (arc.focal() > 0 && !context.form.section("Throw")) return;
    if (launch) {
        const bool high = arc.focal() < arc.easiestFocal();
        const auto figure = [&](const Caption& caption, Aim::By by, double value, std::string_view unit,
                                const Range& range) {
            if (const auto typed = context.form.number(caption, roundedToDigits(value, 5), unit, range))
                setAim(context, span, {by, *typed, high});
        };
        figure({"Apex height", "Above the start"}, Aim::By::ApexHeight, height, "m", {0, limits::coordinate});
        figure({"Flight time"}, Aim::By::FlightTime, launch->time, "s", sizeRange);
        figure({"Angle", "Above the level"}, Aim::By::Angle, launch->angle() / degree, "°",
               {-89.999, 89.999});
        figure({"Speed"}, Aim::By::Speed, launch->speed(), "m/s", sizeRange);
        if (Form::choice({"Arc", "One speed reaches the end in two ways"}, high, {"Low", "High"}))
            setAim(context, span, {Aim::By::Speed, launch->speed(), !high});
        drawHold(context, span, height);
    }
    if (arc.focal() > 0) inspectGravity(context.editor, context.services);
    if (const std::optional<ArcHit>& hit = flight.hit) {
        const ObjectPtr solid = context.editor.scene().find(hit->solid);
        Form::readout({"Hits"},
                      oneLine(solid->name) +
                          (launch ? " after " + withUnit(launch->time * hit->x / arc.range(), "s") : ""));
    }
    if (!launch) return;
    Form::label(
        {"Copy as", "Code that declares the start, velocity, gravity and time, for Godot or for Unity"});
    const float width = (availableWidth() - ImGui::GetStyle().ItemSpacing.x) / 2;
    if (ImGui::Button("GDScript", {width, 0})) context.invoke("Copy as GDScript");
    ImGui::SameLine();
    if (ImGui::Button("C#", {width, 0})) context.invoke("Copy as C#");
}

}  // namespace ropewalk
