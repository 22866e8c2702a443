#pragma once

#include <string>
#include <vector>

#include "base/platform/platform.h"

namespace ropewalk {

struct Outcome {
    int status;
    std::string out;
    std::string err;
};

/// A folder of its own for a test, in which it can run programs. It is removed afterwards.
class Sandbox {
public:
    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    const Path& folder() const { return folder_; }
    Path operator/(const std::string& name) const { return folder_ / name; }
    Path write(const std::string& name, const std::string& bytes) const;
    std::string read(const std::string& name) const { return readFile(folder_ / name); }
    /// The names in it, sorted.
    std::vector<std::string> list() const;

    /// Runs a shell command here, without a display. In it, `ropewalk` is the program under test.
    Outcome run(const std::string& command) const;

private:
    Path root_;
    Path folder_;
};

Path programPath();
/// A file of the repository.
Path sourcePath(const std::string& relative);

}  // namespace ropewalk
