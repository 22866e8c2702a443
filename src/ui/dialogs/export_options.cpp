#include "ui/dialogs/export_options.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/text.h"
#include "scene/references.h"

namespace ropewalk {
namespace {

void drawViewOption(std::optional<View>& view, bool picture) {
    constexpr std::array<std::optional<View>, 4> views{std::nullopt, View::Top, View::Front,
                                                       View::Perspective};
    constexpr std::array labels{"Automatic", "Top", "Front", "3D"};
    const std::size_t count = picture ? 4 : 3;
    Form::label({"View", "Automatic takes the plane in which most objects lie"});
    const auto current = static_cast<std::size_t>(std::ranges::find(views, view) - views.begin());
    if (const auto chosen = segmented(std::span(labels).first(count), current % count)) view = views[*chosen];
}

}  // namespace

ExportSettings ExportChoices::settingsFor(const Path& target) const {
    const FormatOptions& used = exporterFor(target).options;
    ExportSettings chosen{target.string()};
    if (selectionOnly) chosen.only = referencesByName(selected);
    if (used.picture || (used.flatView && settings.view != View::Perspective)) chosen.view = settings.view;
    if (used.picture) chosen.size = settings.size;
    if (used.axes) chosen.axes = settings.axes;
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
    const FormatOptions used = format != nullptr ? format->options : FormatOptions();
    if (used.flatView) drawViewOption(settings.view, used.picture);
    if (used.axes)
        settings.axes = Form::choice({"Axes", "Unity negates X, as it does to an imported mesh"},
                                     settings.axes, {"Ropewalk", "Unity"})
                            .value_or(settings.axes);
    if (!used.picture) return;
    if (const auto automatic =
            Form::check({"Size", "A flat view is then to scale"}, !settings.size, "Automatic")) {
        settings.size = *automatic ? std::nullopt : std::optional(Vec2(1920, 1080));
    }
    if (!settings.size) return;
    if (const auto typed = form.vector({"Pixels"}, Vec3(*settings.size, 0), "wh", exportSizeRange))
        settings.size = glm::round(Vec2(*typed));
}

}  // namespace ropewalk
