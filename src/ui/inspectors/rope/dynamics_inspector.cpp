#include <optional>

#include <fmt/core.h>

#include "scene/fields.h"
#include "ui/commands/commands.h"
#include "ui/inspectors/inspector_context.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {
namespace {

template <class Value>
void setDynamics(const InspectorContext& context, const char* what, const std::optional<Value>& value,
                 Value Dynamics::*member) {
    context.set<Rope>(what, value, [member](Rope& rope, Value given) { rope.dynamics.*member = given; });
}

void showMotion(const InspectorContext& context, const RopePath& path) {
    const RopeSolver* live = context.bench.editor.workspace().playback.rope(context.object->id);
    if (live == nullptr && !path.isPosed()) {
        Form::readout({"Pose"}, "None kept. Press Space to play.", theme::muted);
        return;
    }
    const double stretch = live != nullptr ? live->stretch() : stretchOf(path);
    const char* state = live == nullptr              ? "in the kept pose"
                        : live->pulledBeyondLength() ? "pulled straight"
                        : live->atRest()             ? "at rest"
                                                     : "moving";
    Form::readout({"Stretch", "How much longer than its rest length it is"},
                  fmt::format("{:.3f}%, {}", std::abs(stretch) < 5e-6 ? 0 : 100 * stretch, state),
                  stretch > 0.01 ? theme::caution : theme::text);
}

}  // namespace

void inspectDynamics(const InspectorContext& context) {
    const Rope& rope = *context.object->as<Rope>();
    const Dynamics& dynamics = rope.dynamics;
    Form& form = context.form;
    Form::section("Simulation");
    if (context.single()) showMotion(context, rope.path);
    setDynamics(context, "Stiffness",
                form.slider({"Stiffness", "Resistance to bending"}, dynamics.stiffness, {0, 1},
                            fields::stiffness.range),
                &Dynamics::stiffness);
    setDynamics(context, "Damping",
                form.slider({"Damping", "How fast motion dies away"}, dynamics.damping, {0, 5, "/s"},
                            fields::damping.range),
                &Dynamics::damping);
    setDynamics(context, "Mass",
                form.number({"Mass", "Of the whole rope"}, dynamics.mass, "kg", fields::mass.range),
                &Dynamics::mass);
    if (!rope.path.closed)
        setDynamics(context, "Free End", Form::check({"Last point"}, dynamics.freeEnd, "Hangs free"),
                    &Dynamics::freeEnd);
    if (rope.hasFreeEnd())
        setDynamics(context, "Weight",
                    form.number({"Weight", "On the free end"}, dynamics.endMass, "kg", fields::endMass.range),
                    &Dynamics::endMass);
    inspectWeather(context.bench);
    Form::label({""});
    if (ImGui::Button("Freeze", {-FLT_MIN, 0})) commandNamed("Freeze").invoke(context.bench);
    showTooltip("Turns it into an ordinary rope with the shape that you see");
}

}  // namespace ropewalk
