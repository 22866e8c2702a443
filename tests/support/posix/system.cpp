#include <sys/resource.h>
#include <sys/wait.h>

#include <cstdlib>

#include "base/error.h"
#include "support/sandbox.h"

namespace ropewalk {

Outcome Sandbox::run(const std::string& command) const {
    const std::string script = fmt::format(
        "cd '{0}' && unset DISPLAY WAYLAND_DISPLAY XDG_CONFIG_HOME XDG_STATE_HOME && "
        "export HOME='{1}' PATH='{2}':\"$PATH\" && ({3}\n) </dev/null >../out 2>../err",
        folder_.string(), root_.string(), programPath().parent().string(), command);
    const int status = std::system(script.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, readFile(root_ / "out"), readFile(root_ / "err")};
}

void whileUnwritable(const Path& /*file*/, const std::function<void()>& action) {
    prepareProcess();
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{100, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
    action();
    setrlimit(RLIMIT_FSIZE, &usual);
}

}  // namespace ropewalk
