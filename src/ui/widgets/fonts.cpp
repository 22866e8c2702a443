#include "ui/widgets/fonts.h"

#include <imgui_internal.h>

#include <cmath>

#include "base/embedded.h"
#include "base/platform/platform.h"
#include "ui/widgets/icons.h"

namespace ropewalk {

EmbeddedFiles embeddedFonts();

namespace {

void addFont(std::string_view bytes, float size, const ImVector<ImWchar>& ranges, bool merge,
             float drop = 0) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = merge;
    config.OversampleH = 2;
    config.RasterizerMultiply = 1.12F;
    config.GlyphOffset.y = std::round(drop);
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                               static_cast<int>(bytes.size()), std::round(size), &config,
                                               ranges.Data);
}

}  // namespace

Fonts::Fonts() {
    ImGui::GetIO().UserData = this;
    for (ImWchar letter = 0x20; letter <= 0xFF; ++letter) wanted_.AddChar(letter);
    wanted_.AddText("–—‘’“”…←↑→↓−\ufffd");
    ImFontGlyphRangesBuilder symbols;
    for (const char* icon : icons::all) symbols.AddText(icon);
    symbols.BuildRanges(&iconRanges_);
}

void Fonts::require(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return;
    Fonts& fonts = *static_cast<Fonts*>(ImGui::GetIO().UserData);
    for (const char* at = text.data(); at < text.data() + text.size();) {
        unsigned letter = 0;
        at += std::max(1, ImTextCharFromUtf8(&letter, at, text.data() + text.size()));
        // Inter has glyphs of its own among the private-use codes, where the icons are.
        const bool privateUse = letter >= 0xE000 && letter <= 0xF8FF;
        if (letter < 0x20 || letter > 0xFFFF || privateUse || fonts.wanted_.GetBit(letter)) continue;
        fonts.wanted_.SetBit(letter);
        fonts.stale_ = fonts.beyondLatin_ = true;
    }
}

bool Fonts::refresh(float scale) {
    if (!stale_ && scale == scale_) return false;
    stale_ = false;
    scale_ = scale;
    // The fallback font is large, so it is read only when a glyph needs it.
    if (beyondLatin_ && fallback_.empty() && pathKind(fallbackFontFile()) == PathKind::File)
        fallback_ = readFile(fallbackFontFile());
    ImGui::GetIO().Fonts->Clear();
    textRanges_.clear();
    wanted_.BuildRanges(&textRanges_);

    // In the order of `FontFace`.
    const std::string_view symbols = embeddedBytes(embeddedFonts(), "MaterialIcons-Regular.ttf");
    for (const char* name : {"Inter-Regular.otf", "Inter-SemiBold.otf"}) {
        addFont(embeddedBytes(embeddedFonts(), name), textSize * scale, textRanges_, false);
        addFont(symbols, textSize * scale, iconRanges_, true, 3 * scale);
        if (!fallback_.empty()) addFont(fallback_, 17 * scale, textRanges_, true);
    }
    addFont(symbols, 22 * scale, iconRanges_, false);
    ImGui::GetIO().Fonts->Build();
    return true;
}

}  // namespace ropewalk
