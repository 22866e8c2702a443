#include "ui/widgets/fonts.h"

#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/embedded.h"
#include "desktop/desktop.h"
#include "ui/widgets/icons.h"

namespace ropewalk {

EmbeddedFiles embeddedFonts();

namespace {

/// In the order in which CMake embeds them.
enum EmbeddedFont { TextFont, HeadingFont, IconFont };

/// The private-use codes, where the icons are. Inter has glyphs of its own among them.
constexpr std::array<ImWchar, 3> privateUse{0xE000, 0xF8FF, 0};

void addFont(std::string_view bytes, float size, const ImVector<ImWchar>& ranges, bool merge,
             float drop = 0) {
    ImFontConfig config;
#if IMGUI_VERSION_NUM >= 19200
    // These releases ignore the ranges, and take each glyph from the first font that has it.
    if (ranges[0] < privateUse[0]) config.GlyphExcludeRanges = privateUse.data();
#endif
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
        const bool amongIcons = letter >= privateUse[0] && letter <= privateUse[1];
        if (letter < 0x20 || letter > 0xFFFF || amongIcons || fonts.wanted_.GetBit(letter)) continue;
        fonts.wanted_.SetBit(letter);
        fonts.stale_ = fonts.beyondLatin_ = true;
    }
}

float Fonts::lineHeight() {
    return std::round(textSize * static_cast<const Fonts*>(ImGui::GetIO().UserData)->scale_);
}

bool Fonts::refresh(float scale) {
    if (!stale_ && scale == scale_) return false;
    stale_ = false;
    scale_ = scale;
    // The fallback fonts are large, so they are read only when a glyph needs them.
    if (beyondLatin_ && !fallbacks_) fallbacks_ = readFallbackFonts();
    ImGui::GetIO().Fonts->Clear();
    textRanges_.clear();
    wanted_.BuildRanges(&textRanges_);

    // In the order of `FontFace`.
    const std::string_view symbols = embeddedFonts()[IconFont].bytes;
    for (const EmbeddedFont font : {TextFont, HeadingFont}) {
        addFont(embeddedFonts()[font].bytes, textSize * scale, textRanges_, false);
        addFont(symbols, textSize * scale, iconRanges_, true, 3 * scale);
        if (!fallbacks_) continue;
        for (const std::string& fallback : *fallbacks_) addFont(fallback, 17 * scale, textRanges_, true);
    }
    addFont(symbols, 22 * scale, iconRanges_, false);
    addFont(embeddedFonts()[TextFont].bytes, 13 * scale, textRanges_, false);
    for (std::size_t i = 0; fallbacks_ && i < fallbacks_->size(); ++i)
        addFont((*fallbacks_)[i], 14 * scale, textRanges_, true);
#if IMGUI_VERSION_NUM >= 19200
    ImGui::GetStyle().FontSizeBase = lineHeight();
#else
    ImGui::GetIO().Fonts->Build();
#endif
    return true;
}

ScopedFont::ScopedFont(FontFace face) {
    ImFont* font = ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)];
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(font, font->LegacySize);
#else
    ImGui::PushFont(font);
#endif
}

}  // namespace ropewalk
