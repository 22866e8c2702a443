#include <fmt/format.h>

#include "base/text.h"
#include "geometry/rounding.h"
#include "ui/inspectors/inspector_context.h"

namespace ropewalk {

void inspectKind(const InspectorContext& context, const Model& model) {
    if (context.single()) context.field({"position", "Position", "xyz"});
    context.field({"angle", "Angle", "°"});
    context.field({"scale", "Scale", "×"});
    Form::section("Model");
    context.field({.key = "solid", .label = "Collision", .text = "Solid", .undoName = "Solid"});
    context.field({"opacity", "Opacity", "", {{0, 1}}});
    if (!context.single()) return;
    Form::readout({"File", "It is read again whenever it changes, and is never exported"},
                  Path(model.path).filename());
    if (Form::button("Replace File…")) context.invoke("Replace Model File…");
    if (Form::button("Lock")) context.invoke("Lock or Unlock");
    showTooltip("A locked model cannot be selected or moved by accident. Clicks still land on it.");
    const std::optional<Surface>& surface = context.evaluated().surface();
    if (!surface) return;
    const Vec3 size = surface->soup.bounds().size();
    Form::section("Measurements");
    Form::readout({"Size", "Along X, Y and Z"},
                  fmt::format("{} × {} × {} m", roundedToDigits(size.x, 3), roundedToDigits(size.y, 3),
                              roundedToDigits(size.z, 3)));
    Form::readout({"Mesh"}, counted(surface->soup.triangleCount(), "triangle"));
}

}  // namespace ropewalk
