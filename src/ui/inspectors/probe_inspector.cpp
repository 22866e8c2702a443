#include <fmt/format.h>

#include "base/text.h"
#include "scene/references.h"
#include "ui/inspectors/inspector_context.h"
#include "ui/widgets/icons.h"

namespace ropewalk {
namespace {

void showContainment(const InspectorContext& context) {
    const Vec3 position = context.object->as<Probe>()->position;
    const std::vector<ContainingPolygon> containing = polygonsContaining(position, context.evaluated().scene);
    if (!context.form.section("Containment")) return;
    Form::readout({"Result"}, describeContainment(containing));
    if (const auto& probeRay = context.editor.workspace().probeRayAt(position)) {
        Form::readout({"Ray against"}, oneLine(probeRay->polygonName));
        Form::readout(
            {"Count", "A ray from a point inside a polygon crosses its outline an odd number of times"},
            probeRay->verdict());
    }
}

void showExpectation(Form& form, const Scene& scene, const Expectation& expect) {
    const auto show = [&](const char* label, std::vector<std::string> names) {
        const std::size_t count = names.size();
        if (count == 0) return;
        names.resize(std::min<std::size_t>(count, 4));
        if (count > 4) names.back() = counted(count - 3, "other");
        Form::readout({label}, oneLine(listed(names, "and")));
    };
    if (expect == Expectation() || !form.section("Pinned result")) return;
    show("Inside", namesOf(expect.inside, scene));
    show("Outside", namesOf(expect.outside, scene));
}

}  // namespace

void inspectKind(const InspectorContext& context, const Probe& probe) {
    if (context.single()) {
        showContainment(context);
        showExpectation(context.form, context.editor.scene(), probe.expect);
    }
    const bool pinned = std::ranges::any_of(context.objects(), [](const ObjectPtr& object) {
        return object->as<Probe>()->expect != Expectation();
    });
    const Command& pin = context.commands.named("Pin This Result");
    Form::label({""});
    if (ImGui::Button(fmt::format("{} {}", icons::pin, pinned ? "Pin Again" : pin.name).c_str()))
        context.commands.invoke(pin);
    showTooltip("From now on, any other result is listed as a problem, and fails ropewalk check",
                pin.shortcut());
    if (!pinned) return;
    ImGui::SameLine();
    if (ImGui::Button("Unpin")) context.invoke("Unpin Result");
}

}  // namespace ropewalk
