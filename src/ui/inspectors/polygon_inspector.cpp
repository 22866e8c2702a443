#include "ui/inspectors/inspector_context.h"

namespace ropewalk {

void inspectKind(const InspectorContext& context, const Polygon& polygon) {
    Form::section("Polygon");
    context.field({.key = "plane", .label = "Plane", .choices = {"Ground (xz)", "Upright (xy)"}});
    context.field({"offset", "Offset", "m"});
    context.field({.key = "solid", .label = "Collision", .text = "Solid", .undoName = "Solid"});
    if (polygon.plane != Plane::XZ) return;
    context.field({.key = "volume", .label = "Volume", .text = "Has a ceiling"});
    context.field({"height", "Height", "", {{0.05, 20, "m", true}}});
}

}  // namespace ropewalk
