#include <array>

#include "base/platform/native.h"
#include "base/platform/platform.h"
#include "base/platform/windows/win32.h"

#include <shellapi.h>
#include <shlobj.h>

namespace ropewalk {
namespace {

bool isOpen(HANDLE stream) {
    return GetFileType(stream) != FILE_TYPE_UNKNOWN;
}

/// Joins the terminal that started the program, if any. Windows then points all three streams at it, so those
/// that were redirected are put back.
void attachToTerminal() {
    constexpr std::array streams{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    std::array<HANDLE, 3> redirected{};
    for (std::size_t i = 0; i < streams.size(); ++i) {
        if (isOpen(GetStdHandle(streams[i]))) redirected[i] = GetStdHandle(streams[i]);
    }
    if (AttachConsole(ATTACH_PARENT_PROCESS) == 0) return;
    for (std::size_t i = 0; i < streams.size(); ++i) {
        if (redirected[i] != nullptr) SetStdHandle(streams[i], redirected[i]);
    }
}

/// A windowed program has only the streams that are redirected. It attaches to its terminal when it first
/// needs another. The editor needs none, and so does not end when that terminal is closed.
HANDLE outputStream(DWORD which) {
    if (!isOpen(GetStdHandle(which))) attachToTerminal();
    return GetStdHandle(which);
}

Path knownFolder(const KNOWNFOLDERID& which) {
    wchar_t* text = nullptr;
    Path folder =
        SUCCEEDED(SHGetKnownFolderPath(which, KF_FLAG_DONT_VERIFY, nullptr, &text)) ? toUtf8(text) : "";
    CoTaskMemFree(text);
    return folder;
}

}  // namespace

FileHandle native::standardInput() {
    return reinterpret_cast<FileHandle>(GetStdHandle(STD_INPUT_HANDLE));
}

FileHandle native::standardOutput() {
    return reinterpret_cast<FileHandle>(outputStream(STD_OUTPUT_HANDLE));
}

FileHandle native::standardError() {
    return reinterpret_cast<FileHandle>(outputStream(STD_ERROR_HANDLE));
}

void prepareProcess() {
    // A scene may name a picture on an empty drive, and Windows would ask for a disk.
    SetErrorMode(SEM_FAILCRITICALERRORS);
}

/// `argv` is in the system's code page, which may lack the letters of a path.
std::vector<std::string> programArguments(int /*argc*/, const char* const* /*argv*/) {
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) arguments.push_back(toUtf8(words[i]));
    LocalFree(words);
    return arguments;
}

ErrorStream errorStream() {
    HANDLE stream = outputStream(STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(stream, &mode) != 0) return ErrorStream::Terminal;
    return isOpen(stream) ? ErrorStream::Redirected : ErrorStream::Missing;
}

std::string environmentVariable(const char* name) {
    return toUtf8(filledText([&](wchar_t* text, DWORD size) {
        return GetEnvironmentVariableW(toUtf16(name).c_str(), text, size);
    }));
}

Path homeFolder() {
    return knownFolder(FOLDERID_Profile);
}

Path configFolder() {
    return knownFolder(FOLDERID_RoamingAppData) / "Ropewalk";
}

Path stateFolder() {
    return knownFolder(FOLDERID_LocalAppData) / "Ropewalk";
}

}  // namespace ropewalk
