#include "base/platform/windows/win32.h"
#include "desktop/desktop.h"

namespace ropewalk {

void keepGamepadLibrariesLoaded() {
    for (const wchar_t* name : {L"xinput1_4.dll", L"dinput8.dll"}) {
        HMODULE library = nullptr;
        GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN, name, &library);
    }
}

}  // namespace ropewalk
