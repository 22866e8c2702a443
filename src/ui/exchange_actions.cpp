#include "ui/exchange_actions.h"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "base/text.h"
#include "editor/edits.h"
#include "editor/pictures.h"
#include "formats/formats.h"
#include "scene/flat_view.h"
#include "ui/file_actions.h"
#include "ui/widgets.h"

namespace ropewalk {
namespace {

void runImports(Workbench& bench, const std::vector<ImportSettings>& all) {
    const std::string what =
        all.size() == 1 ? all[0].source.filename().string() : counted(all.size(), "File");
    bench.job.start("Importing " + what, [&bench, all, what](const Progress& progress) -> Action {
        std::vector<ObjectPtr> objects;
        Warnings warnings;
        for (const ImportSettings& settings : all) {
            const LoadedScene imported = importFile(settings, progress);
            objects.insert(objects.end(), imported.scene.objects.begin(), imported.scene.objects.end());
            warnings.insert(warnings.end(), imported.warnings.begin(), imported.warnings.end());
        }
        return [&bench, objects, warnings, what] {
            addCopies(bench.document(), "Import " + what, objects);
            if (bench.editor.camera().workPlane() != mainPlane(objects))
                bench.editor.camera().setView(viewOf(mainPlane(objects)));
            bench.editor.setTool(ToolId::Select);
            bench.editor.frameSelection();
            bench.notices.clear();
            bench.notices.warn(warnings);
            bench.report("Imported " + counted(objects.size(), "object"));
        };
    });
}

void showPicture(Workbench& bench, const Path& path) {
    addPicture(bench.editor.workspace(), path);
    bench.editor.setTool(ToolId::Select);
    bench.editor.frameSelection();
}

/// What the import dialog offers, for files in pixels and for the others.
struct ImportChoices {
    Plane plane;
    double metresPerPixel;
    double metresPerUnit = 1;
    std::optional<double> tolerance;

    explicit ImportChoices(const Workbench& bench)
        : plane(bench.editor.workspace().camera.workPlane()),
          metresPerPixel(1 / bench.scene().settings.pixelsPerMetre) {}

    ImportSettings settingsFor(const Path& path) const {
        return {path, plane, importerFor(path).options.pixelTolerance ? metresPerPixel : metresPerUnit,
                tolerance};
    }
};

void drawImportOptions(Form& form, ImportChoices& choices, const Format* format) {
    choices.plane =
        Form::choice({"Plane"}, choices.plane, {"Ground (xz)", "Upright (xy)"}).value_or(choices.plane);
    const std::optional<double> tolerance = format != nullptr ? format->options.pixelTolerance : std::nullopt;
    ImGui::BeginDisabled(format == nullptr);
    double& scale = tolerance ? choices.metresPerPixel : choices.metresPerUnit;
    scale =
        form.number({"Scale"}, scale, tolerance ? "m per pixel" : "m per unit", sizeRange).value_or(scale);
    ImGui::EndDisabled();
    ImGui::BeginDisabled(!tolerance);
    const Caption caption{
        "Tolerance", "How far the outline may stray from a curve, or from the edge of the opaque pixels"};
    if (const auto typed =
            form.number(caption, choices.tolerance.value_or(tolerance.value_or(0)), "pixels", toleranceRange))
        choices.tolerance = typed;
    ImGui::EndDisabled();
}

void runExport(Workbench& bench, const ExportSettings& settings) {
    const std::string name = Path(settings.target).filename().string();
    const auto finish = [&bench, settings, name](const Warnings& warnings) {
        Scene remembering = bench.scene();
        remembering.settings.lastExport = settings;
        bench.document().apply("Set Export Target", std::move(remembering));
        bench.notices.clear();
        bench.notices.warn(warnings);
        bench.report("Exported " + name);
    };
    bench.job.start("Exporting " + name,
                    [finish, settings, scene = bench.document().snapshot(),
                     path = bench.document().path()](const Progress& progress) -> Action {
                        Derived derived;
                        return [finish, warnings = exportScene(*scene, derived, settings, path, progress)] {
                            finish(warnings);
                        };
                    });
}

/// What the export dialog offers. Every format's options are kept while the type changes.
struct ExportChoices {
    ExportSettings settings;
    std::vector<std::string> selected;
    bool selectionOnly = false;

