#include "formats/export_conflicts.h"

#include <algorithm>
#include <functional>
#include <optional>

#include "formats/formats.h"
#include "scene/scene_file.h"

namespace ropewalk {
namespace {

std::optional<ExportConflict> conflictOf(const OutputSet::File& file, const ExportProvenance& known) {
    using Cause = ExportConflict::Cause;
    const bool target = !file.isOurs;
    if (stampOf(file.path).empty() || (target && known.targetApproved)) return {};
    const std::string old = file.oldChecksum();
    const ExportLog::Entry* logged = known.log.find(file.path);
    // A scene that is no longer there has been renamed or moved, most likely to this one.
    if (target && logged != nullptr && !stampOf(logged->scene).empty() &&
        !sameFile(logged->scene, known.scene))
        return ExportConflict{file.path, Cause::OtherScene, logged->scene};
    if ((logged != nullptr && logged->checksum == old) || old == file.newChecksum()) return {};
    if (!target && logged == nullptr && !file.replacesForeignFile()) return {};
    return ExportConflict{file.path, logged != nullptr ? Cause::Changed : Cause::Foreign};
}

/// Drops the conflicts over files that hold just what another state of the scene exports.
void excuseExportsOf(const std::function<Scene()>& earlierScene, const ExportSettings& settings,
                     const Progress& progress, std::vector<ExportConflict>& conflicts) {
    const auto excusable = [](const ExportConflict& conflict) {
        return conflict.cause != ExportConflict::Cause::OtherScene;
    };
    if (std::ranges::none_of(conflicts, excusable)) return;
    try {
        const Scene scene = earlierScene();
        const ExportSettings& remembered = scene.settings.lastExport;
        Derived derived;
        const PreparedExport earlier =
            prepareExport(scene, derived,
                          sameFile(remembered.target, settings.target) ? remembered : settings, {}, progress);
        for (const OutputSet::File& file : earlier.output.files()) {
            if (file.oldChecksum() != file.newChecksum()) continue;
            std::erase_if(conflicts, [&](const ExportConflict& conflict) {
                return excusable(conflict) && sameFile(conflict.file, file.path);
            });
        }
    } catch (const Error&) {
        // A scene that cannot be read or exported excuses nothing, and the user is asked.
        return;
    }
}

}  // namespace

std::vector<ExportConflict> conflictsOf(const OutputSet& output, const ExportSettings& settings,
                                        const ExportProvenance& known, const Progress& progress) {
    std::vector<ExportConflict> conflicts;
    for (const OutputSet::File& file : output.files()) {
        if (const std::optional<ExportConflict> conflict = conflictOf(file, known))
            conflicts.push_back(*conflict);
    }
    excuseExportsOf([&] { return known.original; }, settings, progress.part(0, 0.5), conflicts);
    excuseExportsOf([&] { return loadScene(known.scene).scene; }, settings, progress.part(0.5, 1), conflicts);
    return conflicts;
}

}  // namespace ropewalk
