#pragma once

#include <functional>
#include <map>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "base/tasks/progress.h"
#include "evaluate/evaluator.h"
#include "formats/exporting/files/output_set.h"
#include "scene/inheritance.h"

namespace ropewalk {

/// Whether a two-sided mesh has a second face behind each, or leaves that to its material.
enum class BackFaces { Omit, Keep };

struct Animation;

/// What an exporter is given.
struct ExportJob {
    /// The whole scene, since an exported object's measurements may depend on other objects.
    EvaluatedScene scene;
    /// The objects and groups to write: in scene order, or in that of the tree for a format that nests them.
    std::vector<ObjectPtr> objects;
    const ExportSettings& settings;
    OutputSet& output;
    Warnings& warnings;
    const Progress& progress;

    /// Null unless the export is animated. The scene is then as at its first frame.
    const Animation* animation = nullptr;
    /// The textures of the props' models, under names that no file has.
    mutable std::map<std::string, CachedImage> modelTextures;

    double pixelsPerMetre() const { return scene.scene.settings.pixelsPerMetre; }

    const CachedImage& image(const std::string& source) const {
        const auto found = modelTextures.find(source);
        return found != modelTextures.end() ? found->second : scene.evaluator.images.get(source);
    }

    Properties propertiesOf(const Object& object) const { return exportedProperties(object, scene.scene); }

    /// Calls `visit` for each object, and reports the progress. An object's results last only for its visit.
    void forEachObject(const std::function<void(const EvaluatedObject&)>& visit) const;
    /// The same with each object's mesh, which is null for a marker, a group or a path. Any other empty mesh
    /// gives a warning instead. Meshes that overlap in one plane are moved apart; see `SurfaceStack`.
    void forEachMesh(BackFaces backFaces,
                     const std::function<void(const EvaluatedObject&, const MeshView*)>& visit) const;
    void warn(const Object& object, std::string_view remark) const;
};

}  // namespace ropewalk
