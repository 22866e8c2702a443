#include "ui/dialogs/file_dialog.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "base/error.h"
#include "base/text.h"
#include "ui/shell/ui_services.h"
#include "ui/widgets/form.h"
#include "ui/widgets/icons.h"

namespace ropewalk {
namespace {

bool pathExists(const Path& path) {
    return pathKind(path) != PathKind::Missing && pathKind(path) != PathKind::Unreadable;
}

/// The length of the type's ending that the name has, or 0.
std::size_t endingOf(const std::string& name, const FileType& type) {
    for (const std::string& ending : type.endings) {
        if (lowerCase(name).ends_with(ending)) return ending.size();
    }
    return 0;
}

std::string describeType(const FileType& type) {
    return fmt::format("{} ({})", type.title, listed(type.endings, "or"));
}

/// Resolves a typed or pasted path, which may be in quotes or start with ~.
Path typedPath(const Path& folder, std::string_view text) {
    text = trimmed(text);
    if (text.size() > 1 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0])
        text = text.substr(1, text.size() - 2);
    if (text == "~" || text.starts_with("~/"))
        return (homeFolder() / text.substr(std::min<std::size_t>(2, text.size())));
    return (folder / text).lexically_normal();
}

class FileDialog final : public Dialog, public std::enable_shared_from_this<FileDialog> {
public:
    explicit FileDialog(FileRequest request);

    void draw(UiServices& services) override;
    bool cancelledByDrop() const override { return true; }

private:
    struct Entry {
        std::string name;
        bool folder;
    };

    void enter(const Path& folder);
    void chooseType(std::size_t type);
    std::optional<std::size_t> typeOfName() const;
    /// Switches to the file type whose ending has been typed.
    void followName();
    void drawLocation(Form& form);
    void drawEntries(UiServices& services);
    /// Returns whether Enter was pressed in the name's box.
    bool drawName();
    void drawButtons(UiServices& services);
    void submit(UiServices& services);
    void accept(UiServices& services, const Path& path);

    FileRequest request_;
    Path folder_;
    std::vector<Entry> entries_;
    std::size_t type_ = 0;
    std::string name_;
    std::string message_;
    std::optional<Path> overwriting_;
    /// While saving, a folder in the list that was clicked once. Confirming then opens it.
    std::string clickedFolder_;
    /// The pixels that the rows under the list took in the last frame.
    float heightBelowList_ = 0;
    bool focusName_ = false;
};

FileDialog::FileDialog(FileRequest request)
    : Dialog(request.title, 640, "Enter to confirm · Esc to cancel"),
      request_(std::move(request)),
      name_(request_.name) {
    type_ = typeOfName().value_or(0);
    folder_ = resolvedPath(".");
    enter(pathKind(request_.folder) == PathKind::Folder ? request_.folder : folder_);
}

std::optional<std::size_t> FileDialog::typeOfName() const {
    const auto& types = request_.types;
    const auto named =
        std::ranges::find_if(types, [&](const FileType& type) { return endingOf(name_, type) > 0; });
    return named == types.end() ? std::nullopt : std::optional<std::size_t>(named - types.begin());
}

void FileDialog::followName() {
    if (typeOfName().value_or(type_) == type_) return;
    type_ = *typeOfName();
    enter(folder_);
    focusName_ = false;
}

void FileDialog::enter(const Path& folder) {
    const Path target = resolvedPath(folder);
    const auto [paths, failure] = listFolder(target);
    overwriting_.reset();
    clickedFolder_.clear();
    focusName_ = true;
    message_ = failure ? fmt::format("{}: cannot be listed: {}", folder.string(), failure.message()) : "";
    if (failure) return;
    folder_ = target;
    entries_.clear();
    for (const Path& path : paths) {
        Entry entry{path.filename().string(), pathKind(path) == PathKind::Folder};
        if (entry.name.starts_with('.') ||
            (!entry.folder && endingOf(entry.name, request_.types[type_]) == 0))
            continue;
        entries_.push_back(std::move(entry));
    }
    std::ranges::sort(entries_, {},
                      [](const Entry& entry) { return std::pair(!entry.folder, lowerCase(entry.name)); });
}

void FileDialog::chooseType(std::size_t type) {
    if (request_.saving && !name_.empty()) {
        name_.resize(name_.size() - endingOf(name_, request_.types[type_]));
        name_ += request_.types[type].endings[0];
    }
    type_ = type;
    enter(folder_);
}

void FileDialog::draw(UiServices& services) {
    const bool listIsOpen = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    const bool escaped = keyPressed(Key::Escape) && !listIsOpen;
    const bool confirmed = overwriting_ && keyPressed(Key::Enter);
    // An active text box handles Enter itself. Enter is also ignored while the name box waits for the focus:
    // what was typed meanwhile is lost, so it would confirm the wrong name.
    const bool entered =
        !overwriting_ && keyPressed(Key::Enter) && !listIsOpen && !ImGui::IsAnyItemActive() && !focusName_;
    drawLocation(services.form);
    drawEntries(services);
    const float listEnd = ImGui::GetCursorPosY();
    if (drawName() || entered) submit(services);
    if (request_.options) {
        const FileType& type = request_.types[type_];
        const std::string ending = lowerCase(name_.substr(name_.size() - endingOf(name_, type)));
        request_.options(ending.empty() && request_.saving ? type.endings[0] : ending);
    }
    drawButtons(services);
    heightBelowList_ = ImGui::GetCursorPosY() - listEnd;
    if (confirmed && overwriting_) accept(services, *overwriting_);
    if (escaped && !std::exchange(overwriting_, std::nullopt)) close();
    if (escaped) focusName_ = true;
}

void FileDialog::drawLocation(Form& form) {
    if (iconButton(icons::up, {24})) enter(folder_.parent_path());
    showTooltip("Go up one folder");
    ImGui::SameLine(0, scaled(2));
    if (iconButton(icons::home, {24})) enter(homeFolder());
    showTooltip("Go to your home folder");
    ImGui::SameLine();
    if (const auto typed = form.textBox("folder", folder_.string(), availableWidth()))
        enter(typedPath(folder_, *typed));
}

void FileDialog::drawEntries(UiServices& services) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, toImGui(theme::field));
    // The list gives way to options and messages, so that the dialog does not move when those change.
    const float height =
        std::min(ImGui::GetIO().DisplaySize.y - scaled(180), scaled(request_.options ? 500 : 420));
    beginChild("entries", {0, std::max(height - heightBelowList_, scaled(60))}, true);
    ImGui::PopStyleColor();
    if (entries_.empty()) showText("No folders or matching files here.", theme::faint);
    bool opened = false;
    forEachVisibleRow(entries_.size(), -1, [&](std::size_t row) {
        const Entry& entry = entries_[row];
        const Vec2 corner = cursorPosition();
        ImGui::PushID(static_cast<int>(row));
        if (ImGui::Selectable("", entry.name == (clickedFolder_.empty() ? name_ : clickedFolder_),
                              ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups)) {
            clickedFolder_ = entry.folder && request_.saving ? entry.name : "";
            if (clickedFolder_.empty()) name_ = entry.name;
            overwriting_.reset();
            focusName_ = true;
            opened = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        }
        ImGui::PopID();
        paintText(corner, entry.folder ? icons::folder : icons::file,
                  entry.folder ? theme::accent : theme::muted);
        paintText(corner + Vec2(scaled(24), 0), fitted(entry.name, availableWidth() - scaled(24)),
                  theme::text);
    });
    ImGui::EndChild();
    if (opened) submit(services);
}

