#pragma once

#include <deque>
#include <string>
#include <utility>

#include "base/files.h"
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

}  // namespace ropewalk
