#include "ui/commands/import_actions.h"

#include <algorithm>

#include "base/text.h"
#include "editor/edits/backdrops/pictures.h"
#include "editor/edits/copying.h"
#include "editor/edits/edits.h"
#include "formats/formats.h"
#include "scene/flat_view.h"
#include "scene/references.h"
#include "ui/commands/map_actions.h"
#include "ui/dialogs/background_job.h"
#include "ui/dialogs/file_request.h"
#include "ui/dialogs/import_options.h"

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

void addImported(Editor& editor, std::string label, const std::vector<ObjectPtr>& objects) {
    const bool map = std::ranges::any_of(objects, [](const ObjectPtr& object) { return isMap(*object); });
    const Plane plane = mainPlane(objects);
    Scene scene = editor.scene();
    // As with a first picture, an upright map makes an empty scene a 2D level.
    if (map && plane == Plane::XY && scene.objects.empty()) scene.settings.ground = false;
    // A map's layers stay at the top of the tree, where they are in the map.
    Selection added = appendCopies(scene, objects, map ? 0 : editor.document().currentGroup());
    editor.document().apply(std::move(label), std::move(scene), std::move(added));
    if (map || editor.camera().workPlane() != plane) editor.camera().setView(viewOf(plane));
    editor.setTool(ToolId::Select);
    editor.frameSelection();
    if (!map) return;
    editor.workspace().showPixels = true;
    editor.document().select({});
    editor.document().setCurrentGroup(0);
}

void runImports(Editor& editor, UiServices& services, const MapBaselines& maps,
                const std::vector<ImportSettings>& all) {
    // Importing a map again would only double its objects.
    if (const ObjectPtr map = all.size() == 1 ? findMap(editor.scene(), all[0].source) : nullptr)
        return updateFromMap(editor, services, maps, map);
    const std::string what = all.size() == 1 ? all[0].source.filename() : counted(all.size(), "File");
    startJob(services, "Importing " + what,
             [&editor, &services, maps, all, what](const Progress& progress) -> Action {
                 std::vector<ObjectPtr> objects;
                 Warnings warnings;
                 for (const ImportSettings& settings : all) {
                     LoadedScene imported = importFile(settings, progress);
                     maps.startRecords(imported.scene);
                     appendRenumbered(objects, imported.scene);
                     warnings.insert(warnings.end(), imported.warnings.begin(), imported.warnings.end());
                 }
                 return [&editor, &services, objects, warnings, what] {
                     addImported(editor, "Import " + what, objects);
                     services.notices.clear();
                     services.notices.warnOfEdit(warnings);
                     services.status.show("Imported " + counted(objects.size(), "object"));
                 };
             });
}

void showPicture(Editor& editor, const Path& path) {
    addPicture(editor.workspace(), path);
    editor.setTool(ToolId::Select);
    editor.frameSelection();
}

ImportChoices firstChoices(const Editor& editor) {
    return {editor.workspace().camera.workPlane(), editor.scene().settings.pixelsPerMetre};
}

}  // namespace

void chooseImport(Editor& editor, UiServices& services, SceneFileActions& files, ModelActions& models) {
    editor.finishPending();
    FileType type{"Map, drawing, picture, table or model"};
    for (const Format& format : formats()) {
        if (format.read != nullptr) type.endings.emplace_back(format.ending);
    }
    type.endings.insert(type.endings.end(), modelEndings.begin(), modelEndings.end());
    const auto choices = std::make_shared<ImportChoices>(firstChoices(editor));
    const auto accept = [&, choices](const Path& path) {
        if (isModelFile(path)) return models.add({path});
        runImports(editor, services, files.maps(), {choices->settingsFor(path)});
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
    FileType type{"Image or Tiled map", imageType().endings};
    type.endings.insert(type.endings.end(), mapEndings.begin(), mapEndings.end());
    const Path folder = startFolder(editor.document().path());
    chooseFile(services, {{"Add a Picture to Trace Over", "Add", folder, {type}}, accept});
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
    // A map is added to the user's own scene, but takes the place of an example that is only being looked at.
    const Document& document = editor.document();
    const bool browsing =
        document.path().empty() && !document.modified() && !document.scene().objects.empty();
    const auto opens = [&](const Path& path) {
        return isMapFile(path) ? browsing : extensionOf(path) == ".json";
    };
    if (const auto scene = std::ranges::find_if(paths, opens); scene != paths.end())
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
    inTurn([&editor, &services, &files, drawings] {
        std::vector<ImportSettings> imports;
        imports.reserve(drawings.size());
        for (const Path& path : drawings) imports.push_back(firstChoices(editor).settingsFor(path));
        runImports(editor, services, files.maps(), imports);
    });
}

}  // namespace ropewalk
