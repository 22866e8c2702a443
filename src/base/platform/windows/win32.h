#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <string>
#include <string_view>

#include "base/path.h"

// Windows' own header, and conversions to the UTF-16 that its functions take.
namespace ropewalk {

std::wstring toUtf16(std::string_view text);
std::string toUtf8(std::wstring_view text);

/// Calls a function that fills a buffer and returns the text's length, or the size that it would need.
/// Failure gives empty text.
template <class Fill>
std::wstring filledText(const Fill& fill) {
    std::wstring text(MAX_PATH, L'\0');
    for (;;) {
        const std::size_t length = fill(text.data(), static_cast<DWORD>(text.size()));
        const bool fitted = length < text.size();
        text.resize(length + (fitted ? 0 : 1));
        if (fitted) return text;
    }
}

/// The path for a file function. A long one gets the prefix that lifts the limit of 260 characters.
std::wstring systemPath(const Path& path);

}  // namespace ropewalk
