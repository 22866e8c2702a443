#include <cstdlib>

#include "base/error.h"
#include "base/platform/windows/win32.h"
#include "support/sandbox.h"

namespace ropewalk {

Outcome Sandbox::run(const std::string& command) const {
    static const int pathSet = _wputenv_s(
        L"PATH", toUtf16(programPath().parent().string() + ';' + environmentVariable("PATH")).c_str());
    if (pathSet != 0) throw Error("PATH cannot be set");
    const std::string script = fmt::format(R"(cd /d "{0}" && ({1}) <NUL >"{2}\out" 2>"{2}\err")",
                                           folder_.string(), command, root_.string());
    const int status = _wsystem(toUtf16(script).c_str());
    return {status, readFile(root_ / "out"), readFile(root_ / "err")};
}

void whileUnwritable(const Path& file, const std::function<void()>& action) {
    HANDLE held = CreateFileW(systemPath(file).c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING,
                              0, nullptr);
    action();
    CloseHandle(held);
}

}  // namespace ropewalk
