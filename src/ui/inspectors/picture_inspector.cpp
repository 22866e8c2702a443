#include <string>

#include <fmt/core.h>

#include "scene/fields.h"
#include "ui/commands/commands.h"
#include "ui/inspectors/inspector_context.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {

void inspectPicture(const Inspection& inspection) {
    const Picture& picture = *inspection.object->as<Picture>();
    Workbench& bench = inspection.bench;
    Form::section("Picture");
    if (inspection.single()) {
        const auto [width, height] = inspection.derived().images.size(picture.path);
        const std::string name = Path(picture.path).filename().string();
        bench.fonts.require(name);
        Form::readout({"File"}, fmt::format("{}, {} × {} pixels", name, width, height));
    }
    inspection.set<Picture>(
        "Opacity", inspection.form.slider({"Opacity"}, picture.opacity, {0, 1}, fields::opacity.range),
        [](Picture& target, double value) { target.opacity = value; });
    inspection.set<Picture>("Plane", Form::choice({"Plane"}, picture.plane, {"Ground (xz)", "Upright (xy)"}),
                            [](Picture& target, Plane plane) { target.plane = plane; });
    if (picture.width) {
        Form::label({""});
        if (ImGui::Button("Use the Scene's Scale", {-FLT_MIN, 0})) {
            inspection.change("Reset Scale",
                              [](Object& target) { std::get<Picture>(target.shape).width.reset(); });
        }
    }
    const Command& trace = commandNamed("Trace Picture…");
    Form::label({""});
    if (ImGui::Button(trace.name.c_str(), {-FLT_MIN, 0})) trace.invoke(bench);
    showTooltip("Makes a polygon of its opaque pixels", trace.shortcut());
}

}  // namespace ropewalk
