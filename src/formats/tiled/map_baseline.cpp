#include "formats/tiled/map_baseline.h"

#include <unordered_set>

#include <boost/crc.hpp>

#include "base/overloaded.h"
#include "base/platform/platform.h"
#include "base/text.h"
#include "formats/tiled/map_content.h"

namespace ropewalk {
namespace {

std::string crcOf(std::string_view text) {
    boost::crc_32_type crc;
    crc.process_bytes(text.data(), text.size());
    return fmt::format("{:08x}", crc.checksum());
}

/// It is the same after Tiled has merely saved the object, which rounds its numbers to six digits.
std::string fingerprintOf(const MapObject& object) {
    std::string text = fmt::format("{} {} {} {} {:.6g}", object.name, object.className,
                                   static_cast<int>(object.shape), object.visible, object.rotation + 0.0);
    const auto add = [&](Vec2 point) {
        fmt::format_to(std::back_inserter(text), " {:.6g} {:.6g}", point.x + 0.0, point.y + 0.0);
    };
    add(object.position);
    add(object.size);
    std::ranges::for_each(object.vertices, add);
    for (const auto& [name, property] : object.properties) {
        text += name + std::visit(Overloaded{[](double number) { return fmt::format("{:.6g}", number); },
                                             [](const auto& other) { return fmt::format("{}", other); }},
                                  property.value);
    }
    return crcOf(text);
}

/// `file` holds the map that is, or will be, at `map`.
MapContent contentOf(const Path& file, const Path& map) {
    MapReadLog log;
    return {*openMapFile(file, "map"), map, log};
}

}  // namespace

Path MapBaselines::fileFor(const Path& map) const {
    return folder_ / crcOf(resolvedPath(absolutePath(map)).string());
}

void MapBaselines::record(const Path& map) const try {
    std::string lines;
    for (const MapContent::Entry& entry : contentOf(map, map).entries)
        lines += fingerprintOf(entry.object) + '\n';
    createFolders(folder_);
    writeFile(fileFor(map), lines);
} catch (const Error&) {
    removeFile(fileFor(map));
}

std::string MapBaselines::editsLostTo(const Path& map, const Path& replacement) const {
    if (pathKind(fileFor(map)) != PathKind::File || !isMapFile(map)) return {};
    try {
        const std::vector<std::string> recorded = splitTrimmed(readFile(fileFor(map)), '\n');
        std::unordered_set<std::string> safe(recorded.begin(), recorded.end());
        for (const MapContent::Entry& entry : contentOf(replacement, map).entries)
            safe.insert(fingerprintOf(entry.object));
        std::vector<std::string> labels;
        for (const MapContent::Entry& entry : contentOf(map, map).entries) {
            if (!safe.contains(fingerprintOf(entry.object))) labels.push_back(labelOf(entry.object));
        }
        return labels.empty() ? "" : firstFew(std::move(labels));
    } catch (const Error&) {
        // The export has found no map there to keep.
        return {};
    }
}

}  // namespace ropewalk
