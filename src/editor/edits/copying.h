#pragma once

#include <string>
#include <string_view>

#include "base/error.h"
#include "editor/workspace.h"

namespace ropewalk {

/// The selected objects as a scene file's text, for the clipboard.
std::string copiedText(const Document& document);
/// Adds the objects of a `copiedText` at their original positions. Any other text is an `Error`.
Warnings pasteText(Document& document, std::string_view text);
/// The copies lie a little to the right and down, so that they can be seen.
void duplicateSelection(Workspace& workspace);

}  // namespace ropewalk
