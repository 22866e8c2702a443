#pragma once

#include <imgui.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ropewalk {

/// The atlas holds Latin text and the icons, and other glyphs only once they are needed: all of Chinese would
/// take a fifth of a second and a huge texture.
class Fonts {
public:
    /// It attaches itself to the current Dear ImGui context.
    Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    /// Asks the fonts of the current Dear ImGui context for the glyphs of a text. The text widgets call it.
    static void require(std::string_view text);
    /// The height of a line of text at the current scale, in whole pixels.
    static float lineHeight();
    /// Rebuilds the atlas if the glyphs or scale changed, and returns whether it did. Call between frames.
    bool refresh(float scale);

private:
    ImFontGlyphRangesBuilder wanted_;
    ImVector<ImWchar> textRanges_;
    ImVector<ImWchar> iconRanges_;
    bool stale_ = true;
    bool beyondLatin_ = false;
    /// Empty until they have been looked for.
    std::optional<std::vector<std::string>> fallbacks_;
    float scale_ = 0;
};

enum class FontFace { Text, Heading, LargeIcons, Small };

/// Switches to another face for its lifetime.
class ScopedFont {
public:
    explicit ScopedFont(FontFace face);
    ScopedFont(const ScopedFont&) = delete;
    ScopedFont& operator=(const ScopedFont&) = delete;
    ~ScopedFont() { ImGui::PopFont(); }
};

/// The height of a line of text at scale 1, in pixels.
inline constexpr float textSize = 16;

}  // namespace ropewalk
