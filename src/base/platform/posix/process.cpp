#include <csignal>
#include <cstdlib>

#include <unistd.h>

#include "base/platform/native.h"
#include "base/platform/platform.h"
#include "base/system.h"

namespace ropewalk {
namespace {

Path userFolder(const char* variable, const char* inHome) {
    if (thisSystem == System::MacOs) return homeFolder() / "Library/Application Support/Ropewalk";
    const Path given = environmentVariable(variable);
    return (given.isAbsolute() ? given : homeFolder() / inHome) / "ropewalk";
}

}  // namespace

FileHandle native::standardInput() {
    return STDIN_FILENO;
}

FileHandle native::standardOutput() {
    return STDOUT_FILENO;
}

FileHandle native::standardError() {
    return STDERR_FILENO;
}

void prepareProcess() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

std::vector<std::string> programArguments(int argc, const char* const* argv) {
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

ErrorStream errorStream() {
    return ::isatty(STDERR_FILENO) != 0 ? ErrorStream::Terminal : ErrorStream::Redirected;
}

std::string environmentVariable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

Path homeFolder() {
    return environmentVariable("HOME").empty() ? "/" : environmentVariable("HOME");
}

Path configFolder() {
    return userFolder("XDG_CONFIG_HOME", ".config");
}

Path stateFolder() {
    return userFolder("XDG_STATE_HOME", ".local/state");
}

}  // namespace ropewalk
