#include "ui/commands/import_actions.h"

#include <algorithm>

#include "base/text.h"
#include "editor/edits/copying.h"
#include "editor/edits/edits.h"
#include "editor/edits/pictures.h"
#include "formats/formats.h"
#include "scene/flat_view.h"
#include "scene/references.h"
#include "ui/dialogs/background_job.h"
#include "ui/dialogs/file_request.h"

namespace ropewalk {
namespace {

/// Each imported scene numbers its objects from 1, so links would get mixed up between files.
void appendRenumbered(std::vector<ObjectPtr>& objects, const Scene& imported) {
    const auto offset = static_cast<ObjectId>(objects.size());
    IdReplacements ids;
    for (const ObjectPtr& object : imported.objects) ids[object->id] = object->id + offset;
    for (const ObjectPtr& object : imported.objects) {
        Object renumbered = *object;
        renumbered.id += offset;
        retargetReferences(renumbered, ids);
        objects.push_back(std::make_shared<const Object>(std::move(renumbered)));
    }
}

void runImports(Editor& editor, UiServices& services, const std::vector<ImportSettings>& all) {
    const std::string what = all.size() == 1 ? all[0].source.filename() : counted(all.size(), "File");
    startJob(services, "Importing " + what,
             [&editor, &services, all, what](const Progress& progress) -> Action {
                 std::vector<ObjectPtr> objects;
                 Warnings warnings;
                 for (const ImportSettings& settings : all) {
                     const LoadedScene imported = importFile(settings, progress);
                     appendRenumbered(objects, imported.scene);
                     warnings.insert(warnings.end(), imported.warnings.begin(), imported.warnings.end());
                 }
                 return [&editor, &services, objects, warnings, what] {
                     addCopies(editor.document(), "Import " + what, objects);
                     if (editor.camera().workPlane() != mainPlane(objects))
                         editor.camera().setView(viewOf(mainPlane(objects)));
                     editor.setTool(ToolId::Select);
                     editor.frameSelection();
                     services.notices.clear();
                     services.notices.warn(warnings);
                     services.status.show("Imported " + counted(objects.size(), "object"));
                 };
             });
}

void showPicture(Editor& editor, const Path& path) {
    addPicture(editor.workspace(), path);
    editor.setTool(ToolId::Select);
    editor.frameSelection();
}

/// What the import dialog offers, for files in pixels and for the others.
struct ImportChoices {
    Plane plane;
    double metresPerPixel;
    double metresPerUnit = 1;
    std::optional<double> tolerance;

    explicit ImportChoices(const Editor& editor)
        : plane(editor.workspace().camera.workPlane()),
          metresPerPixel(1 / editor.scene().settings.pixelsPerMetre) {}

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

void chooseImport(Editor& editor, UiServices& services, ModelActions& models) {
    editor.finishPending();
    FileType type{"Drawing, map, sprite, table or 3D model"};
    for (const Format& format : formats()) {
        if (format.read != nullptr) type.endings.emplace_back(format.ending);
    }
    type.endings.insert(type.endings.end(), modelEndings.begin(), modelEndings.end());
    const auto choices = std::make_shared<ImportChoices>(editor);
    const auto accept = [&, choices](const Path& path) {
        if (isModelFile(path)) return models.add({path});
        runImports(editor, services, {choices->settingsFor(path)});
    };
    const auto options = [&services, choices](std::string_view ending) {
        if (std::ranges::count(modelEndings, ending) > 0) {
            Form::readout({""}, "A model is added as it is. Move and scale it afterwards.", theme::muted);
        } else {
            drawImportOptions(services.form, *choices, formatWithEnding(ending));
        }
    };
    const Path folder = startFolder(editor.document().path());
    chooseFile(services, {{"Import into the Scene", "Import", folder, {type}}, accept, options});
}

void choosePicture(Editor& editor, UiServices& services) {
    editor.finishPending();
    const auto accept = [&editor](const Path& path) { showPicture(editor, path); };
    const Path folder = startFolder(editor.document().path());
    chooseFile(services, {{"Add a Picture to Trace Over", "Add", folder, {imageType()}}, accept});
}

void takeDropped(Editor& editor, UiServices& services, SceneFileActions& files, ModelActions& models,
                 const std::vector<Path>& paths) {
    // Each step has a turn of its own, so that one bad picture does not stop the others.
    const auto inTurn = [&editor, &services](const Action& step) {
        services.dialogs.whenFree([&editor, step] {
            editor.finishPending();
            step();
        });
    };
    const auto extensionOf = [](const Path& path) { return lowerCase(path.extension()); };
    if (const auto scene = std::ranges::find(paths, ".json", extensionOf); scene != paths.end())
        return inTurn([&files, path = *scene] { files.openSceneFile(path); });
    // Whatever is dropped with a model is taken to be its materials, data and textures.
    std::vector<Path> modelFiles;
    std::ranges::copy_if(paths, std::back_inserter(modelFiles), isModelFile);
    if (!modelFiles.empty()) return inTurn([&models, modelFiles] { models.add(modelFiles); });
    std::vector<Path> drawings;
    for (const Path& path : paths) {
        if (std::ranges::count(imageType().endings, extensionOf(path)) == 0) {
            drawings.push_back(path);
        } else {
            inTurn([&editor, path] { showPicture(editor, path); });
        }
    }
    if (drawings.empty()) return;
    inTurn([&editor, &services, drawings] {
        std::vector<ImportSettings> imports;
        imports.reserve(drawings.size());
        for (const Path& path : drawings) imports.push_back(ImportChoices(editor).settingsFor(path));
        runImports(editor, services, imports);
    });
}

}  // namespace ropewalk
