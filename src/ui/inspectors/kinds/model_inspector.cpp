#include <fmt/format.h>

#include "base/text.h"
#include "geometry/rounding.h"
#include "ui/inspectors/inspector_rows.h"

namespace ropewalk {

namespace {

void inspectModelFile(const InspectorContext& context, const Model& model) {
    context.field({.key = "solid", .label = "Collision", .text = "Solid", .undoName = "Solid"});
    context.field({"opacity", "Opacity", "", {{0, 1}}});
    if (!context.single()) return;
    Form::readout({"File", "It is read again whenever it changes, and is never exported"},
                  Path(model.path).filename());
    if (Form::button("Replace File…")) context.invoke("Replace Model File…");
    if (context.editor.scene().isLocked(*context.object)) return;
    if (Form::button("Lock")) context.invoke("Lock or Unlock");
    showTooltip("A locked model cannot be selected or moved by accident. Clicks still land on it.");
}

}  // namespace

void inspectKind(const InspectorContext& context, const Model& model) {
    if (context.single()) context.field({"position", "Position", "xyz"});
    context.field({"angle", "Angle", "°"});
    context.field({"scale", "Scale", "×"});
    if (context.form.section("Model")) inspectModelFile(context, model);
    const std::optional<Surface>& surface = context.evaluated().surface();
    if (!surface || !context.single() || !context.form.section("Measurements")) return;
    const Vec3 size = surface->soup.bounds().size() * context.units().perMetre;
    Form::readout({"Size", "Along X, Y and Z"},
                  fmt::format("{} × {} × {} {}", roundedToDigits(size.x, 3), roundedToDigits(size.y, 3),
                              roundedToDigits(size.z, 3), context.units().name()));
    Form::readout({"Mesh"}, counted(surface->soup.triangleCount(), "triangle"));
}

}  // namespace ropewalk
