#include <cstdlib>

#include "base/error.h"
#include "base/platform/windows/win32.h"
#include "support/sandbox.h"

namespace ropewalk {

Outcome Sandbox::run(const std::string& command) const {
    static const int pathSet = _wputenv_s(
        L"PATH", toUtf16(programPath().parent().string() + ';' + environmentVariable("PATH")).c_str());
    if (pathSet != 0) throw Error("PATH cannot be set");
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    const auto create = [&](const char* name) {
        return CreateFileW(systemPath(root_ / name).c_str(), GENERIC_WRITE, FILE_SHARE_READ, &inherited,
                           CREATE_ALWAYS, 0, nullptr);
    };
    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdOutput = create("out"),
                       .hStdError = create("err")};
    PROCESS_INFORMATION shell{};
    std::wstring line = toUtf16("cmd /c " + command);
    DWORD status = 1;
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, systemPath(folder_).c_str(),
                       &start, &shell) == 0)
        throw Error("cannot start {}", command);
    WaitForSingleObject(shell.hProcess, INFINITE);
    GetExitCodeProcess(shell.hProcess, &status);
    for (HANDLE handle : {shell.hProcess, shell.hThread, start.hStdOutput, start.hStdError})
        CloseHandle(handle);
    return {static_cast<int>(status), readFile(root_ / "out"), readFile(root_ / "err")};
}

void whileUnwritable(const Path& file, const std::function<void()>& action) {
    HANDLE held = CreateFileW(systemPath(file).c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING,
                              0, nullptr);
    action();
    CloseHandle(held);
}

}  // namespace ropewalk
