#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "ui/commands/commands.h"
#include "ui/shell/workbench.h"

namespace ropewalk {

// What the files that fill the table of commands share.

using CommandTable = std::vector<Command>;

constexpr Keystroke plain(char key) {
    return {Key{key}};
}
constexpr Keystroke shift(char key) {
    return {Key{key}, {.shift = true}};
}
constexpr Keystroke control(char key) {
    return {Key{key}, {.control = true}};
}
constexpr Keystroke controlShift(char key) {
    return {Key{key}, {.shift = true, .control = true}};
}

inline bool hasSelection(const Workbench& bench) {
    return !bench.selection().empty();
}

template <class Kind>
bool hasSelected(const Workbench& bench) {
    return std::ranges::any_of(selectedObjects(bench.scene(), bench.selection()), &Object::as<Kind>);
}

/// Makes a command of an edit of the bench, its workspace or its document, which must find no gesture under
/// way.
template <class Edit>
std::function<void(Workbench&)> editing(Edit edit) {
    return [edit](Workbench& bench) {
        bench.editor.finishPending();
        if constexpr (std::invocable<Edit, Document&>) {
            edit(bench.document());
        } else if constexpr (std::invocable<Edit, Workspace&>) {
            edit(bench.editor.workspace());
        } else {
            edit(bench);
        }
    };
}

/// The Edit and Shape menus.
void addEditCommands(CommandTable& table);

void addPlayCommands(CommandTable& table);

}  // namespace ropewalk
