#include <algorithm>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "base/text.h"
#include "scene/references.h"
#include "ui/commands/commands.h"
#include "ui/inspectors/inspector_context.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {
namespace {

void showContainment(const InspectorContext& context) {
    const Vec3 position = context.object->as<Probe>()->position;
    const std::vector<ContainingPolygon> containing = polygonsContaining(position, context.evaluated().scene);
    Form::section("Containment");
    const std::string answer = describeContainment(containing);
    context.bench.fonts.require(answer);
    Form::readout({"Result"}, answer);
    if (const auto& probeRay = context.bench.editor.workspace().probeRayAt(position)) {
        context.bench.fonts.require(probeRay->polygonName);
        Form::readout({"Ray against"}, oneLine(probeRay->polygonName));
        Form::readout(
            {"Count", "A ray from a point inside a polygon crosses its outline an odd number of times"},
            probeRay->verdict());
    }
}

void showExpectation(Workbench& bench, const Expectation& expect) {
    const auto show = [&](const char* label, std::vector<std::string> names) {
        const std::size_t count = names.size();
        if (count == 0) return;
        names.resize(std::min<std::size_t>(count, 4));
        if (count > 4) names.back() = counted(count - 3, "other");
        const std::string text = oneLine(listed(names, "and"));
        bench.fonts.require(text);
        Form::readout({label}, text);
    };
    if (expect != Expectation()) Form::section("Pinned result");
    show("Inside", namesOf(expect.inside, bench.scene()));
    show("Outside", namesOf(expect.outside, bench.scene()));
}

}  // namespace

void inspectKind(const InspectorContext& context, const Probe& probe) {
    Workbench& bench = context.bench;
    if (context.single()) {
        showContainment(context);
        showExpectation(bench, probe.expect);
    }
    const bool pinned = std::ranges::any_of(context.objects(), [](const ObjectPtr& object) {
        return object->as<Probe>()->expect != Expectation();
    });
    const Command& pin = commandNamed("Pin This Result");
    Form::label({""});
    if (ImGui::Button(fmt::format("{} {}", icons::pin, pinned ? "Pin Again" : pin.name).c_str()))
        pin.invoke(bench);
    showTooltip("From now on, any other result is listed as a problem, and fails ropewalk check",
                pin.shortcut());
    if (!pinned) return;
    ImGui::SameLine();
    if (ImGui::Button("Unpin")) commandNamed("Unpin Result").invoke(bench);
}

}  // namespace ropewalk
