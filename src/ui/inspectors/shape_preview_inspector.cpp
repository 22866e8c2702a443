#include <optional>
#include <string>

#include "base/text.h"
#include "formats/import_job.h"
#include "geometry/rounding.h"
#include "ui/inspectors/inspector_context.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {
namespace {

/// Returns whether one was changed.
bool drawReshapingOptions(Workbench& bench, const Reshaping& reshaping, ReshapeOptions& options) {
    const Units units = reshaping.kind() == Reshape::Trace ? Units() : bench.editor.workspace().units();
    const double reach = roundedToDigits(units.shown(reshaping.extent()) / 8, 1);
    std::optional<double> amount;
    bool changed = false;
    if (reshaping.kind() == Reshape::Grow) {
        amount = bench.form.slider({"Distance", "Below 0 it shrinks"}, units.shown(options.amount),
                                   {-reach, reach, units.name()}, coordinateRange);
        const auto corners = Form::choice({"Corners"}, options.corners, {"Mitre", "Bevel", "Round"});
        options.corners = corners.value_or(options.corners);
        changed = corners.has_value();
    } else if (reshaping.kind() == Reshape::Simplify) {
        amount =
            bench.form.slider({"Tolerance", "How far the outline may stray"}, units.shown(options.amount),
                              {reach / 5000, reach, units.name(), true}, {0, limits::coordinate});
    } else if (reshaping.kind() == Reshape::Trace) {
        amount = bench.form.slider({"Tolerance", "How far the outline may stray from the opaque pixels"},
                                   options.amount, {0.5, 32, "px", true}, toleranceRange);
    } else if (reshaping.kind() != Reshape::Outline && reshaping.kind() != Reshape::Separate) {
        const std::string first = fitted(reshaping.sources().front()->name, scaled(96)) + " ";
        const std::string last = " " + fitted(reshaping.sources().back()->name, scaled(96));
        bench.fonts.require(first + last);
        const Caption caption{reshaping.kind() == Reshape::Subtract ? "Cut from" : "Keep",
                              "The one that remains, with its name and properties"};
        changed = Form::choice(caption, options.keepLast, {first.c_str(), last.c_str()}).has_value();
        options.keepLast ^= changed;
    }
    if (amount) options.amount = units.metres(*amount);
    return changed || amount;
}

}  // namespace

void inspectReshaping(Workbench& bench, const Reshaping& reshaping) {
    showHeading(titleOf(reshaping.kind()));
    if (ReshapeOptions options = reshaping.options(); drawReshapingOptions(bench, reshaping, options)) {
        bench.later([&bench, options] {
            if (Reshaping* shown = bench.editor.reshaping()) shown->tune(options);
        });
    }
    bench.fonts.require(reshaping.summary());
    if (reshaping.working()) {
        Form::readout({"Result"}, fmt::format("Working… {:.0f}%", 100 * reshaping.share()), theme::muted);
    } else {
        Form::readout({"Result"}, reshaping.summary(), reshaping.preview() ? theme::text : theme::caution);
    }
    ImGui::Spacing();
    const float width = scaled(96);
    alignRight(2 * width + ImGui::GetStyle().ItemSpacing.x);
    if (ImGui::Button("Cancel", {width, 0})) bench.later([&bench] { bench.editor.cancelReshaping(); });
    ImGui::SameLine();
    ImGui::BeginDisabled(!reshaping.preview() && !reshaping.working());
    if (primaryButton("Apply", width)) bench.later([&bench] { bench.editor.confirmReshaping(); });
    ImGui::EndDisabled();
}

}  // namespace ropewalk
