#include "base/platform/windows/win32.h"

#include <shobjidl.h>
#include <wrl/client.h>

#include <fmt/ranges.h>

#include "base/error.h"
#include "base/platform/platform.h"
#include "desktop/desktop.h"

namespace ropewalk {
namespace {

using Microsoft::WRL::ComPtr;

void require(HRESULT result) {
    if (FAILED(result))
        throw Error("Windows cannot show its file dialog (error {:#x})", static_cast<unsigned>(result));
}

/// Starts COM on this thread for its lifetime.
class ComScope {
public:
    ComScope() { require(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE)); }
    ComScope(const ComScope&) = delete;
    ComScope& operator=(const ComScope&) = delete;
    ~ComScope() { CoUninitialize(); }
};

void offerTypes(IFileDialog& dialog, const std::vector<FileType>& types, std::size_t first) {
    std::vector<std::wstring> texts;
    for (const FileType& type : types) {
        const std::string patterns = fmt::format("*{}", fmt::join(type.endings, ";*"));
        texts.push_back(toUtf16(fmt::format("{} ({})", type.title, patterns)));
        texts.push_back(toUtf16(patterns));
    }
    std::vector<COMDLG_FILTERSPEC> filters;
    for (std::size_t i = 0; i < texts.size(); i += 2)
        filters.push_back({texts[i].c_str(), texts[i + 1].c_str()});
    require(dialog.SetFileTypes(static_cast<UINT>(filters.size()), filters.data()));
    dialog.SetFileTypeIndex(static_cast<UINT>(first + 1));
    // Setting any default extension makes the dialog add the ending of whichever type is selected.
    dialog.SetDefaultExtension(toUtf16(types[first].endings[0].substr(1)).c_str());
}

ChosenFile resultOf(IFileDialog& dialog) {
    ComPtr<IShellItem> item;
    wchar_t* text = nullptr;
    UINT type = 1;
    require(dialog.GetFileTypeIndex(&type));
    require(dialog.GetResult(&item));
    require(item->GetDisplayName(SIGDN_FILESYSPATH, &text));
    const std::unique_ptr<wchar_t, void (*)(void*)> owned(text, CoTaskMemFree);
    return {toUtf8(text), type > 0 ? type - 1 : 0};
}

std::optional<ChosenFile> showFileDialog(const FileQuery& query, std::size_t firstType) {
    const ComScope com;
    ComPtr<IFileDialog> dialog;
    require(CoCreateInstance(query.saving ? CLSID_FileSaveDialog : CLSID_FileOpenDialog, nullptr,
                             CLSCTX_INPROC_SERVER, IID_IFileDialog,
                             reinterpret_cast<void**>(dialog.GetAddressOf())));
    require(
        dialog->SetOptions(FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR | FOS_PATHMUSTEXIST |
                           (query.saving ? FOS_OVERWRITEPROMPT | FOS_NOREADONLYRETURN : FOS_FILEMUSTEXIST)));
    dialog->SetTitle(toUtf16(query.title).c_str());
    dialog->SetOkButtonLabel(toUtf16(query.verb).c_str());
    dialog->SetFileName(toUtf16(query.name).c_str());
    offerTypes(*dialog.Get(), query.types, firstType);
    // Without a folder, Windows starts where this program's dialog was last.
    ComPtr<IShellItem> folder;
    if (!query.folder.empty() && SUCCEEDED(SHCreateItemFromParsingName(
                                     toUtf16(absolutePath(query.folder).string()).c_str(), nullptr,
                                     IID_IShellItem, reinterpret_cast<void**>(folder.GetAddressOf()))))
        dialog->SetFolder(folder.Get());

    const HRESULT shown = dialog->Show(GetActiveWindow());
    if (shown == HRESULT_FROM_WIN32(ERROR_CANCELLED)) return {};
    require(shown);
    return resultOf(*dialog.Get());
}

}  // namespace

void showErrorBox(const std::string& message) {
    MessageBoxW(nullptr, toUtf16(message).c_str(), L"Ropewalk cannot go on",
                MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
}

SystemFileDialog systemFileDialog() {
    return showFileDialog;
}

}  // namespace ropewalk
