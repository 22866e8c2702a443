#pragma once

#include <functional>
#include <string>
#include <vector>

namespace ropewalk {

using Action = std::function<void()>;

/// A question that must be answered before work goes on.
struct Prompt {
    struct Answer {
        const char* label;
        /// May be empty.
        Action action;
    };

    std::string title;
    std::string text;
    /// Enter gives the first and Esc the last.
    std::vector<Answer> answers;
};

struct Workbench;

void drawPrompt(Workbench& bench);

}  // namespace ropewalk
