#include "ui/commands/import_actions.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "base/text.h"
#include "editor/edits/edits.h"
#include "editor/edits/pictures.h"
#include "formats/formats.h"
#include "scene/flat_view.h"
#include "ui/commands/file_actions.h"
#include "ui/dialogs/background_job.h"
#include "ui/dialogs/file_dialog.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {
namespace {

void runImports(Workbench& bench, const std::vector<ImportSettings>& all) {
    const std::string what =
        all.size() == 1 ? all[0].source.filename().string() : counted(all.size(), "File");
    startJob(bench, "Importing " + what, [&bench, all, what](const Progress& progress) -> Action {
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

}  // namespace

void chooseImport(Workbench& bench) {
    bench.editor.finishPending();
    FileType type{"Drawing, map, sprite or table"};
    for (const Format& format : formats()) {
        if (format.read != nullptr) type.endings.emplace_back(format.ending);
    }
    const auto choices = std::make_shared<ImportChoices>(bench);
    chooseFile(bench,
               {"Import into the Scene",
                "Import",
                false,
                baseFolder(bench.document().path()),
                "",
                {type},
                [&bench, choices](const Path& path) { runImports(bench, {choices->settingsFor(path)}); },
                [&bench, choices](std::string_view ending) {
                    drawImportOptions(bench.form, *choices, formatWithEnding(ending));
                }});
}

void choosePicture(Workbench& bench) {
    bench.editor.finishPending();
    chooseFile(bench, {"Add a Picture to Trace Over",
                       "Add",
                       false,
                       baseFolder(bench.document().path()),
                       "",
                       {imageType()},
                       [&bench](const Path& path) { showPicture(bench, path); }});
}

void takeDropped(Workbench& bench, const std::vector<Path>& paths) {
    // Each step has a turn of its own, so that one bad picture does not stop the others.
    const auto inTurn = [&bench](const Action& step) {
        bench.dialogs.whenFree([&bench, step] {
            bench.editor.finishPending();
            step();
        });
    };
    const auto endingOf = [](const Path& path) { return lowerCase(path.extension().string()); };
    if (const auto scene = std::ranges::find(paths, ".json", endingOf); scene != paths.end()) {
        inTurn([&bench, path = *scene] { openSceneFile(bench, path); });
        return;
    }
    std::vector<Path> drawings;
    for (const Path& path : paths) {
        if (std::ranges::count(imageType().endings, endingOf(path)) == 0) {
            drawings.push_back(path);
        } else {
            inTurn([&bench, path] { showPicture(bench, path); });
        }
    }
    if (drawings.empty()) return;
    inTurn([&bench, drawings] {
        std::vector<ImportSettings> imports;
        imports.reserve(drawings.size());
        for (const Path& path : drawings) imports.push_back(ImportChoices(bench).settingsFor(path));
        runImports(bench, imports);
    });
}

}  // namespace ropewalk
