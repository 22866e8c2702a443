#include <algorithm>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "base/text.h"
#include "ui/commands/commands.h"
#include "ui/inspectors/inspector_context.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {
namespace {

void showContainment(const Inspection& inspection) {
    const Vec3 position = inspection.object->as<Probe>()->position;
    const Scene& scene = inspection.bench.scene();
    const std::vector<Holder> holders = holdersOf(position, scene, inspection.derived().shapes);
    Form::section("Containment");
    const std::string answer = describeHolders(holders);
    inspection.bench.fonts.require(answer);
    Form::readout({"Result"}, answer);
    if (const auto& explanation = inspection.bench.editor.workspace().explain(position)) {
        inspection.bench.fonts.require(explanation->polygon->name);
        Form::readout({"Ray against"}, oneLine(explanation->polygon->name));
        Form::readout(
            {"Count", "A ray from a point inside a polygon crosses its outline an odd number of times"},
            explanation->verdict());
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
    show("Inside", expect.inside);
    show("Outside", expect.outside);
}

}  // namespace

void inspectProbe(const Inspection& inspection) {
    Workbench& bench = inspection.bench;
    if (inspection.single()) {
        showContainment(inspection);
        showExpectation(bench, inspection.object->as<Probe>()->expect);
    }
    const bool pinned = std::ranges::any_of(inspection.objects(), [](const ObjectPtr& object) {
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
