#pragma once

#include "ui/dialogs/file_request.h"

namespace ropewalk {

/// Shows the system's file dialog. That has no room for the request's options, so they follow in one of ours.
void startSystemFileFlow(UiServices& services, FileRequest request);

}  // namespace ropewalk
