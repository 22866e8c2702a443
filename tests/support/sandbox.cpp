#include "support/sandbox.h"

#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>

#include "base/error.h"

namespace ropewalk {

namespace fs = std::filesystem;

Sandbox::Sandbox() {
    std::string pattern = (fs::temp_directory_path() / "ropewalk-test-XXXXXX").string();
    if (::mkdtemp(pattern.data()) == nullptr) throw Error("no temporary folder");
    root_ = fs::canonical(pattern);
    folder_ = root_ / "work";
    fs::create_directory(folder_);
    fs::permissions(root_, fs::perms::others_exec, fs::perm_options::add);
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

Path Sandbox::write(const std::string& name, const std::string& bytes) const {
    fs::create_directories((folder_ / name).parent_path());
    writeFile(folder_ / name, bytes);
    return folder_ / name;
}

std::vector<std::string> Sandbox::list() const {
    std::vector<std::string> names;
    for (const auto& entry : fs::directory_iterator(folder_))
        names.push_back(entry.path().filename().string());
    std::ranges::sort(names);
    return names;
}

Outcome Sandbox::run(const std::string& command) const {
    const std::string script = fmt::format(
        "cd '{0}/work' && unset DISPLAY WAYLAND_DISPLAY XDG_CONFIG_HOME XDG_STATE_HOME && "
        "export HOME='{0}' PATH='{1}':\"$PATH\" && ({2}\n) </dev/null >../out 2>../err",
        root_.string(), programPath().parent_path().string(), command);
    const int status = std::system(script.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, readFile(root_ / "out"), readFile(root_ / "err")};
}

Path programPath() {
    return ROPEWALK_PROGRAM;
}

Path sourcePath(const std::string& relative) {
    return Path(ROPEWALK_SOURCE) / relative;
}

}  // namespace ropewalk
