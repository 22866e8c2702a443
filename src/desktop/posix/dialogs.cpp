#include "desktop/desktop.h"

namespace ropewalk {

void showErrorBox(const std::string& /*message*/) {}

SystemFileDialog systemFileDialog() {
    return nullptr;
}

}  // namespace ropewalk
