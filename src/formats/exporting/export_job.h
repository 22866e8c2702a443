#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "base/progress.h"
#include "evaluate/evaluator.h"
#include "formats/exporting/output_set.h"

namespace ropewalk {

/// What an exporter is given.
struct ExportJob {
    /// All of it, since an exported object's measurements may depend on others.
    EvaluatedScene scene;
    /// The ones to write, in scene order.
    std::vector<ObjectPtr> objects;
    const ExportSettings& settings;
    OutputSet& output;
    Warnings& warnings;
    const Progress& progress;

    double pixelsPerMetre() const { return scene.scene.settings.pixelsPerMetre; }

    /// Calls `visit` for each object, and reports the progress.
    void forEachObject(const std::function<void(const EvaluatedObject&)>& visit) const;
    /// The same with each object's triangles. A marker gets null, and an object without triangles gets a
    /// warning.
    void forEachMesh(const std::function<void(const EvaluatedObject&, const Mesh*)>& visit) const;
    void warn(const Object& object, std::string_view remark) const;
};

}  // namespace ropewalk
