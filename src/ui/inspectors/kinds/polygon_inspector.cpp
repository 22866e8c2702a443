#include "base/text.h"
#include "scene/inheritance.h"
#include "ui/inspectors/inspector_rows.h"

namespace ropewalk {

namespace {

void inspectOneWay(const InspectorContext& context) {
    const bool oneWay = oneWayOf(*context.object).value_or(false);
    const ScopedMixedTicks ticks(std::ranges::any_of(context.objects(), [&](const ObjectPtr& other) {
        return oneWayOf(*other).value_or(false) != oneWay;
    }));
    const Caption caption{"Platform",
                          "Bodies pass up through it, and land on it. It sets the property one_way."};
    const std::optional<bool> ticked = Form::check(caption, oneWay, "One-way");
    if (!ticked) return;
    context.change("Change One-way", [ticked](Object& target) {
        target.properties.erase("one_way");
        if (oneWayOf(target) != ticked) target.properties["one_way"] = *ticked;
    });
}

void inspectTileSource(const InspectorContext& context, const TileSource& source) {
    Form::readout({"Made from", "The layer of tiles that it follows"}, oneLine(source.layer));
    if (Form::button("Detach from the Tiles"))
        context.change("Detach from the Tiles",
                       [](Object& target) { std::get<Polygon>(target.shape).fromTiles = {}; });
    showTooltip("It then stays as it is when the map changes");
}

}  // namespace

bool showsOneWay(const InspectorContext& context) {
    return std::ranges::all_of(context.objects(), [](const ObjectPtr& object) {
        const Polygon* polygon = object->as<Polygon>();
        return polygon != nullptr && polygon->solid && polygon->plane == Plane::XY;
    });
}

void inspectKind(const InspectorContext& context, const Polygon& polygon) {
    if (!context.form.section("Shape")) return;
    context.field({.key = "plane", .label = "Plane", .choices = {"Ground (xz)", "Upright (xy)"}});
    context.field({"offset", "Offset", "m"});
    inspectSolidity(context);
    if (showsOneWay(context)) inspectOneWay(context);
    if (polygon.plane == Plane::XZ) {
        context.field({.key = "volume", .label = "Volume", .text = "Has a ceiling"});
        context.field({"height", "Height", "", {{0.05, 20, "m", true}}});
    }
    if (polygon.ellipse || !polygon.outline.handles.empty()) context.field({"tolerance", "Tolerance", "m"});
    if (polygon.fromTiles && context.single()) inspectTileSource(context, *polygon.fromTiles);
    if (polygon.box() == nullptr) return;
    if (Form::button("Convert to Free Outline")) context.invoke("Convert to Free Outline");
    showTooltip("Its vertices can then be moved one by one, and it is exported as a polygon");
}

}  // namespace ropewalk
