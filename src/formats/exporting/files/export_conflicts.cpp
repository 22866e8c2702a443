#include "formats/exporting/files/export_conflicts.h"

#include "formats/formats.h"
#include "scene/file/scene_file.h"

namespace ropewalk {
namespace {

/// The scene that the log records for a target, or else the scene with the target's name beside this one.
Path ownerOf(const Path& target, const ExportProvenance& known) {
    if (const ExportLog::Entry* logged = known.log.find(target); logged != nullptr) return logged->scene;
    std::string name = target.filename();
    name.resize(name.size() - exporterFor(target).ending.size());
    return known.scene.empty() ? Path() : known.scene.parent() / (name + ".json");
}

std::optional<ExportConflict> conflictOf(const OutputSet::File& file, const ExportProvenance& known) {
    using Cause = ExportConflict::Cause;
    const bool target = file.isTarget();
    if (stampOf(file.path).empty() || (target && known.targetApproved)) return {};
    // An owner that is no longer there has been renamed or moved, most likely to this scene.
    const Path owner = target ? ownerOf(file.path, known) : Path();
    if (!stampOf(owner).empty() && !sameFile(owner, known.scene))
        return ExportConflict{file.path, Cause::OtherScene, owner};
    const std::string old = file.oldChecksum();
    const ExportLog::Entry* logged = known.log.find(file.path);
    if ((logged != nullptr && logged->checksum == old) || old == file.newChecksum()) return {};
    if (!target && logged == nullptr && !file.replacesForeignFile()) return {};
    return ExportConflict{file.path, logged != nullptr ? Cause::Changed : Cause::Foreign};
}

/// Drops the conflicts over files that are identical to what an earlier state of the scene exports.
void excuseExportsOf(const std::function<Scene()>& earlierScene, const ExportSettings& settings,
                     const Progress& progress, std::vector<ExportConflict>& conflicts) {
    const auto excusable = [](const ExportConflict& conflict) {
        return conflict.cause != ExportConflict::Cause::OtherScene;
    };
    if (std::ranges::none_of(conflicts, excusable)) return;
    try {
        const Scene scene = earlierScene();
        const ExportSettings& remembered = scene.settings.lastExport;
        Evaluator evaluator;
        const PreparedExport earlier =
            prepareExport(scene, evaluator,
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
    if (exporterFor(output.target()).options.merges) {
        const std::string lost =
            known.maps.editsLostTo(known.exported, output.target(), output.files()[0].pending.temporary());
        if (lost.empty()) return {};
        return {{output.target(), ExportConflict::Cause::EditedInTiled, {}, lost}};
    }
    std::vector<ExportConflict> conflicts;
    for (const OutputSet::File& file : output.files()) {
        if (const std::optional<ExportConflict> conflict = conflictOf(file, known))
            conflicts.push_back(*conflict);
    }
    excuseExportsOf(known.original, settings, progress.part(0, 0.5), conflicts);
    excuseExportsOf([&] { return loadScene(known.scene).scene; }, settings, progress.part(0.5, 1), conflicts);
    return conflicts;
}

}  // namespace ropewalk
