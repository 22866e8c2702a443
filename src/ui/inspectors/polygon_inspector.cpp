#include "ui/inspectors/inspector_context.h"

namespace ropewalk {

void inspectKind(const InspectorContext& context, const Polygon& polygon) {
    if (!context.form.section("Shape")) return;
    context.field({.key = "plane", .label = "Plane", .choices = {"Ground (xz)", "Upright (xy)"}});
    context.field({"offset", "Offset", "m"});
    inspectSolidity(context);
    if (polygon.plane == Plane::XZ) {
        context.field({.key = "volume", .label = "Volume", .text = "Has a ceiling"});
        context.field({"height", "Height", "", {{0.05, 20, "m", true}}});
    }
    if (polygon.ellipse || !polygon.outline.handles.empty()) context.field({"tolerance", "Tolerance", "m"});
    if (polygon.box() == nullptr) return;
    if (Form::button("Convert to Free Outline")) context.invoke("Convert to Free Outline");
    showTooltip("Its vertices can then be moved one by one, and it is exported as a polygon");
}

}  // namespace ropewalk
