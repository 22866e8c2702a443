#pragma once

#include <string>
#include <vector>

#include "ui/dialogs/dialog.h"

namespace ropewalk {

struct PromptButton {
    const char* label;
    /// May be empty.
    Action action;
};

/// Asks a question in a modal dialog. Enter gives the first answer and Esc the last. The user may press
/// either before seeing the question, so neither answer may lose work.
void ask(UiServices& services, std::string title, std::string text, std::vector<PromptButton> answers);

}  // namespace ropewalk
