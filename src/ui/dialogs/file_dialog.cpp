#include "ui/dialogs/file_dialog.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "base/error.h"
#include "base/text.h"
#include "ui/dialogs/folder_bar.h"
#include "ui/shell/ui_services.h"
#include "ui/widgets/form.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/picture_preview.h"

namespace ropewalk {
namespace {

std::string describeType(const FileType& type) {
    return fmt::format("{} ({})", type.title, listed(type.endings, "or"));
}

bool opensPictures(const FileRequest& request) {
    return !request.saving && request.typeOf(".png");
}

class FileDialog final : public Dialog, public std::enable_shared_from_this<FileDialog> {
public:
    explicit FileDialog(FileRequest request);

    void draw(UiServices& services) override;
    bool cancelledByDrop() const override { return true; }
    bool animated() const override { return preview_.loading(); }

private:
    struct Entry {
        std::string name;
        bool folder;
    };

    void enter(const Path& folder);
    void chooseType(std::size_t type);
    /// Switches to the file type whose ending has been typed.
    void followName();
    void drawFolderBar(UiServices& services);
    void drawPreview(const Rect& area);
    const std::string& selectedName() const { return clickedFolder_.empty() ? name_ : clickedFolder_; }
    void select(const Entry& entry);
    void stepSelection(bool down);
    void drawEntries(UiServices& services);
    /// Returns whether Enter was pressed in the name's box.
    bool drawName();
    void drawButtons(UiServices& services);
    void submit(UiServices& services);
    void accept(UiServices& services, const Path& path);

