#include <fmt/format.h>

#include "base/text.h"
#include "editor/edits/rope_edits.h"
#include "scene/references.h"
#include "ui/inspectors/inspector_rows.h"

namespace ropewalk {
namespace {

void showMotion(const InspectorContext& context, const RopePath& path) {
    const std::optional<LiveRope> live = context.editor.workspace().playback.rope(context.object->id);
    if (!live && !path.isPosed())
        return Form::readout({"Pose"}, "None kept. Press Space to play.", theme::muted);
    const double stretch = live ? live->stretch() : stretchOf(path);
    const char* state = !live                                 ? "in the kept pose"
                        : live->solver().pulledBeyondLength() ? "pulled straight"
                        : live->solver().isJammed()           ? "jammed"
                        : live->solver().atRest()             ? "at rest"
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
    context.field({"collides", "Collides", "With itself and others"});
    inspectWeather(context);
    if (Form::button("Freeze")) context.invoke("Freeze");
    showTooltip("Turns it into an ordinary rope with the shape that you see");
}

void inspectKnot(const InspectorContext& context, const Rope& rope, std::size_t point) {
    if (const Boxed<Tie>& tie = rope.path.points[point].tie) {
        Form::readout({"Tied to"}, oneLine(nameOf(tie->to, context.editor.scene())), palette::link);
        context.set<Rope>(
            "Knot",
            context.form.slider({"Along", "The share of that rope's length at which it is tied"}, tie->along,
                                {0, 1}, {0, 1}),
            [point](Rope& changed, double along) {
                if (Boxed<Tie>& own = changed.path.points[point].tie) own->along = along;
            });
        if (Form::button("Untie"))
            context.change("Untie", [point](Object& object) {
                std::get<Rope>(object.shape).path.points[point].tie = {};
            });
    } else if (rope.path.curve == Curve::Simulated) {
        context.set<Rope>("Pin",
                          Form::check({"Pin", "An unpinned point moves with the rope"}, rope.isPinned(point),
                                      "Held in place"),
                          [point](Rope& changed, bool pinned) { setPinned(changed, point, pinned); });
    }
    if (rope.path.curve != Curve::Simulated) return;
    context.set<Rope>("Weight",
                      context.form.number({"Load", "A weight on this point. It unpins the point"},
                                          rope.weightOn(point), "kg", weightRange),
                      [point](Rope& changed, double mass) { setWeight(changed, point, mass); });
}

}  // namespace ropewalk