bool FileDialog::drawName() {
    Form::label({"Name"});
    if (!overwriting_ && !ImGui::IsAnyMouseDown() && std::exchange(focusName_, false))
        ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    const auto flags = ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll;
    const bool entered = inputText("##name", name_, flags, "A file's name, or a whole path").result;
    if (!entered && ImGui::IsItemEdited()) {
        clickedFolder_.clear();
        overwriting_.reset();
        followName();
    }

    Form::label({"Type"});
    const std::vector<FileType>& types = request_.types;
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (types.size() == 1) {
        showText(describeType(types[0]));
    } else if (ImGui::BeginCombo("##type", describeType(types[type_]).c_str(), ImGuiComboFlags_HeightLarge)) {
        for (std::size_t i = 0; i < types.size(); ++i) {
            if (ImGui::Selectable(describeType(types[i]).c_str(), i == type_)) chooseType(i);
        }
        ImGui::EndCombo();
    }
    return entered;
}

void FileDialog::drawButtons(UiServices& services) {
    const std::string message = overwriting_ ? fmt::format("{} already exists. Replace it?",
                                                           inQuotes(overwriting_->filename().string()))
                                             : message_;
    if (!message.empty()) {
        showText(icons::warning, theme::caution);
        ImGui::SameLine();
        showWrapped(message, theme::caution);
    }
    ImGui::Spacing();
    const float width = scaled(104);
    alignRight(2 * width + ImGui::GetStyle().ItemSpacing.x);
    const bool cancelled = ImGui::Button("Cancel", {width, 0});
    ImGui::SameLine();
    const char* verb = clickedFolder_.empty() ? request_.verb : "Open";
    if (primaryButton(overwriting_ ? "Replace" : verb, width)) {
        if (!overwriting_) return submit(services);
        accept(services, *overwriting_);
    }
    if (cancelled) close();
}

void FileDialog::submit(UiServices& services) {
    if (!clickedFolder_.empty()) return enter(folder_ / clickedFolder_);
    focusName_ = true;
    if (trimmed(name_).empty()) {
        message_ = "Choose a file, or type its name.";
        return;
    }
    Path path = typedPath(folder_, name_);
    if (pathKind(path) == PathKind::Folder || !path.has_filename()) {
        name_ = request_.name;
        return enter(path);
    }
    const auto names = [&](const FileType& type) { return endingOf(path.string(), type) > 0; };
    if (std::ranges::none_of(request_.types, names) && (request_.saving || !pathExists(path)) &&
        (!path.has_extension() || request_.saving)) {
        path += request_.types[type_].endings[0];
    }
    if (request_.saving && pathExists(path)) {
        overwriting_ = path;
    } else {
        accept(services, path);
    }
}

void FileDialog::accept(UiServices& services, const Path& path) {
    services.actions.later([&services, self = shared_from_this(), path] {
        try {
            self->request_.accept(path);
        } catch (const Error& failure) {
            self->message_ = failure.what();
            self->focusName_ = true;
            services.dialogs.show(self);
        }
    });
    overwriting_.reset();
    close();
}

}  // namespace

void chooseFile(UiServices& services, FileRequest request) {
    services.dialogs.show(std::make_shared<FileDialog>(std::move(request)));
}

}  // namespace ropewalk
