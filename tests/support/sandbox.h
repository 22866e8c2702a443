#pragma once

#include <functional>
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
    Path operator/(const std::string& name) const;
    Path write(const std::string& name, const std::string& bytes) const;
    std::string read(const std::string& name) const { return readFile(folder_ / name); }
    /// The names in it, sorted.
    std::vector<std::string> list() const;

    /// Runs a command here, in sh without a display or in cmd on Windows. In it, `ropewalk` is the program
    /// under test.
    Outcome run(const std::string& command) const;

private:
    Path root_;
    Path folder_;
};

/// The program of this build, unless ROPEWALK_TEST_PROGRAM names another.
Path programPath();
/// A file of the repository.
Path sourcePath(const std::string& relative);

/// Runs an action during which the file cannot be replaced: the disk is full, or on Windows the file is open.
void whileUnwritable(const Path& file, const std::function<void()>& action);
/// Polls until the condition holds, or gives up after a long time.
bool eventually(const std::function<bool()>& condition);

}  // namespace ropewalk
