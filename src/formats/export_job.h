#pragma once

#include <deque>

#include "base/error.h"
#include "base/files.h"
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
    Derived& derived;
    OutputSet& output;
    Warnings& warnings;
};

}  // namespace ropewalk
