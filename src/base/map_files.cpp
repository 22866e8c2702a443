#include "base/map_files.h"

#include <algorithm>

#include "base/platform/platform.h"
#include "base/text.h"

namespace ropewalk {
namespace {

bool hasEnding(std::string_view text, std::string_view ending) {
    return text.size() >= ending.size() &&
           equalIgnoringCase(text.substr(text.size() - ending.size()), ending);
}

}  // namespace

bool namesMap(std::string_view source) {
    return hasEnding(source, ".json") || std::ranges::any_of(mapEndings, [&](std::string_view ending) {
               return hasEnding(source, ending);
           });
}

bool isMapFile(const Path& path) {
    if (!hasEnding(path.string(), ".json")) return namesMap(path.string());
    if (pathKind(path) != PathKind::File) return false;
    std::string start(4096, ' ');
    InputFile(path).read(start);
    const auto has = [&](const char* text) { return start.find(text) != std::string::npos; };
    return (has("\"layers\"") || has("\"tilesets\"")) && (has("\"height\"") || has("\"tilewidth\"")) &&
           !has("\"ropewalk\"") && !has("\"geometry\"") && !has("\"features\"");
}

}  // namespace ropewalk
