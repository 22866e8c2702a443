#include "assets/maps/map_element.h"

#include "base/error.h"
#include "base/platform/platform.h"
#include "base/text.h"

namespace ropewalk {
namespace {

std::optional<double> numberIn(const MapValue& stored) {
    if (const auto* text = std::get_if<std::string>(&stored)) return parseNumber(trimmed(*text));
    if (const auto* flag = std::get_if<bool>(&stored)) return *flag ? 1 : 0;
    return std::get<double>(stored);
}

std::optional<bool> flagIn(const MapValue& stored) {
    if (const std::optional<double> number = numberIn(stored)) return *number != 0;
    const std::string word = lowerCase(trimmed(std::get<std::string>(stored)));
    return word == "true" || word == "false" ? std::optional(word == "true") : std::nullopt;
}

}  // namespace

std::string MapElement::asText(const MapValue& stored) {
    return std::visit([](const auto& content) { return fmt::format("{}", content); }, stored);
}

std::string MapElement::text(const char* key) const {
    return asText(value(key).value_or(std::string()));
}

double MapElement::number(const char* key, double fallback) const {
    // Nothing in a map is larger than a tile id with its flags.
    constexpr double most = 5e9;
    const std::optional<MapValue> stored = value(key);
    if (!stored || *stored == MapValue(std::string())) return fallback;
    const std::optional<double> found = numberIn(*stored);
    if (!found) throw Error("{}: {} must be a number, not {}", location(), key, inQuotes(text(key)));
    if (std::abs(*found) > most)
        throw Error("{}: {} is {}, past the limit of {:g}", location(), key, *found, most);
    return *found;
}

std::uint32_t MapElement::count(const char* key, std::uint32_t most) const {
    const double found = number(key);
    if (found < 0 || found != std::floor(found))
        throw Error("{}: {} must be a whole number from 0, not {}", location(), key, found);
    if (found > most)
        throw Error("{}: {} is {}, past the limit of {}", location(), key, found, grouped(most));
    return static_cast<std::uint32_t>(found);
}

bool MapElement::flag(const char* key, bool fallback) const {
    const std::optional<bool> found = flagIn(value(key).value_or(fallback));
    if (!found) throw Error("{}: {} must be true or false, not {}", location(), key, inQuotes(text(key)));
    return *found;
}

void MapElement::setText(const char* key, const std::string& wanted) {
    if (text(key) != wanted) setValue(key, wanted);
}

void MapElement::setNumber(const char* key, double wanted, double fallback) {
    if (number(key, fallback) != wanted) setValue(key, wanted + 0.0);
}

void MapElement::setFlag(const char* key, bool wanted, bool fallback) {
    if (flag(key, fallback) != wanted) setValue(key, wanted);
}

std::string MapElement::location() const {
    std::string label = has("id") ? "id " + oneLine(cutToBytes(text("id"), 12)) : "";
    if (!text("name").empty()) label = inQuotes(text("name")) + (label.empty() ? "" : " (" + label + ")");
    return label.empty() ? fileName() : fileName() + ": " + label;
}

std::optional<Color> MapElement::parseColor(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    const std::size_t alphaDigits = text.size() == 8 ? 2 : 0;
    return Color::parse(fmt::format("#{}{}", text.substr(alphaDigits), text.substr(0, alphaDigits)));
}

MapProperty MapElement::typedProperty(std::string type, const MapValue& stored) {
    const std::optional<double> number = numberIn(stored);
    if (type.empty())
        type = std::holds_alternative<std::string>(stored) ? "string"
               : std::holds_alternative<bool>(stored)      ? "bool"
                                                           : "float";
    if (number && (type == "int" || type == "float" || type == "object")) return {std::move(type), *number};
    if (const std::optional<bool> flag = flagIn(stored); flag && type == "bool")
        return {std::move(type), *flag};
    return {std::move(type), asText(stored)};
}

MapElementPtr parseMapFile(std::string text, const std::string& name) {
    const std::size_t first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    if (first == std::string::npos) throw Error("{}: the file is empty", name);
    const bool json = text[first] == '{' || text[first] == '[' || text.starts_with("\xFF\xFE{");
    return json ? parseTmj(std::move(text), name) : parseTmx(std::move(text), name);
}

MapElementPtr openMapFile(const Path& path, std::string_view type) {
    if (pathKind(path) == PathKind::DeviceOrPipe)
        throw Error("{}: is a device or pipe, not a {}", path.string(), type);
    MapElementPtr root = parseMapFile(readFile(path), path.string());
    if (const std::string found = lowerCase(root->rootType()); !found.empty() && found != type)
        throw Error("{}: is not a Tiled {}, but {}", path.string(), type, inQuotes(found));
    return root;
}

void requireOrthogonalMap(const MapElement& root) {
    const std::string orientation = lowerCase(trimmed(root.text("orientation")));
    if (orientation.empty())
        throw Error("{}: is not a Tiled map: it has no \"orientation\"", root.location());
    if (orientation != "orthogonal")
        throw Error("{}: the map's orientation is {}; Ropewalk works only on orthogonal maps",
                    root.location(), inQuotes(orientation));
}

Path referencedFile(const Path& referrer, std::string source) {
    replaceAll(source, "\\", "/");
    return (resolvedPath(absolutePath(referrer).parent()) / source).normal();
}

}  // namespace ropewalk
