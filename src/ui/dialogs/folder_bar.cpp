#include "ui/dialogs/folder_bar.h"

#include "base/error.h"
#include "base/text.h"
#include "ui/shell/ui_services.h"
#include "ui/widgets/icons.h"

namespace ropewalk {
namespace {

float buttonWidth(std::string_view label) {
    return static_cast<float>(measureText(label).x) + 2 * ImGui::GetStyle().FramePadding.x;
}

/// Returns the folder that was chosen.
std::optional<Path> drawRecentFolders(const std::vector<std::string>& folders) {
    if (ImGui::Button("Recent")) ImGui::OpenPopup("recent folders");
    showTooltip("Go to a folder that you have used lately");
    ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + scaled(4)});
    if (!ImGui::BeginPopup("recent folders")) return {};
    if (folders.empty())
        showText("The folders that you open from or save to will be listed here.", theme::muted);
    std::optional<Path> chosen;
    const float width = scaled(420);
    for (const std::string& text : folders) {
        const Path folder = text;
        const Vec2 corner = cursorPosition();
        ImGui::PushID(text.c_str());
        if (ImGui::Selectable("", false, 0, {width, 0})) chosen = folder;
        showTooltip(text);
        ImGui::PopID();
        const std::string name = fitted(folder.filename().empty() ? text : folder.filename(), width / 2);
        const double nameEnd = scaled(24) + measureText(name).x + scaled(10);
        paintText(corner, icons::folder, theme::accent);
        paintText(corner + Vec2(scaled(24), 0), name, theme::text);
        paintText(corner + Vec2(nameEnd, 0), fitted(folder.parent().string(), width - nameEnd), theme::faint);
    }
    if (keyPressed(Key::Escape)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return chosen;
}

}  // namespace

Path typedPath(const Path& folder, std::string_view text) {
    text = trimmed(text);
    if (text.size() > 1 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0])
        text = text.substr(1, text.size() - 2);
    if (text == "~" || text.starts_with("~/"))
        return homeFolder() / text.substr(std::min<std::size_t>(2, text.size()));
    return (folder / text).normal();
}

FolderBar::Result FolderBar::draw(UiServices& services, const Path& folder, bool offerNewFolder) {
    if (naming()) return drawNaming(folder);
    Result result;
    if (iconButton(icons::up, {24})) result.folder = folder.parent();
    showTooltip("Go up one folder");
    ImGui::SameLine(0, scaled(2));
    if (iconButton(icons::home, {24})) result.folder = homeFolder();
    showTooltip("Go to your home folder");
    ImGui::SameLine();
    if (const auto recent = drawRecentFolders(services.preferences.recentFolders)) result.folder = recent;
    ImGui::SameLine();
    const float after = offerNewFolder ? buttonWidth("New Folder") + ImGui::GetStyle().ItemSpacing.x : 0;
    if (const auto typed = services.form.textBox("folder", folder.string(), availableWidth() - after))
        result.folder = typedPath(folder, *typed);
    if (!offerNewFolder) return result;
    ImGui::SameLine();
    if (ImGui::Button("New Folder")) {
        newName_ = "";
        focusName_ = true;
    }
    return result;
}

FolderBar::Result FolderBar::drawNaming(const Path& folder) {
    Form::label({"New folder"});
    if (std::exchange(focusName_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-buttonWidth("Create") - scaled(24) - 2 * ImGui::GetStyle().ItemSpacing.x);
    const bool entered =
        inputText("##new folder", *newName_,
                  ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll, "Its name")
            .result;
    ImGui::SameLine();
    const bool confirmed = primaryButton("Create") || entered;
    ImGui::SameLine();
    const bool cancelled = iconButton(icons::close, {24}) || keyPressed(Key::Escape);
    showTooltip("Make no folder", "Esc");
    if (cancelled) {
        newName_.reset();
        return {folder};
    }
    if (!confirmed) return {};

    focusName_ = true;
    const std::string name(trimmed(*newName_));
    if (name.empty()) return {{}, "Type a name for the new folder."};
    if (Path(name).filename() != name) return {{}, "A folder's name cannot hold a slash."};
    if (pathKind(folder / name) != PathKind::Missing) return {{}, inQuotes(name) + " already exists."};
    try {
        createFolder(folder / name);
    } catch (const Error& failure) {
        return {{}, failure.what()};
    }
    newName_.reset();
    return {folder / name};
}

}  // namespace ropewalk
