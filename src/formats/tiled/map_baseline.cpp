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
std::string fingerprintOf(const MapContent& map, const MapContent::Entry& entry) {
    const MapObject& object = entry.object;
    std::string text = fmt::format("{} {} {} {} {:.6g}", object.name, object.className,
                                   static_cast<int>(object.shape), object.visible, object.rotation + 0.0);
    const auto add = [&](Vec2 point) {
        fmt::format_to(std::back_inserter(text), " {:.6g} {:.6g}", point.x + 0.0, point.y + 0.0);
    };
    add(map.layers[entry.layer].offset);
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
    const MapContent content = contentOf(map, map);
    for (const MapContent::Entry& entry : content.entries) lines += fingerprintOf(content, entry) + '\n';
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
        const MapContent after = contentOf(replacement, map);
        for (const MapContent::Entry& entry : after.entries) safe.insert(fingerprintOf(after, entry));
        const MapContent now = contentOf(map, map);
        std::vector<std::string> labels;
        for (const MapContent::Entry& entry : now.entries) {
            if (!safe.contains(fingerprintOf(now, entry))) labels.push_back(labelOf(entry.object));
        }
        return labels.empty() ? "" : firstFew(std::move(labels));
    } catch (const Error&) {
        // The export has found no map there to keep.
        return {};
    }
}

}  // namespace ropewalk
