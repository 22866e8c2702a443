#pragma once

#include "ui/dialogs/file_request.h"

namespace ropewalk {

/// Our own dialog. It browses folders, takes a typed path, and asks before a file is overwritten. If `accept`
/// throws an `Error`, the dialog comes back to show it.
void showFileDialog(UiServices& services, FileRequest request);

}  // namespace ropewalk
