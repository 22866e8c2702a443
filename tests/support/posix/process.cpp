#include "support/posix/process.h"

#include <csignal>
#include <filesystem>
#include <optional>
#include <string>

#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/error.h"
#include "base/text.h"

namespace ropewalk {

Process::Process(const std::string& command, const Path& folder) : id_(fork()) {
    if (id_ < 0) throw Error("cannot start {}", command);
    if (id_ > 0) return;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (chdir(folder.string().c_str()) == 0)
        execl("/bin/sh", "sh", "-c", ("exec " + command).c_str(), nullptr);
    _exit(127);
}

Process::~Process() {
    if (status_) return;
    signal(SIGTERM);
    waitpid(id_, nullptr, 0);
}

void Process::signal(int number) const {
    kill(id_, number);
}

std::optional<int> Process::status() {
    if (int raw = 0; !status_ && waitpid(id_, &raw, WNOHANG) == id_)
        status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : -WTERMSIG(raw);
    return status_;
}

std::optional<int> Process::awaitStatus() {
    eventually([&] { return status().has_value(); });
    return status_;
}

VirtualScreen::VirtualScreen(const std::string& options)
    : server_(
          "Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1440x900x24 " + options + " 3>display 2>log",
          folder_.folder()) {
    const auto announced = [&] {
        return std::filesystem::exists(folder_ / "display") && folder_.read("display").ends_with('\n');
    };
    if (!eventually(announced)) throw Error("Xvfb did not start: {}", folder_.read("log"));
    display_ = fmt::format(":{}", trimmed(folder_.read("display")));
}

}  // namespace ropewalk
