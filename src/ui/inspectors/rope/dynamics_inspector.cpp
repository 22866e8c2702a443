#include <fmt/format.h>

#include "ui/inspectors/inspector_context.h"

namespace ropewalk {
namespace {

void showMotion(const InspectorContext& context, const RopePath& path) {
    const RopeSolver* live = context.editor.workspace().playback.rope(context.object->id);
    if (live == nullptr && !path.isPosed())
        return Form::readout({"Pose"}, "None kept. Press Space to play.", theme::muted);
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
    if (!context.form.section("Simulation")) return;
    if (context.single()) showMotion(context, rope.path);
    context.field({"stiffness", "Stiffness", "", {{0, 1}}});
    context.field({"damping", "Damping", "", {{0, 5, "/s"}}});
    context.field({"mass", "Mass", "kg"});
    if (!rope.path.closed)
        context.field(
            {.key = "free_end", .label = "Last point", .text = "Hangs free", .undoName = "Free End"});
    if (rope.hasFreeEnd()) context.field({"end_mass", "Weight", "kg"});
    inspectWeather(context.editor, context.services);
    if (Form::button("Freeze")) context.invoke("Freeze");
    showTooltip("Turns it into an ordinary rope with the shape that you see");
}

}  // namespace ropewalk
