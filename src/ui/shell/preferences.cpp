#include "ui/shell/preferences.h"

#include <nlohmann/json.hpp>

#include "base/generic/overloaded.h"
#include "scene/file/field_reader.h"

namespace ropewalk {
namespace {

template <class Visit, class Held>
void forEachPreference(Visit&& visit, Held& held) {
    visit(Field{"recent"}, held.recent);
    visit(Field{"recent_folders"}, held.recentFolders);
    visit(Field{"window_size", {}, {1, 1e5}}, held.windowSize);
    visit(Field{"column_width", {}, columnWidthRange}, held.columnWidth);
    visit(Field{"outliner_height", {}, {0, 1e5}}, held.outlinerHeight);
    visit(Field{"folded_sections"}, held.foldedSections);
    visit(Field{"snap"}, held.snapping.enabled);
    visit(Field{"snap_to_grid"}, held.snapping.grid);
    visit(Field{"snap_to_vertices"}, held.snapping.vertices);
    visit(Field{"snap_to_edges"}, held.snapping.edges);
}

void moveToFront(std::vector<std::string>& paths, const Path& path) {
    const std::string text = absolutePath(path).normal().string();
    std::erase_if(paths, [&](const Path& other) { return other == Path(text); });
    paths.insert(paths.begin(), text);
    paths.resize(std::min(paths.size(), Preferences::mostRecent));
}

}  // namespace

Preferences Preferences::load(const Path& file) {
    try {
        Preferences loaded{file};
        const Json json = parseJson(readFile(file), file.string());
        forEachPreference(FieldReader(json, file.string(), file), loaded);
        return loaded;
    } catch (const Error&) {
        return {file};
    }
}

void Preferences::save() const {
    if (file.empty()) return;
    Json json;
    const auto writeSize = [&](const Field& field, Vec2 size) { json[field.key] = {size.x, size.y}; };
    const auto write = [&](const Field& field, const auto& value) { json[field.key] = value; };
    forEachPreference(Overloaded{writeSize, write}, *this);
    try {
        createFolders(file.parent());
        writeFile(file, json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
    } catch (const std::runtime_error&) {
        return;
    }
}

void Preferences::reloadRecent() {
    if (file.empty()) return;
    Preferences stored = load(file);
    recent = std::move(stored.recent);
    recentFolders = std::move(stored.recentFolders);
}

void Preferences::addRecent(const Path& scene) {
    reloadRecent();
    moveToFront(recent, scene);
    moveToFront(recentFolders, resolvedPath(absolutePath(scene).parent()));
    save();
}

void Preferences::addRecentFolder(const Path& folder) {
    reloadRecent();
    moveToFront(recentFolders, resolvedPath(folder));
    save();
}

}  // namespace ropewalk
