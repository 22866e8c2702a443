#include <algorithm>
#include <array>

#include "base/platform/windows/win32.h"
#include "desktop/desktop.h"

namespace ropewalk {
namespace {

struct Script {
    BYTE characterSet;
    /// If this one is not installed, Windows picks another for the character set.
    const wchar_t* face;
};

std::string readFont(const Script& script) {
    HDC device = CreateCompatibleDC(nullptr);
    HFONT font =
        CreateFontW(16, 0, 0, 0, FW_NORMAL, FALSE, FALSE, FALSE, script.characterSet, OUT_TT_ONLY_PRECIS,
                    CLIP_DEFAULT_PRECIS, DEFAULT_QUALITY, DEFAULT_PITCH, script.face);
    SelectObject(device, font);
    // A font that is part of a collection can be read only with all of it, which has the tag "ttcf".
    constexpr DWORD collection = 0x66637474;
    const DWORD table = GetFontData(device, collection, 0, nullptr, 0) != GDI_ERROR ? collection : 0;
    const DWORD size = GetFontData(device, table, 0, nullptr, 0);
    std::string bytes(size == GDI_ERROR ? 0 : size, '\0');
    if (GetFontData(device, table, 0, bytes.data(), static_cast<DWORD>(bytes.size())) == GDI_ERROR)
        bytes.clear();
    DeleteDC(device);
    DeleteObject(font);
    return bytes;
}

}  // namespace

std::vector<std::string> readFallbackFonts() {
    std::array scripts{Script{SHIFTJIS_CHARSET, L"Yu Gothic Medium"},
                       Script{GB2312_CHARSET, L"Microsoft YaHei"}, Script{HANGUL_CHARSET, L"Malgun Gothic"}};
    // Chinese and Japanese draw many of the letters that they share differently.
    if (PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_CHINESE) std::swap(scripts[0], scripts[1]);
    std::vector<std::string> fonts;
    for (const Script& script : scripts) {
        std::string bytes = readFont(script);
        if (!bytes.empty() && std::ranges::count(fonts, bytes) == 0) fonts.push_back(std::move(bytes));
    }
    return fonts;
}

}  // namespace ropewalk
