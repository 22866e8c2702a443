#include <optional>

#include <fmt/core.h>

#include "scene/fields.h"
#include "ui/commands/commands.h"
#include "ui/inspectors/inspector_context.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {
namespace {

template <class Value>
void setDynamics(const Inspection& inspection, const char* what, const std::optional<Value>& value,
                 Value Dynamics::*member) {
    inspection.set<Rope>(what, value, [member](Rope& rope, Value given) { rope.dynamics.*member = given; });
}

void showMotion(const Inspection& inspection, const Course& course) {
    const RopeSolver* live = inspection.bench.editor.workspace().playback.rope(inspection.object->id);
    if (live == nullptr && !course.isPosed()) {
        Form::readout({"Pose"}, "None kept. Press Space to play.", theme::muted);
        return;
    }
    const double stretch = live != nullptr ? live->stretch() : stretchOf(course);
    const char* state = live == nullptr              ? "in the kept pose"
                        : live->pulledBeyondLength() ? "pulled straight"
                        : live->atRest()             ? "at rest"
                                                     : "moving";
    Form::readout({"Stretch", "How much longer than its rest length it is"},
                  fmt::format("{:.3f}%, {}", std::abs(stretch) < 5e-6 ? 0 : 100 * stretch, state),
                  stretch > 0.01 ? theme::caution : theme::text);
}

}  // namespace

void inspectDynamics(const Inspection& inspection) {
    const Rope& rope = *inspection.object->as<Rope>();
    const Dynamics& dynamics = rope.dynamics;
    Form& form = inspection.form;
    Form::section("Simulation");
    if (inspection.single()) showMotion(inspection, rope.course);
    setDynamics(inspection, "Stiffness",
                form.slider({"Stiffness", "Resistance to bending"}, dynamics.stiffness, {0, 1},
                            fields::stiffness.range),
                &Dynamics::stiffness);
    setDynamics(inspection, "Damping",
                form.slider({"Damping", "How fast motion dies away"}, dynamics.damping, {0, 5, "/s"},
                            fields::damping.range),
                &Dynamics::damping);
    setDynamics(inspection, "Mass",
                form.number({"Mass", "Of the whole rope"}, dynamics.mass, "kg", fields::mass.range),
                &Dynamics::mass);
    if (!rope.course.closed)
        setDynamics(inspection, "Free End", Form::check({"Last point"}, dynamics.freeEnd, "Hangs free"),
                    &Dynamics::freeEnd);
    if (rope.hasFreeEnd())
        setDynamics(inspection, "Weight",
                    form.number({"Weight", "On the free end"}, dynamics.endMass, "kg", fields::endMass.range),
                    &Dynamics::endMass);
    inspectWeather(inspection.bench);
    Form::label({""});
    if (ImGui::Button("Freeze", {-FLT_MIN, 0})) commandNamed("Freeze").invoke(inspection.bench);
    showTooltip("Turns it into an ordinary rope with the shape that you see");
}

}  // namespace ropewalk
