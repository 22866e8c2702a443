#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "base/platform/files.h"
#include "base/progress.h"
#include "evaluate/evaluator.h"
#include "formats/exporting/output_set.h"
#include "scene/file/json_writer.h"

namespace ropewalk {

/// What an exporter is given.
struct ExportJob {
    /// All of it, since an exported object's measurements may depend on others.
    const Scene& scene;
    /// The ones to write, in scene order.
    std::vector<ObjectPtr> objects;
    const ExportSettings& settings;
    Evaluator& evaluator;
    OutputSet& output;
    Warnings& warnings;
    const Progress& progress;

    /// Calls `visit` for each object, and reports the progress.
    void forEachObject(const std::function<void(const ObjectPtr&)>& visit) const;
    /// The same for an object's triangles in the world. A rope or polygon without any gets a warning, and a
    /// probe null.
    void forEachMesh(const std::function<void(const Object&, const Mesh*)>& visit) const;
    void warn(const Object& object, std::string_view remark) const;
};

}  // namespace ropewalk