    ExportSettings settingsFor(const Path& target) const {
        const FormatOptions& heeded = exporterFor(target).options;
        ExportSettings chosen{target.string()};
        if (selectionOnly) chosen.only = selected;
        if (heeded.picture || (heeded.flatView && settings.view != View::Perspective))
            chosen.view = settings.view;
        if (heeded.picture) chosen.size = settings.size;
        if (heeded.axes) chosen.axes = settings.axes;
        return chosen;
    }
};

void drawViewOption(std::optional<View>& view, bool picture) {
    constexpr std::array<std::optional<View>, 4> views{std::nullopt, View::Top, View::Front,
                                                       View::Perspective};
    constexpr std::array labels{"Automatic", "Top", "Front", "3D"};
    const std::size_t count = picture ? 4 : 3;
    Form::label({"View", "Automatic takes the plane in which most objects lie"});
    const auto current = static_cast<std::size_t>(std::ranges::find(views, view) - views.begin());
    if (const auto chosen = segmented(std::span(labels).first(count), current % count)) view = views[*chosen];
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
    const FormatOptions heeded = format != nullptr ? format->options : FormatOptions();
    if (heeded.flatView) drawViewOption(settings.view, heeded.picture);
    if (heeded.axes)
        settings.axes = Form::choice({"Axes", "Unity negates X, as it does to an imported mesh"},
                                     settings.axes, {"Ropewalk", "Unity"})
                            .value_or(settings.axes);
    if (!heeded.picture) return;
    if (const auto automatic =
            Form::check({"Size", "A flat view is then to scale"}, !settings.size, "Automatic")) {
        settings.size = *automatic ? std::nullopt : std::optional(Vec2(1920, 1080));
    }
    if (!settings.size) return;
    if (const auto typed = form.vector({"Pixels"}, Vec3(*settings.size, 0), "wh", fields::exportSize.range))
        settings.size = glm::round(Vec2(*typed));
}

template <class Member>
const Format* formatEnding(std::string_view ending, Member Format::*ability) {
    const auto found = std::ranges::find_if(formats(), [&](const Format& format) {
        return format.ending == ending && format.*ability != nullptr;
    });
    return found == formats().end() ? nullptr : &*found;
}

}  // namespace

void chooseImport(Workbench& bench) {
    bench.editor.settle();
    FileType type{"Drawing, map, sprite or table"};
    for (const Format& format : formats()) {
        if (format.read != nullptr) type.endings.emplace_back(format.ending);
    }
    const auto choices = std::make_shared<ImportChoices>(bench);
    bench.fileDialog.open(
        {"Import into the Scene",
         "Import",
         false,
         baseFolder(bench.document().path()),
         "",
         {type},
         [&bench, choices](const Path& path) { runImports(bench, {choices->settingsFor(path)}); },
         [&bench, choices](std::string_view ending) {
             drawImportOptions(bench.form, *choices, formatEnding(ending, &Format::read));
         }});
}

void choosePicture(Workbench& bench) {
    bench.editor.settle();
    bench.fileDialog.open({"Add a Picture to Trace Over",
                           "Add",
                           false,
                           baseFolder(bench.document().path()),
                           "",
                           {imageType()},
                           [&bench](const Path& path) { showPicture(bench, path); }});
}

void takeDropped(Workbench& bench, const std::vector<Path>& paths) {
    bench.editor.settle();
    std::vector<ImportSettings> imports;
    for (const Path& path : paths) {
        const std::string ending = lowerCase(path.extension().string());
        if (ending == ".json") {
            openSceneFile(bench, path);
            return;
        }
        std::ranges::count(imageType().endings, ending) > 0
            ? showPicture(bench, path)
            : imports.push_back(ImportChoices(bench).settingsFor(path));
    }
    if (!imports.empty()) runImports(bench, imports);
}

void chooseExport(Workbench& bench) {
    bench.editor.settle();
    std::vector<FileType> types;
    for (const Format& format : formats()) {
        if (format.write != nullptr)
            types.push_back({std::string(format.title), {std::string(format.ending)}});
    }
    const auto choices = std::make_shared<ExportChoices>(ExportChoices{bench.scene().settings.lastExport});
    for (const ObjectPtr& object : selectedObjects(bench.scene(), bench.selection()))
        choices->selected.push_back(object->name);
    choices->selectionOnly = !choices->selected.empty() && choices->selected == choices->settings.only;
    Path target = choices->settings.target;
    if (const Path& path = bench.document().path(); target.empty())
        target = Path(path.empty() ? "scene" : path).replace_extension(types[0].endings[0]);
    bench.fileDialog.open(
        {"Export the Scene", "Export", true, baseFolder(target), target.filename().string(), types,
         [&bench, choices](const Path& chosen) { runExport(bench, choices->settingsFor(chosen)); },
         [&bench, choices](std::string_view ending) {
             drawExportOptions(bench.form, *choices, formatEnding(ending, &Format::write));
         }});
}

void exportAgain(Workbench& bench) {
    bench.editor.settle();
    ExportSettings settings = bench.scene().settings.lastExport;
    // Deleted objects drop out, unless that would turn a selection into everything.
    const auto deleted = [&](const std::string& name) { return !bench.scene().find(name); };
    if (!std::ranges::all_of(settings.only, deleted)) std::erase_if(settings.only, deleted);
    settings.target.empty() ? chooseExport(bench) : runExport(bench, settings);
}

}  // namespace ropewalk
