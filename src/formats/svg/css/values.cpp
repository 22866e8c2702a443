#include "formats/svg/css/values.h"

#include <fmt/ranges.h>

#include "base/text.h"
#include "formats/svg/attributes.h"
#include "formats/svg/css/selector.h"

namespace ropewalk {
namespace {

using Unit = std::pair<std::string_view, double>;

/// A number times the factor of the unit that follows it.
std::optional<double> measure(std::string_view text, std::initializer_list<Unit> units) {
    text = trimmed(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    const std::optional<double> number = takeNumber(text);
    const auto* unit = std::ranges::find(units, lowerCase(trimmed(text)), &Unit::first);
    return number && unit != units.end() && std::isfinite(*number * unit->second)
               ? std::optional(*number * unit->second)
               : std::nullopt;
}

/// One function of a transform, in the attribute's syntax.
std::optional<std::string> asAttribute(const CssFunction& function, const Rect& box,
                                       const LengthBasis& basis) {
    const std::string& name = function.name;
    std::vector<double> numbers;
    for (const std::string& argument : function.arguments) {
        const double whole = name.ends_with('y') || !numbers.empty() ? box.size().y : box.size().x;
        const std::optional<double> number = name.starts_with("translate")
                                                 ? parseLength(argument, whole, basis)
                                             : name.starts_with("rotate") || name.starts_with("skew")
                                                 ? parseAngle(argument)
                                                 : measure(argument, {{"", 1}, {"%", 0.01}});
        if (!number) return {};
        numbers.push_back(*number);
    }
    if (name == "matrix" && numbers.size() == 6) return fmt::format("matrix({})", fmt::join(numbers, " "));
    const bool scale = name.starts_with("scale");
    const std::string_view stem =
        std::string_view(name).substr(0, name.size() - (name.ends_with('x') || name.ends_with('y') ? 1
                                                        : name.ends_with("3d")                     ? 2
                                                                                                   : 0));
    if (numbers.empty() || numbers.size() > (name.ends_with("3d") ? 3U : 2U)) return {};
    if (name == "rotate" || name == "rotatez") return fmt::format("rotate({})", numbers[0]);
    Vec2 pair(numbers[0], numbers.size() > 1 ? numbers[1] : name == "scale" ? numbers[0] : scale ? 1 : 0);
    if (name.ends_with('y')) pair = {pair.y, pair.x};
    if (stem == "skew")
        return fmt::format("matrix(1 {} {} 1 0 0)", std::tan(pair.y * degree), std::tan(pair.x * degree));
    return stem == "scale" || stem == "translate"
               ? std::optional(fmt::format("{}({} {})", stem, pair.x, pair.y))
               : std::nullopt;
}

}  // namespace

std::optional<double> parseLength(std::string_view text, double whole, const LengthBasis& basis) {
    const Vec2 page = basis.page / 100.0;
    const double em = basis.fontSize;
    return measure(text, {{"", 1},
                          {"px", 1},
                          {"%", whole / 100},
                          {"pt", 96.0 / 72},
                          {"pc", 16},
                          {"mm", 96 / 25.4},
                          {"cm", 96 / 2.54},
                          {"q", 96 / 101.6},
                          {"in", 96},
                          {"em", em},
                          {"rem", basis.rootFontSize},
                          {"ex", em / 2},
                          {"ch", em / 2},
                          {"ic", em},
                          {"cap", 0.7 * em},
                          {"lh", 1.2 * em},
                          {"rlh", 1.2 * basis.rootFontSize},
                          {"vw", page.x},
                          {"vi", page.x},
                          {"vh", page.y},
                          {"vb", page.y},
                          {"vmin", std::min(page.x, page.y)},
                          {"vmax", std::max(page.x, page.y)}});
}

bool dependsOnViewer(std::string_view length) {
    return measure(length, {{"ch", 1},
                            {"ic", 1},
                            {"cap", 1},
                            {"lh", 1},
                            {"rlh", 1},
                            {"vw", 1},
                            {"vh", 1},
                            {"vi", 1},
                            {"vb", 1},
                            {"vmin", 1},
                            {"vmax", 1}})
        .has_value();
}

std::optional<double> parseFontSize(std::string_view text, const LengthBasis& basis) {
    const std::initializer_list<Unit> words{{"xx-small", 9},
                                            {"x-small", 10},
                                            {"small", 13},
                                            {"medium", 16},
                                            {"large", 18},
                                            {"x-large", 24},
                                            {"xx-large", 32},
                                            {"smaller", basis.fontSize / 1.2},
                                            {"larger", basis.fontSize * 1.2}};
    const auto* word = std::ranges::find(words, text, &Unit::first);
    return word != words.end() ? word->second : parseLength(text, basis.fontSize, basis);
}

std::optional<double> parseAngle(std::string_view text) {
    return measure(text, {{"", 1}, {"deg", 1}, {"rad", 1 / degree}, {"grad", 0.9}, {"turn", 360}});
}

std::optional<CssFunction> takeFunction(std::string_view& text) {
    const std::size_t open = text.find('(');
    const std::size_t close = text.find(')');
    if (close == std::string_view::npos || open > close) return {};
    const std::string inner(text.substr(open + 1, close - open - 1));
    CssFunction function{
        lowerCase(trimmed(text.substr(0, open))),
        wordsOf(replacedIf(inner, ' ', [](unsigned char letter) { return letter == ',' || letter == '/'; }))};
    text = trimmed(text.substr(close + 1));
    return function;
}

std::optional<Affine2> parseCssTransform(std::string_view text, const Rect& box, const LengthBasis& basis) {
    if (const std::optional<Affine2> plain = parseTransform(text)) return plain;
    std::string rewritten;
    while (!text.empty()) {
        const std::optional<CssFunction> function = takeFunction(text);
        const std::optional<std::string> step = function ? asAttribute(*function, box, basis) : std::nullopt;
        if (!step) return {};
        rewritten += (rewritten.empty() ? "" : " ") + *step;
    }
    return parseTransform(rewritten);
}

std::optional<Vec2> parseTransformOrigin(std::string_view text, const Rect& box, const LengthBasis& basis) {
    std::vector<std::string> words = wordsOf(std::string(text));
    if (words.empty()) return box.min;
    words.resize(2, "center");
    if (words[0] == "top" || words[0] == "bottom" || words[1] == "left" || words[1] == "right")
        std::swap(words[0], words[1]);
    Vec2 origin = box.min;
    for (int axis = 0; axis < 2; ++axis) {
        const std::string& word = words[static_cast<std::size_t>(axis)];
        const char* share = word == "left" || word == "top"       ? "0"
                            : word == "center"                    ? "50%"
                            : word == "right" || word == "bottom" ? "100%"
                                                                  : word.c_str();
        const std::optional<double> length = parseLength(share, box.size()[axis], basis);
        if (!length) return {};
        origin[axis] += *length;
    }
    return origin;
}

}  // namespace ropewalk