    FileRequest request_;
    FolderBar folderBar_;
    PicturePreview preview_;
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
    /// The row that the arrow keys have selected, until the list has scrolled to it.
    std::optional<std::size_t> revealedRow_;
    bool focusName_ = false;
};

FileDialog::FileDialog(FileRequest request)
    : Dialog(request.title, opensPictures(request) ? 780 : 640, "Enter to confirm · Esc to cancel"),
      request_(std::move(request)),
      name_(request_.name) {
    type_ = request_.typeOf(name_).value_or(0);
    folder_ = resolvedPath(".");
    enter(pathKind(request_.folder) == PathKind::Folder ? request_.folder : folder_);
}

void FileDialog::followName() {
    if (request_.typeOf(name_).value_or(type_) == type_) return;
    type_ = *request_.typeOf(name_);
    enter(folder_);
    focusName_ = false;
}

void FileDialog::enter(const Path& folder) {
    const Path target = resolvedPath(folder);
    const auto [paths, failure] = listFolder(target);
    overwriting_.reset();
    clickedFolder_.clear();
    focusName_ = true;
    message_ = failure.empty() ? "" : fmt::format("{}: cannot be listed: {}", folder.string(), failure);
    if (!failure.empty()) return;
    folder_ = target;
    entries_.clear();
    for (const Path& path : paths) {
        Entry entry{path.filename(), pathKind(path) == PathKind::Folder};
        if (entry.name.starts_with('.') ||
            (!entry.folder && endingOf(entry.name, request_.types[type_]).empty()))
            continue;
        entries_.push_back(std::move(entry));
    }
    std::ranges::sort(entries_, {},
                      [](const Entry& entry) { return std::pair(!entry.folder, lowerCase(entry.name)); });
}

void FileDialog::chooseType(std::size_t type) {
    if (request_.saving && !name_.empty()) {
        name_.resize(name_.size() - endingOf(name_, request_.types[type_]).size());
        name_ += request_.types[type].endings[0];
    }
    type_ = type;
    enter(folder_);
}

void FileDialog::draw(UiServices& services) {
    // An open list, or the box for a new folder's name, has the keys to itself.
    const bool keysAreTaken = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId) || folderBar_.naming();
    const bool escaped = keyPressed(Key::Escape) && !keysAreTaken;
    const bool confirmed = overwriting_ && keyPressed(Key::Enter) && !keysAreTaken;
    // An active text box handles Enter itself. Enter is also ignored while the name box waits for the focus:
    // what was typed meanwhile is lost, so it would confirm the wrong name.
    const bool entered =
        !overwriting_ && keyPressed(Key::Enter) && !keysAreTaken && !ImGui::IsAnyItemActive() && !focusName_;
    drawFolderBar(services);
    // Otherwise a folder could be named, never made, and the file saved beside it.
    ImGui::BeginDisabled(folderBar_.naming());
    if (!keysAreTaken && (keyPressed(Key::Up) || keyPressed(Key::Down))) stepSelection(keyPressed(Key::Down));
    drawEntries(services);
    const float listEnd = ImGui::GetCursorPosY();
    if (drawName() || entered) submit(services);
    if (request_.options) {
        const FileType& type = request_.types[type_];
        const std::string_view ending = endingOf(name_, type);
        request_.options(ending.empty() && request_.saving ? std::string_view(type.endings[0]) : ending);
    }
    ImGui::EndDisabled();
    drawButtons(services);
    heightBelowList_ = ImGui::GetCursorPosY() - listEnd;
    if (confirmed && overwriting_) accept(services, *overwriting_);
    if (escaped && !std::exchange(overwriting_, std::nullopt)) close();
    if (escaped) focusName_ = true;
}

void FileDialog::drawFolderBar(UiServices& services) {
    const auto [folder, failure] = folderBar_.draw(services, folder_, request_.saving);
    if (folder) enter(*folder);
    if (!failure.empty()) message_ = failure;
    if (folderBar_.naming()) focusName_ = false;
}

void FileDialog::drawPreview(const Rect& area) {
    const Path file = typedPath(folder_, name_);
    const bool picture = !endingOf(file.filename(), imageType()).empty() && pathKind(file) == PathKind::File;
    preview_.draw(picture ? file : Path(), area);
}

void FileDialog::select(const Entry& entry) {
    clickedFolder_ = entry.folder && request_.saving ? entry.name : "";
    if (clickedFolder_.empty()) name_ = entry.name;
    overwriting_.reset();
    focusName_ = true;
}

void FileDialog::stepSelection(bool down) {
    if (entries_.empty()) return;
    const std::size_t last = entries_.size() - 1;
    auto row = static_cast<std::size_t>(std::ranges::find(entries_, selectedName(), &Entry::name) -
                                        entries_.begin());
    if (row > last) {
        row = down ? 0 : last;
    } else {
        row = down ? std::min(row + 1, last) : std::max<std::size_t>(row, 1) - 1;
    }
    // The name's box would otherwise keep its own copy of the old text.
    releaseActiveControl();
    select(entries_[row]);
    revealedRow_ = row;
}

void FileDialog::drawEntries(UiServices& services) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, toImGui(theme::field));
    // The list gives way to options and messages, so that the dialog does not move when those change.
    const float height =
        std::min(ImGui::GetIO().DisplaySize.y - scaled(180), scaled(request_.options ? 500 : 420));
    Vec2 size(availableWidth(), std::max(height - heightBelowList_, scaled(60)));
    if (opensPictures(request_) && size.x > scaled(480)) {
        const Vec2 end = cursorPosition() + size;
        drawPreview({end - Vec2(scaled(260), size.y), end});
        size.x -= scaled(268);
    }
    beginChild("entries", toImGui(size), true);
    ImGui::PopStyleColor();
    if (entries_.empty()) showText("No folders or matching files here.", theme::faint);
    if (const auto row = std::exchange(revealedRow_, std::nullopt)) {
        const float rowHeight = ImGui::GetTextLineHeightWithSpacing();
        ImGui::SetScrollY(
            std::max(0.0F, rowHeight * static_cast<float>(*row + 1) - ImGui::GetWindowHeight() / 2));
    }
    bool opened = false;
    forEachVisibleRow(entries_.size(), -1, [&](std::size_t row) {
        const Entry& entry = entries_[row];
        const Vec2 corner = cursorPosition();
        ImGui::PushID(static_cast<int>(row));
        if (ImGui::Selectable("", entry.name == selectedName(), dialogRowFlags())) {
            select(entry);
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
        const std::string full = describeType(types[0]);
        showText(fitted(measureText(full).x <= availableWidth() ? full : types[0].title, availableWidth()));
        showTooltip(full);
    } else if (ImGui::BeginCombo("##type", describeType(types[type_]).c_str(), ImGuiComboFlags_HeightLarge)) {
        for (std::size_t i = 0; i < types.size(); ++i) {
            if (ImGui::Selectable(describeType(types[i]).c_str(), i == type_)) chooseType(i);
        }
        ImGui::EndCombo();
    }
    return entered;
}

void FileDialog::drawButtons(UiServices& services) {
    const std::string message =
        overwriting_ ? fmt::format("{} already exists. Replace it?", inQuotes(overwriting_->filename()))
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
    const char* verb = clickedFolder_.empty() ? request_.verb.c_str() : "Open";
    ImGui::BeginDisabled(folderBar_.naming());
    const bool confirmed = primaryButton(overwriting_ ? "Replace" : verb, width);
    ImGui::EndDisabled();
    if (confirmed) {
        if (!overwriting_) return submit(services);
        accept(services, *overwriting_);
    }
    if (cancelled) close();
}

void FileDialog::submit(UiServices& services) {
    if (folderBar_.naming()) return;
    if (!clickedFolder_.empty()) return enter(folder_ / clickedFolder_);
    focusName_ = true;
    if (trimmed(name_).empty()) {
        message_ = "Choose a file, or type its name.";
        return;
    }
    Path path = typedPath(folder_, name_);
    if (pathKind(path) == PathKind::Folder || path.filename().empty()) {
        name_ = request_.name;
        return enter(path);
    }
    path = request_.completed(path, type_);
    if (request_.replaces(path)) {
        overwriting_ = path;
    } else {
        accept(services, path);
    }
}

void FileDialog::accept(UiServices& services, const Path& path) {
    services.actions.later([&services, self = shared_from_this(), path] {
        try {
            self->request_.accept(path);
            services.preferences.addRecentFolder(path.parent());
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

void showFileDialog(UiServices& services, FileRequest request) {
    services.dialogs.show(std::make_shared<FileDialog>(std::move(request)));
}

}  // namespace ropewalk
