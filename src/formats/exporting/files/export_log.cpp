#include "formats/exporting/files/export_log.h"

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include "scene/file/json_parser.h"
#include "scene/file/scene_file.h"

namespace ropewalk {
namespace {

constexpr std::size_t mostEntries = 1000;

Path loggedPath(const Path& file) {
    return file.empty() ? file : baseFolder(file) / file.filename();
}

std::vector<ExportLog::Entry> readEntries(const Path& file) try {
    std::vector<ExportLog::Entry> entries;
    for (const Json& entry : Json::parse(readFile(file))) {
        entries.push_back({entry.at("file").get<std::string>(), entry.at("checksum").get<std::string>(),
                           entry.at("scene").get<std::string>()});
    }
    return entries;
} catch (const std::exception&) {
    return {};
}

}  // namespace

ExportLog::ExportLog(Path file) : file_(std::move(file)), entries_(readEntries(file_)) {}

const ExportLog::Entry* ExportLog::find(const Path& file) const {
    const auto found = std::ranges::find(entries_, loggedPath(file), &Entry::file);
    return found == entries_.end() ? nullptr : &*found;
}

void ExportLog::add(std::span<const Entry> written) {
    entries_ = readEntries(file_);
    for (const Entry& entry : written) {
        const Entry latest{loggedPath(entry.file), entry.checksum, loggedPath(entry.scene)};
        std::erase_if(entries_, [&](const Entry& other) { return other.file == latest.file; });
        entries_.insert(entries_.begin(), latest);
    }
    entries_.resize(std::min(entries_.size(), mostEntries));
    Json json = Json::array();
    for (const Entry& entry : entries_)
        json.push_back(
            {{"file", entry.file.string()}, {"checksum", entry.checksum}, {"scene", entry.scene.string()}});
    try {
        createFolders(file_.parent());
        writeFile(file_, json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
    } catch (const std::runtime_error&) {
        return;
    }
}

void ExportLog::claim(const Path& file, const Path& scene) {
    if (const Entry* logged = find(file); logged != nullptr && logged->scene.empty())
        add(std::array{Entry{file, logged->checksum, scene}});
}

}  // namespace ropewalk
