#include "scene/fields.h"
#include "ui/inspectors/inspector_context.h"

namespace ropewalk {

void inspectPolygon(const InspectorContext& context) {
    const Polygon& polygon = *context.object->as<Polygon>();
    Form::section("Polygon");
    context.set<Polygon>("Plane", Form::choice({"Plane"}, polygon.plane, {"Ground (xz)", "Upright (xy)"}),
                         [](Polygon& target, Plane plane) { target.plane = plane; });
    const Caption offset{
        "Offset", polygon.plane == Plane::XZ ? "The height at which it lies" : "The z at which it stands"};
    context.set<Polygon>("Offset", context.form.number(offset, polygon.offset, "m", fields::offset.range),
                         [](Polygon& target, double value) { target.offset = value; });
    const Caption solid{
        "Collision",
        "Ropes and throws collide with a solid, and Godot gets a static body instead of an area"};
    context.set<Polygon>("Solid", Form::check(solid, polygon.solid, "Solid"),
                         [](Polygon& target, bool value) { target.solid = value; });
    if (polygon.isPrism()) {
        context.set<Polygon>(
            "Height",
            context.form.slider({"Height"}, polygon.height, {0.05, 20, "m", true}, fields::height.range),
            [](Polygon& target, double value) { target.height = value; });
    }
}

}  // namespace ropewalk
