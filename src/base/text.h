#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ropewalk {

/// ASCII letters in lower case; every other byte as it is.
std::string lowerCase(std::string_view text);
bool equalIgnoringCase(std::string_view a, std::string_view b);
std::string_view trimmed(std::string_view text);
/// The pieces between separators, trimmed, without the empty ones.
std::vector<std::string> splitTrimmed(const std::string& text, char separator);
void replaceAll(std::string& text, std::string_view from, std::string_view to);
/// Replaces each byte that is `unwanted` with `replacement`.
std::string replacedIf(std::string text, char replacement, bool (*unwanted)(unsigned char));

/// Replaces each control character with a space.
std::string oneLine(std::string_view text);
/// The start of UTF-8 text, up to this many bytes and without a broken character.
std::string_view cutToBytes(std::string_view text, std::size_t most);
/// The text in double quotes for a message: one line, and cut short if long.
std::string inQuotes(std::string_view text);
/// Whether each word of `words` is somewhere in the text, in any letter case.
bool hasEveryWord(std::string_view text, std::string_view words);

/// "a, b or c", with `last` as the final joining word.
std::string listed(std::span<const std::string> items, std::string_view last);
/// "12,000"
std::string grouped(std::size_t count);
/// "1 vertex", "12,000 vertices". `plural` defaults to the singular with an s.
std::string counted(std::size_t count, std::string_view singular, std::string_view plural = {});

/// Removes a finite number from the start of the text, if there is one.
std::optional<double> takeNumber(std::string_view& text);
/// The whole text as a finite number with a decimal point, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

}  // namespace ropewalk
