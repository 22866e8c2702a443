#include "support/sandbox.h"

#include <algorithm>
#include <chrono>
#include <random>
#include <thread>

#include "base/error.h"
#include "base/system.h"

namespace ropewalk {

Sandbox::Sandbox() {
    std::random_device random;
    root_ = resolvedPath(std::filesystem::temp_directory_path()) /
            fmt::format("ropewalk-test-{:08x}{:08x}", random(), random());
    // Such a name shows up any path that does not travel as Unicode, or is not quoted.
    folder_ = root_ / "wörk 作業";
    createFolder(root_);
    createFolder(folder_);
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    std::filesystem::remove_all(root_, ignored);
}

Path Sandbox::operator/(const std::string& name) const {
    return folder_ / (onWindows ? Path(name).normal() : Path(name));
}

Path Sandbox::write(const std::string& name, const std::string& bytes) const {
    createFolders((*this / name).parent());
    writeFile(*this / name, bytes);
    return *this / name;
}

std::vector<std::string> Sandbox::list() const {
    std::vector<std::string> names;
    for (const Path& path : listFolder(folder_).paths) names.push_back(path.filename());
    std::ranges::sort(names);
    return names;
}

Path programPath() {
    const std::string other = environmentVariable("ROPEWALK_TEST_PROGRAM");
    return absolutePath(other.empty() ? ROPEWALK_PROGRAM : other);
}

Path sourcePath(const std::string& relative) {
    return absolutePath(Path(ROPEWALK_SOURCE) / relative);
}

bool eventually(const std::function<bool()>& condition) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 30s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(30ms);
    }
    return true;
}

}  // namespace ropewalk
