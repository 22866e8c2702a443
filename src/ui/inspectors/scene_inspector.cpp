#include "assets/maps/tile_map.h"
#include "base/text.h"
#include "editor/edits/backdrops/pictures.h"
#include "editor/edits/moving/rescaling.h"
#include "ui/dialogs/prompt.h"
#include "ui/inspectors/inspector_rows.h"

namespace ropewalk {
namespace {

/// Pictures follow the scale and shapes do not, so a change would pull the two apart.
void changeScale(Editor& editor, UiServices& services, double pixelsPerMetre) {
    const auto keepMetres = [&editor, pixelsPerMetre] {
        Scene scene = editor.scene();
        scene.settings.pixelsPerMetre = pixelsPerMetre;
        editor.document().apply("Change Scale", std::move(scene));
    };
    const auto keepPixels = [&editor, pixelsPerMetre] {
        const double factor = editor.scene().settings.pixelsPerMetre / pixelsPerMetre;
        editor.document().apply("Change Scale", withSamePixels(editor.scene(), pixelsPerMetre));
        Camera& camera = editor.camera();
        camera.show(camera.target() * factor,
                    camera.metresPerPixel(camera.target()) * camera.size().y * factor);
    };
    const ObjectList& objects = editor.scene().objects;
    const bool pictures = std::ranges::any_of(objects, &Object::as<Picture>);
    const bool shapes = std::ranges::any_of(
        objects, [](const ObjectPtr& object) { return !isBackdrop(*object) && !isGroup(*object); });
    if (!shapes || !(pictures || editor.workspace().showPixels) ||
        pixelsPerMetre == editor.scene().settings.pixelsPerMetre)
        return keepMetres();
    ask(services, pictures ? "Keep the shapes on the artwork?" : "Keep the shapes' pixels?",
        "Keep Pixels leaves every position, size and speed as it is in pixels, and gravity too. Keep Metres "
        "leaves them as they are in metres, so their pixels change.",
        {{"Keep Pixels", keepPixels}, {"Keep Metres", keepMetres}, {"Cancel", {}}});
}

void mentionTileObjects(Workspace& workspace) {
    const ObjectPtr picture = firstMap(workspace);
    const std::shared_ptr<const TileMap> map = picture ? workspace.evaluate(picture).picture()->map : nullptr;
    if (!map) return;
    std::size_t count = 0;
    for (const ArtLayer& layer : map->layers)
        count += layer.kind == LayerKind::Objects ? layer.sprites.size() : 0;
    if (count > 0)
        showWrapped(fmt::format("Its {} artwork here. In a Godot 4 export, one that has a class in Tiled is "
                                "a node of its own.",
                                counted(count, "tile object is", "tile objects are")),
                    theme::muted);
}

}  // namespace

void inspectSetting(Editor& editor, UiServices& services, const FieldRow& row) {
    const auto edit = drawField(services.form, editor.scene().settings, row);
    if (!edit) return;
    services.actions.later([&editor, edit, label = row.undoLabel()] {
        Scene scene = editor.scene();
        edit(scene.settings);
        editor.document().update(label, std::move(scene));
    });
}

void inspectGravity(Editor& editor, UiServices& services) {
    inspectSetting(editor, services, {"gravity", "Gravity", "m/s²"});
}

void inspectWeather(const Inspector& panel) {
    Editor& editor = panel.editor;
    UiServices& services = panel.services;
    inspectGravity(editor, services);
    inspectSetting(editor, services, {"ground", "Ground", "A floor at y = 0"});
    inspectSetting(editor, services, {"wind", "Wind", "xyz"});
    if (editor.scene().settings.wind == Vec3(0)) return;
    inspectSetting(editor, services, {"gust", "Gust", "", {{0, 1}}});
    if (editor.scene().settings.gust == 0) return;
    double& seconds = editor.workspace().loopSeconds;
    seconds = services.form
                  .number({"Sway", "The length of the loop that an animated export has"}, seconds, "s",
                          {loopSecondsRange.leastSize, loopSecondsRange.most})
                  .value_or(seconds);
    if (Form::button("Preview Loop")) panel.commands.invoke(panel.commands.named("Preview Loop"));
    showTooltip("Plays the sway as glTF and Godot 4 will have it");
}

void inspectScene(const Inspector& panel) {
    Editor& editor = panel.editor;
    UiServices& services = panel.services;
    showHeading("Scene");
    inspectWeather(panel);
    if (const auto edit = drawField(services.form, editor.scene().settings,
                                    {"pixels_per_metre", "Scale", "pixels per m"})) {
        Settings typed;
        edit(typed);
        services.actions.later(
            [&editor, &services, scale = typed.pixelsPerMetre] { changeScale(editor, services, scale); });
    }
    if (editor.workspace().evaluator.images.hasMaps() && services.form.section("Tiled Map")) {
        showMapCommands(panel.commands);
        mentionTileObjects(editor.workspace());
    }
    ImGui::Spacing();
    showWrapped("Select an object, in the viewport or the outliner, to see and change its settings.",
                theme::faint);
}

}  // namespace ropewalk
