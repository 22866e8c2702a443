#include "ui/dialogs/system_file_flow.h"

#include "base/text.h"
#include "ui/dialogs/file_dialog.h"
#include "ui/dialogs/prompt.h"
#include "ui/shell/ui_services.h"

namespace ropewalk {
namespace {

/// The options for a file that has been chosen.
class FileOptionsDialog final : public Dialog {
public:
    FileOptionsDialog(FileRequest request, Path path)
        : Dialog(request.title, 560, "Enter to confirm · Esc to cancel"),
          request_(std::move(request)),
          path_(std::move(path)) {}

    void draw(UiServices& services) override {
        const bool typing = ImGui::IsAnyItemActive();
        const std::optional<std::size_t> type = request_.typeOf(path_.filename());
        Form::label({"File"});
        showText(fitted(path_.filename(), availableWidth()));
        Form::label({"Folder"});
        showText(fitted(path_.parent().string(), availableWidth()));
        showTooltip(path_.string());
        if (type && request_.types.size() > 1) Form::readout({"Type"}, request_.types[*type].title);
        request_.options(type ? endingOf(path_.filename(), request_.types[*type]) : "");

        ImGui::Spacing();
        const float width = scaled(104);
        if (ImGui::Button("Back", {width, 0})) goBack(services);
        showTooltip("Choose another file");
        ImGui::SameLine();
        alignRight(2 * width + ImGui::GetStyle().ItemSpacing.x);
        if (ImGui::Button("Cancel", {width, 0}) || (!typing && keyPressed(Key::Escape))) close();
        ImGui::SameLine();
        if (primaryButton(request_.verb.c_str(), width) || (!typing && keyPressed(Key::Enter))) {
            services.actions.later([accept = request_.accept, path = path_] { accept(path); });
            close();
        }
    }

    bool cancelledByDrop() const override { return true; }

private:
    void goBack(UiServices& services) {
        FileRequest again = request_;
        again.folder = path_.parent();
        again.name = path_.filename();
        startSystemFileFlow(services, std::move(again));
        close();
    }

    FileRequest request_;
    Path path_;
};

/// Windows adds the selected type's ending even to a name that was typed with another type's:
/// "level.tscn.glb".
Path intendedPath(const FileRequest& request, const ChosenFile& chosen) {
    const std::size_t type = std::min(chosen.type, request.types.size() - 1);
    const std::string text = chosen.path.string();
    Path typed = text.substr(0, text.size() - endingOf(text, request.types[type]).size());
    if (request.saving && request.typeOf(typed.filename()) && !pathExists(chosen.path)) return typed;
    return request.completed(chosen.path, type);
}

void askSystem(UiServices& services, const FileRequest& request) {
    std::optional<ChosenFile> chosen;
    try {
        chosen = services.systemFileDialog(request, request.typeOf(request.name).value_or(0));
    } catch (const Error&) {
        // The user must still be able to save.
        return showFileDialog(services, request);
    }
    if (!chosen) return;
    const Path path = intendedPath(request, *chosen);
    const Action proceed = [&services, request, path] {
        if (!request.options) return request.accept(path);
        services.dialogs.show(std::make_shared<FileOptionsDialog>(request, path));
    };
    // The system has asked about overwriting, but not under a name that was changed afterwards.
    if (path == chosen->path || !request.replaces(path)) return proceed();
    ask(services, fmt::format("{} already exists", inQuotes(path.filename())), "Replace it?",
        {{"Choose Another", [&services, request] { startSystemFileFlow(services, request); }},
         {"Replace", proceed},
         {"Cancel", {}}});
}

}  // namespace

void startSystemFileFlow(UiServices& services, FileRequest request) {
    // The window cannot draw while the system's dialog shows, so the menu that led here must be gone first.
    services.afterNextFrame = [&services, request = std::move(request)] { askSystem(services, request); };
}

}  // namespace ropewalk
