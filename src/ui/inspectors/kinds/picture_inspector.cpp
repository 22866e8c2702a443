#include <fmt/format.h>

#include "assets/maps/tile_map.h"
#include "ui/inspectors/inspector_rows.h"

namespace ropewalk {
namespace {

void showCommand(const CommandTable& commands, std::string_view name, std::string_view help) {
    const Command& command = commands.named(name);
    if (Form::button(command.name.c_str())) commands.invoke(command);
    showTooltip(help, command.shortcut());
}

}  // namespace

void showMapCommands(const CommandTable& commands) {
    showCommand(commands, "Colliders from Tiles…", "Makes one solid outline of a tile layer");
    showCommand(
        commands, "Update from the Map",
        "Takes in the objects that were changed in Tiled, and remakes colliders whose tiles have changed");
    showCommand(commands, "Export to the Map",
                "Writes the groups into the map as its object layers. Its tiles and other layers stay.");
}

void inspectKind(const InspectorContext& context, const Picture& picture) {
    const bool map = isMap(*context.object);
    if (!context.form.section(map ? "Tiled Map" : "Picture")) return;
    if (context.single()) {
        const PlacedPicture shown = *context.evaluated().picture();
        const Vec2 size = glm::round(toPlane(shown.plane, shown.bounds.size()) * shown.pixelsPerMetre);
        Form::readout({"File"},
                      fmt::format("{}, {} × {} pixels", Path(picture.path).filename(), size.x, size.y));
        if (shown.map)
            Form::readout({"Tiles"},
                          fmt::format("{} × {} pixels", shown.map->cellSize.x, shown.map->cellSize.y));
    }
    context.field({"opacity", "Opacity", "", {{0, 1}}});
    context.field({.key = "plane", .label = "Plane", .choices = {"Ground (xz)", "Upright (xy)"}});
    if (picture.width && Form::button("Use the Scene's Scale"))
        context.change("Reset Scale", [](Object& target) { std::get<Picture>(target.shape).width.reset(); });
}

void showPictureCommands(const CommandTable& commands, const Object& picture) {
    showCommand(commands, "Trace Picture…",
                "Makes a polygon of its opaque pixels, of one colour, or of a region that you click");
    if (isMap(picture)) showMapCommands(commands);
}

}  // namespace ropewalk
