#pragma once

#include <deque>

#include <functional>
#include <string>
#include <string_view>
#include <vector>
#include "base/error.h"
#include "base/files.h"
#include "base/progress.h"
#include "regions/derived.h"
#include "scene/json_writer.h"

namespace ropewalk {

/// The files of one export. None replaces an old file until all are complete.
class OutputSet {
public:
    /// `scenePath` is the one file that must not be written; it may be empty.
    OutputSet(Path target, Path scenePath) : target_(std::move(target)), scenePath_(std::move(scenePath)) {}

    const Path& target() const { return target_; }
    TextSink open() { return open(target_); }
    /// A companion in the target's folder.
    TextSink openBeside(const std::string& name) { return open(target_.parent_path() / name); }
    void commit();

private:
    TextSink open(const Path& path);

    Path target_;
    Path scenePath_;
    std::deque<SafeFile> files_;
};

/// What an exporter is given.
struct ExportJob {
    /// All of it, since an exported object's measurements may depend on others.
    const Scene& scene;
    /// The ones to write, in scene order.
    std::vector<ObjectPtr> objects;
    const ExportSettings& settings;
    Derived& derived;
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
