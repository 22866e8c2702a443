#include "base/platform/windows/win32.h"

#include "base/platform/platform.h"

namespace ropewalk {

std::wstring toUtf16(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    wide.resize(
        static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
    return wide;
}

std::string toUtf8(std::wstring_view text) {
    std::string narrow(3 * text.size(), '\0');
    const int size = static_cast<int>(text.size());
    narrow.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, text.data(), size, narrow.data(), 3 * size, nullptr, nullptr)));
    return narrow;
}

std::wstring systemPath(const Path& path) {
    // A folder must leave room for a name of 12 characters.
    constexpr std::size_t longestPlain = MAX_PATH - 13;
    std::wstring full = toUtf16(absolutePath(path).string());
    if (full.size() <= longestPlain) return full;
    return full.starts_with(L"\\\\") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

}  // namespace ropewalk
