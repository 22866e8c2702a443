#pragma once

#include <deque>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "base/platform/platform.h"
#include "scene/file/input_files.h"
#include "scene/file/json_writer.h"

namespace ropewalk {

/// The files of one export, written under temporary names. None replaces an old file before `commit`.
class OutputSet {
public:
    /// Whether an existing file is laid out as Ropewalk writes it. An `Error` counts as no.
    using OwnFileTest = std::function<bool(const Path&)>;

    struct File {
        Path path;
        /// Empty for the target.
        OwnFileTest isOurs;
        AtomicFileWriter pending;

        File(const Path& where, OwnFileTest test) : path(where), isOurs(std::move(test)), pending(where) {}

        /// Whether it is the file that the user has named, and not a companion of that.
        bool isTarget() const { return !isOurs; }
        /// The checksums of the existing file and of its replacement.
        std::string oldChecksum() const;
        std::string newChecksum() const;
        /// Whether it is a companion, and would replace a file that no earlier export wrote.
        bool replacesForeignFile() const;
    };

    /// Opening one of the `inputs` is an `Error`, and so is having it as the target.
    OutputSet(Path target, InputFiles inputs);

    const Path& target() const { return target_; }
    TextSink open() { return open(target_, {}); }
    /// Opens a companion file in the target's folder.
    TextSink openBeside(const std::string& name, OwnFileTest isOurs) {
        return open(target_.parent() / name, std::move(isOurs));
    }

    /// Writes a whole companion file and closes it, so that there may be any number of them.
    void writeBeside(const std::string& name, OwnFileTest isOurs, std::string_view bytes) {
        openBeside(name, std::move(isOurs))(bytes);
        files_.back().pending.flush();
    }

    /// Completes the new files. They can be compared with the old ones from then on.
    void flush();
    const std::deque<File>& files() const { return files_; }
    /// Replaces the old files with the new, except at the `kept` paths.
    void commit(const std::vector<Path>& kept = {});

private:
    TextSink open(const Path& path, OwnFileTest isOurs);

    Path target_;
    InputFiles inputs_;
    std::deque<File> files_;
};

}  // namespace ropewalk
