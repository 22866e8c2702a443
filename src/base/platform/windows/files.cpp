#include <algorithm>

#include <fmt/format.h>

#include "base/platform/native.h"
#include "base/platform/platform.h"
#include "base/platform/windows/win32.h"
#include "base/text.h"

namespace ropewalk {
namespace {

/// Lets us read a table that a spreadsheet has open.
constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// Its name in Windows is ERROR_DIRECTORY_NOT_SUPPORTED, which MinGW lacks.
constexpr DWORD isAFolder = 336;

HANDLE handleOf(FileHandle file) {
    return reinterpret_cast<HANDLE>(file);  // NOLINT(performance-no-int-to-ptr): it came from a HANDLE.
}

FileHandle openFile(const Path& path, DWORD access, DWORD sharing, DWORD creation, DWORD flags,
                    SECURITY_ATTRIBUTES* security = nullptr) {
    const std::wstring name = systemPath(path);
    return reinterpret_cast<FileHandle>(
        CreateFileW(name.c_str(), access, sharing, security, creation, flags, nullptr));
}

/// Opens a file or folder only to ask about it, which no other program's lock prevents.
FileHandle openToInspect(const Path& path) {
    return openFile(path, 0, shareAll, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

std::optional<BY_HANDLE_FILE_INFORMATION> informationOn(const Path& path) {
    const FileHandle file = openToInspect(path);
    if (file == noFile) return {};
    BY_HANDLE_FILE_INFORMATION information{};
    const bool known = GetFileInformationByHandle(handleOf(file), &information) != 0;
    native::close(file);
    return known ? std::optional(information) : std::nullopt;
}

DWORD attributesOf(const Path& path) {
    return GetFileAttributesW(systemPath(path).c_str());
}

bool hasAttribute(const Path& path, DWORD attribute) {
    const DWORD attributes = attributesOf(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

bool meansMissing(DWORD error) {
    return error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND || error == ERROR_INVALID_DRIVE ||
           error == ERROR_BAD_NETPATH || error == ERROR_BAD_NET_NAME;
}

/// Takes off the `\\?\` with which some programs and functions write a path.
Path withoutLongPrefix(std::string text) {
    if (text.starts_with(R"(\\?\UNC\)")) return text.erase(2, 6);
    return text.starts_with(R"(\\?\)") && startsWithDrive(text.substr(4)) ? text.substr(4) : text;
}

/// Repeats a call for up to two seconds while it fails with one of these errors. Virus scanners, indexers and
/// engines open a new file for a moment, and it cannot be replaced meanwhile.
template <class Call>
bool retriedWhile(std::initializer_list<DWORD> errors, const Call& call) {
    for (int attempt = 0; !call(); ++attempt) {
        if (attempt == 40 || std::ranges::count(errors, GetLastError()) == 0) return false;
        Sleep(50);
    }
    return true;
}

DWORD clampedSize(std::size_t size) {
    return static_cast<DWORD>(std::min<std::size_t>(size, 1U << 24U));
}

/// A console takes UTF-16, whatever its code page is.
bool writeToConsole(HANDLE console, std::string_view bytes) {
    const std::wstring text = toUtf16(bytes);
    DWORD written = 0;
    for (std::wstring_view rest = text; !rest.empty(); rest.remove_prefix(written)) {
        if (WriteConsoleW(console, rest.data(), clampedSize(rest.size()), &written, nullptr) == 0)
            return false;
    }
    return true;
}

}  // namespace

/// The common causes read as they do on other systems. Windows words the others, in the user's language.
std::string native::lastFailure() {
    const DWORD error = GetLastError();
    if (error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND) return "No such file or directory";
    if (error == ERROR_ACCESS_DENIED) return "Permission denied";
    if (error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE || error == ERROR_PIPE_NOT_CONNECTED)
        return "Broken pipe";
    if (error == isAFolder) return "Is a directory";
    if (error == ERROR_SHARING_VIOLATION) return "Another program has it open";
    if (error == ERROR_INVALID_NAME) return R"(A name on Windows cannot hold any of < > : " | ? *)";
    std::wstring text(512, L'\0');
    text.resize(FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, error, 0,
                               text.data(), static_cast<DWORD>(text.size()), nullptr));
    return text.empty() ? fmt::format("Windows error {}", error) : std::string(trimmed(toUtf8(text)));
}

FileHandle native::openForReading(const Path& path) {
    if (!hasAttribute(path, FILE_ATTRIBUTE_DIRECTORY))
        return openFile(path, GENERIC_READ, shareAll, OPEN_EXISTING, FILE_FLAG_SEQUENTIAL_SCAN);
    SetLastError(isAFolder);
    return noFile;
}

FileHandle native::createLike(const Path& path, const Path& model) {
    const std::wstring name = systemPath(model);
    DWORD size = 0;
    GetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<char> permissions(size);
    SECURITY_ATTRIBUTES security{sizeof security, nullptr, FALSE};
    if (size > 0 &&
        GetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION, permissions.data(), size, &size) != 0)
        security.lpSecurityDescriptor = permissions.data();
    const DWORD attributes =
        hasAttribute(model, FILE_ATTRIBUTE_HIDDEN) ? FILE_ATTRIBUTE_HIDDEN : FILE_ATTRIBUTE_NORMAL;
    return openFile(path, GENERIC_WRITE, 0, CREATE_NEW, attributes, &security);
}

FileHandle native::openLocked(const Path& path) {
    return openFile(path, GENERIC_WRITE, FILE_SHARE_DELETE, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL);
}

void native::close(FileHandle file) {
    CloseHandle(handleOf(file));
}

std::size_t native::sizeOf(FileHandle file) {
    LARGE_INTEGER size{};
    const bool known =
        GetFileType(handleOf(file)) == FILE_TYPE_DISK && GetFileSizeEx(handleOf(file), &size) != 0;
    return known ? static_cast<std::size_t>(size.QuadPart) : 0;
}

std::optional<std::size_t> native::read(FileHandle file, std::span<char> buffer) {
    DWORD count = 0;
    if (ReadFile(handleOf(file), buffer.data(), clampedSize(buffer.size()), &count, nullptr) != 0)
        return count;
    // A pipe ends when its writer closes it.
    return GetLastError() == ERROR_BROKEN_PIPE ? std::optional<std::size_t>(0) : std::nullopt;
}

bool native::writeAll(FileHandle file, std::string_view bytes) {
    DWORD mode = 0;
    if (GetFileType(handleOf(file)) == FILE_TYPE_CHAR && GetConsoleMode(handleOf(file), &mode) != 0)
        return writeToConsole(handleOf(file), bytes);
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        if (WriteFile(handleOf(file), bytes.data(), clampedSize(bytes.size()), &written, nullptr) == 0)
            return false;
    }
    return true;
}

bool native::syncAndClose(FileHandle file) {
    const bool synced = FlushFileBuffers(handleOf(file)) != 0;
    return CloseHandle(handleOf(file)) != 0 && synced;
}

Path native::followLinks(const Path& path) {
    const FileHandle file = hasAttribute(path, FILE_ATTRIBUTE_REPARSE_POINT) ? openToInspect(path) : noFile;
    if (file == noFile) return path;
    const std::wstring end = filledText(
        [&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(handleOf(file), text, size, 0); });
    close(file);
    return end.empty() ? path : withoutLongPrefix(toUtf8(end));
}

/// Opening it with no sharing also finds a program that has it open, which would make the renaming fail. So
/// an export of several files fails before it has replaced any.
bool native::mayWrite(const Path& existing) {
    if (hasAttribute(existing, FILE_ATTRIBUTE_READONLY)) {
        SetLastError(ERROR_ACCESS_DENIED);
        return false;
    }
    return retriedWhile({ERROR_SHARING_VIOLATION}, [&] {
        const FileHandle file = openFile(existing, FILE_WRITE_DATA | DELETE, 0, OPEN_EXISTING, 0);
        if (file != noFile) close(file);
        return file != noFile;
    });
}

bool native::replace(const Path& from, const Path& to) {
    const std::wstring source = systemPath(from);
    const std::wstring target = systemPath(to);
    // Here an open target is reported as a lack of permission.
    return retriedWhile({ERROR_SHARING_VIOLATION, ERROR_ACCESS_DENIED}, [&] {
        return MoveFileExW(source.c_str(), target.c_str(),
                           MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
    });
}

bool native::makeFolder(const Path& folder) {
    return CreateDirectoryW(systemPath(folder).c_str(), nullptr) != 0;
}

PathKind pathKind(const Path& path) {
    // Reserved names such as CON and NUL turn into paths of this form.
    if (absolutePath(path).string().starts_with(R"(\\.\)")) return PathKind::DeviceOrPipe;
    const DWORD attributes = attributesOf(path);
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return meansMissing(GetLastError()) ? PathKind::Missing : PathKind::Unreadable;
    return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? PathKind::Folder : PathKind::File;
}

FolderListing listFolder(const Path& folder) {
    FolderListing listing;
    WIN32_FIND_DATAW entry{};
    const std::wstring pattern = systemPath(folder / "*");
    HANDLE search = FindFirstFileW(pattern.c_str(), &entry);
    if (search == INVALID_HANDLE_VALUE) {
        // An empty drive has not even "." in it.
        if (GetLastError() != ERROR_FILE_NOT_FOUND) listing.failure = native::lastFailure();
        return listing;
    }
    do {
        const std::string name = toUtf8(entry.cFileName);
        if (name != "." && name != "..") listing.paths.push_back(folder / name);
    } while (FindNextFileW(search, &entry) != 0);
    FindClose(search);
    return listing;
}

void removeFile(const Path& path) {
    DeleteFileW(systemPath(path).c_str());
}

Path absolutePath(const Path& path) {
    const std::wstring given = toUtf16(withoutLongPrefix(path.string()).string());
    return toUtf8(filledText(
        [&](wchar_t* text, DWORD size) { return GetFullPathNameW(given.c_str(), size, text, nullptr); }));
}

Path resolvedPath(const Path& path) {
    return absolutePath(path);
}

std::string identityOf(const Path& path) {
    // Some network and cloud drives give every file the index 0.
    if (const auto file = informationOn(path);
        file && (file->nFileIndexHigh != 0 || file->nFileIndexLow != 0))
        return fmt::format("{}:{}:{}", file->dwVolumeSerialNumber, file->nFileIndexHigh, file->nFileIndexLow);
    const Path full = absolutePath(path);
    std::wstring name = toUtf16(full == full.parent() ? full.string() : full.filename());
    CharUpperBuffW(name.data(), static_cast<DWORD>(name.size()));
    return (full == full.parent() ? "" : identityOf(full.parent())) + '\\' + toUtf8(name);
}

std::string stampOf(const Path& path) {
    const auto file = informationOn(path);
    if (!file) return {};
    // The file's index is left out, since FAT and some network drives do not keep it from one opening to the
    // next.
    return fmt::format("{}:{} {}:{}", file->nFileSizeHigh, file->nFileSizeLow,
                       file->ftLastWriteTime.dwHighDateTime, file->ftLastWriteTime.dwLowDateTime);
}

}  // namespace ropewalk
