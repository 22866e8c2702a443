#include "ui/dialogs/file_request.h"

#include "base/text.h"
#include "scene/file/scene_file.h"
#include "ui/dialogs/file_dialog.h"
#include "ui/dialogs/system_file_flow.h"
#include "ui/shell/ui_services.h"

namespace ropewalk {

std::string_view endingOf(const std::string& name, const FileType& type) {
    for (const std::string& ending : type.endings) {
        if (lowerCase(name).ends_with(ending)) return ending;
    }
    return {};
}

bool pathExists(const Path& path) {
    return pathKind(path) != PathKind::Missing && pathKind(path) != PathKind::Unreadable;
}

Path startFolder(const Path& scene) {
    return scene.empty() ? Path() : baseFolder(scene);
}

std::optional<std::size_t> FileRequest::typeOf(const std::string& fileName) const {
    for (std::size_t type = 0; type < types.size(); ++type) {
        if (!endingOf(fileName, types[type]).empty()) return type;
    }
    return {};
}

bool FileRequest::replaces(const Path& path) const {
    const std::optional<std::size_t> type = typeOf(path.filename());
    return saving && pathExists(path) && !(type && types[*type].merges);
}

Path FileRequest::completed(const Path& path, std::size_t type) const {
    const bool complete =
        typeOf(path.filename()) || (!saving && (pathExists(path) || !path.extension().empty()));
    return complete ? path : path + types[type].endings[0];
}

void chooseFile(UiServices& services, FileRequest request) {
    if (services.systemFileDialog) return startSystemFileFlow(services, std::move(request));
    showFileDialog(services, std::move(request));
}

}  // namespace ropewalk
