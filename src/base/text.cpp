#include "base/text.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <fast_float/fast_float.h>
#include <fmt/format.h>

namespace ropewalk {
namespace {

char lowerLetter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

}  // namespace

std::string lowerCase(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lowerLetter);
    return result;
}

bool equalIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lowerLetter, lowerLetter);
}

std::string_view trimmed(std::string_view text) {
    const auto blank = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
    while (!text.empty() && blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && blank(text.back())) text.remove_suffix(1);
    return text;
}

std::vector<std::string> splitTrimmed(const std::string& text, char separator) {
    std::vector<std::string> pieces;
    std::istringstream stream(text);
    for (std::string piece; std::getline(stream, piece, separator);) {
        if (!trimmed(piece).empty()) pieces.emplace_back(trimmed(piece));
    }
    return pieces;
}

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
}

std::string replacedIf(std::string text, char replacement, bool (*unwanted)(unsigned char)) {
    std::ranges::replace_if(text, unwanted, replacement);
    return text;
}

std::string oneLine(std::string_view text) {
    return replacedIf(std::string(text), ' ', [](unsigned char byte) { return byte < 0x20 || byte == 0x7F; });
}

std::string_view cutToBytes(std::string_view text, std::size_t most) {
    std::size_t length = std::min(text.size(), most);
    while (length > 0 && length < text.size() && continuesCharacter(text[length])) --length;
    return text.substr(0, length);
}

std::string inQuotes(std::string_view text) {
    const std::string_view kept = cutToBytes(text, 60);
    return fmt::format("\"{}{}\"", oneLine(kept), kept.size() < text.size() ? "…" : "");
}

std::string listed(std::span<const std::string> items, std::string_view last) {
    std::string result;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) result += i + 1 < items.size() ? ", " : fmt::format(" {} ", last);
        result += items[i];
    }
    return result;
}

std::string grouped(std::size_t count) {
    std::string digits = std::to_string(count);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
    return digits;
}

std::string counted(std::size_t count, std::string_view singular, std::string_view plural) {
    const std::string digits = grouped(count);
    if (count == 1) return fmt::format("1 {}", singular);
    return plural.empty() ? fmt::format("{} {}s", digits, singular) : fmt::format("{} {}", digits, plural);
}

std::optional<double> takeNumber(std::string_view& text) {
    double value = 0;
    // libc++ has no std::from_chars for doubles.
    const auto [end, status] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    if (status != std::errc() || !std::isfinite(value)) return {};
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return value;
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    const std::optional<double> value = takeNumber(text);
    return text.empty() ? value : std::nullopt;
}

bool hasEveryWord(std::string_view text, std::string_view words) {
    const std::string lower = lowerCase(text);
    while (!(words = trimmed(words)).empty()) {
        const std::string_view word = words.substr(0, words.find(' '));
        if (lower.find(lowerCase(word)) == std::string::npos) return false;
        words.remove_prefix(word.size());
    }
    return true;
}

}  // namespace ropewalk
