#pragma once

#include <string>
#include <vector>

#include "ui/dialogs/dialog.h"

namespace ropewalk {

struct Answer {
    const char* label;
    /// May be empty.
    Action action;
};

/// Asks a question that must be answered before work goes on. Enter gives the first answer and Esc the last.
/// Either key may already be on its way, so neither answer may lose anything.
void ask(Shell& shell, std::string title, std::string text, std::vector<Answer> answers);

}  // namespace ropewalk
