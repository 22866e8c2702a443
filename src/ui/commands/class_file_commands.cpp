#include "editor/edits/organising/classes.h"
#include "ui/commands/menu_commands.h"
#include "ui/dialogs/file_request.h"

namespace ropewalk {

void addClassFileCommands(CommandTable& table, Editor& editor, UiServices& services) {
    const auto request = [&](const char* title, const char* verb, std::function<void(const Path&)> accept) {
        editor.finishPending();
        return FileRequest{
            {title, verb, startFolder(editor.document().path()), {{"Ropewalk classes", {".json"}}}},
            std::move(accept)};
    };
    const auto moveToFile = [&, request] {
        FileRequest saving = request("Move the Classes to a File", "Save",
                                     [&](const Path& path) { moveClassesToFile(editor.document(), path); });
        saving.saving = true;
        saving.name = "classes.json";
        chooseFile(services, std::move(saving));
    };
    const auto useFile = [&, request] {
        chooseFile(services, request("Use a Class File", "Use", [&](const Path& path) {
                       services.notices.warnOfEdit(useClassFile(editor.document(), path));
                   }));
    };
    const char* menu = "File/Shared Classes";
    table.add({menu, "Move Classes to a File…", {}, moveToFile});
    table.add({menu, "Use a Class File…", {}, useFile});
    table.add({menu, "Keep Classes in the Scene", {}, editing(editor, keepClassesInScene), [&] {
                   return !editor.scene().settings.classes.file.empty();
               }});
}

}  // namespace ropewalk
