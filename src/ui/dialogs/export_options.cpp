#include "ui/dialogs/export_options.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/text.h"
#include "scene/references.h"

namespace ropewalk {
namespace {

void drawViewOption(std::optional<View>& view, const FormatOptions& used) {
    constexpr std::array<std::optional<View>, 4> views{std::nullopt, View::Top, View::Front,
                                                       View::Perspective};
    constexpr std::array labels{"Automatic", "Top", "Front", "3D"};
    const std::size_t count = used.view3d ? 4 : 3;
    const bool level = used.view3d && !used.size;
    Form::label({"View", level ? "Top and Front give a 2D level. Automatic is Front if most objects are "
                                 "upright and no solid stands on the ground, and otherwise 3D"
                               : "Automatic takes the plane in which most objects lie"});
    const auto current = static_cast<std::size_t>(std::ranges::find(views, view) - views.begin());
    if (const auto chosen = segmented(std::span(labels).first(count), current % count)) view = views[*chosen];
}

void drawEngineOption(Engine& engine) {
    constexpr std::array labels{"Godot 4", "Godot 3"};
    Form::label({"Engine", "Godot 4 needs version 4.2 or later"});
    ImGui::PushID("Engine");
    if (const auto chosen = segmented(labels, engine == Engine::Godot4 ? 0 : 1))
        engine = *chosen == 0 ? Engine::Godot4 : Engine::Godot3;
    ImGui::PopID();
}

void drawHint(std::string_view hint) {
    Form::label({""});
    showWrapped(hint, theme::muted);
}

void drawSwayOption(Form& form, ExportChoices& choices) {
    choices.sways = Form::check({"Animation", "Play > Preview Loop shows it"}, choices.sways,
                                "Simulated ropes sway in the wind; their colliders stay still")
                        .value_or(choices.sways);
    if (choices.sways && !choices.gusty)
        drawHint("They will hardly move without a gusty wind. See Play > Sway in the Wind.");
    double& seconds = choices.settings.loopSeconds;
    if (choices.sways)
        seconds = form.number({"Loop"}, seconds, "s", {loopSecondsRange.leastSize, loopSecondsRange.most})
                      .value_or(seconds);
}

bool offersArtwork(const ExportChoices& choices, const FormatOptions& used) {
    return used.engine && choices.settings.engine == Engine::Godot4 && !choices.selectionOnly;
}

void drawCollidersOption(bool& colliders, bool hasTriggers) {
    colliders =
        Form::check({"Physics"}, colliders, "Colliders and triggers, for Godot 4").value_or(colliders);
    if (colliders && !hasTriggers) return;
    drawHint(colliders ? "Zones and throwing arcs become invisible; untick this to see them, as in Blender. "
                         "A trigger also reports any solid that it touches, except its floor."
                       : "Every polygon and rope is a visible mesh, and nothing collides.");
}

}  // namespace

void ExportChoices::followEngineOf(const ExportSettings& earlier) {
    const Format* format = findExporter(earlier.target);
    settings.engine = format != nullptr && format->options.engine ? earlier.engine : Engine::Godot4;
    settings.artwork = format != nullptr && format->options.engine ? earlier.artwork : true;
    settings.colliders = format != nullptr && format->options.colliders ? earlier.colliders : true;
}

ExportSettings ExportChoices::settingsFor(const Path& target) const {
    const FormatOptions& used = exporterFor(target).options;
    ExportSettings chosen{target.string()};
    if (selectionOnly) chosen.only = referencesByName(selected);
    if (used.view3d || (used.flatView && settings.view != View::Perspective)) chosen.view = settings.view;
    if (used.size) chosen.size = settings.size;
    if (used.axes) chosen.axes = settings.axes;
    if (used.engine) chosen.engine = settings.engine;
    if (offersArtwork(*this, used)) chosen.artwork = settings.artwork;
    if (used.colliders) chosen.colliders = settings.colliders;
    if (sways && canAnimate(exporterFor(target), settings.engine)) chosen.loopSeconds = settings.loopSeconds;
    return chosen;
}

void drawExportOptions(Form& form, ExportChoices& choices, const Format* format) {
    ExportSettings& settings = choices.settings;
    ImGui::BeginDisabled(choices.selected.empty());
    const std::string label =
        choices.selected.empty()
            ? "Selection only"
            : fmt::format("Selection only ({})", counted(choices.selected.size(), "object"));
    choices.selectionOnly =
        Form::check({"Objects"}, choices.selectionOnly, label.c_str()).value_or(choices.selectionOnly);
    ImGui::EndDisabled();
    if (choices.sceneHasModels) drawHint("Models are left out. What you drew keeps its place on them.");
    if (choices.sceneHasHidden && !choices.selectionOnly)
        drawHint("Hidden objects are exported too. To leave them out, select the others.");
    const FormatOptions used = format != nullptr ? format->options : FormatOptions();
    if (used.engine) drawEngineOption(settings.engine);
    if (used.flatView) drawViewOption(settings.view, used);
    if (used.colliders) drawCollidersOption(settings.colliders, choices.sceneHasTriggers);
    if (offersArtwork(choices, used))
        settings.artwork =
            Form::check(
                {"Artwork", "Untick it if your game shows them itself"}, settings.artwork,
                choices.sceneHasPictures ? "Pictures and maps, as sprites" : "Solids, in their colours")
                .value_or(settings.artwork);
    if (choices.canSway && format != nullptr && canAnimate(*format, settings.engine))
        drawSwayOption(form, choices);
    if (format != nullptr && !format->hint.empty()) drawHint(format->hint);
    if (used.axes)
        settings.axes = Form::choice({"Axes", "Unity negates X, as it does to an imported mesh"},
                                     settings.axes, {"Ropewalk", "Unity"})
                            .value_or(settings.axes);
    if (!used.size) return;
    if (const auto automatic =
            Form::check({"Size", "A flat view is then to scale"}, !settings.size, "Automatic")) {
        settings.size = *automatic ? std::nullopt : std::optional(Vec2(1920, 1080));
    }
    if (!settings.size) return;
    if (const auto typed = form.vector({"Pixels"}, Vec3(*settings.size, 0), "wh", exportSizeRange))
        settings.size = glm::round(Vec2(*typed));
}

}  // namespace ropewalk
