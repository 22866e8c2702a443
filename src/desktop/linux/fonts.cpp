#include <algorithm>
#include <span>

#include <fontconfig/fontconfig.h>

#include "base/platform/platform.h"
#include "desktop/desktop.h"

namespace ropewalk {
namespace {

/// Dear ImGui can draw neither bitmap fonts nor the outlines of most variable ones.
bool canDraw(const FcPattern* font, char32_t letter) {
    FcCharSet* letters = nullptr;
    FcBool outline = FcFalse;
    FcBool variable = FcFalse;
    int index = 0;
    FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
    FcPatternGetBool(font, FC_VARIABLE, 0, &variable);
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    const bool instanceOfVariable = index > 0xFFFF;
    return outline == FcTrue && variable == FcFalse && !instanceOfVariable &&
           FcPatternGetCharSet(font, FC_CHARSET, 0, &letters) == FcResultMatch &&
           FcCharSetHasChar(letters, letter) == FcTrue;
}

}  // namespace

std::vector<std::string> readFallbackFonts() {
    const std::unique_ptr<FcConfig, void (*)(FcConfig*)> config(FcInitLoadConfigAndFonts(), FcConfigDestroy);
    const std::unique_ptr<FcPattern, void (*)(FcPattern*)> wanted(
        FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif")), FcPatternDestroy);
    FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    const std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> sorted(
        FcFontSort(config.get(), wanted.get(), FcFalse, nullptr, &result), FcFontSetDestroy);
    if (!sorted) return {};

    const std::span installed(sorted->fonts, static_cast<std::size_t>(sorted->nfont));
    std::vector<const FcPattern*> chosen;
    std::vector<std::string> fonts;
    // One letter each of kana, simplified Chinese and Hangul.
    for (const char32_t letter : {U'あ', U'这', U'한'}) {
        const auto hasLetter = [&](const FcPattern* font) { return canDraw(font, letter); };
        const auto best = std::ranges::find_if(installed, hasLetter);
        FcChar8* file = nullptr;
        if (std::ranges::any_of(chosen, hasLetter) || best == installed.end() ||
            FcPatternGetString(*best, FC_FILE, 0, &file) != FcResultMatch)
            continue;
        chosen.push_back(*best);
        if (const Path path = reinterpret_cast<const char*>(file); pathKind(path) == PathKind::File)
            fonts.push_back(readFile(path));
    }
    return fonts;
}

}  // namespace ropewalk
