#pragma once

#include <deque>

#include "editor/input.h"
#include "ui/dialogs/dialog.h"

namespace ropewalk {

/// Something that the user can ask for.
struct Command {
    /// Where it is listed: "File", or "File/Examples" for a submenu.
    std::string menu;
    /// It is unique, and is how other code finds the command.
    std::string name;
    std::vector<Keystroke> keys;
    Action run;
    /// If empty, the command is always enabled.
    std::function<bool()> enabled;
    /// Set only for a toggle, or for one of several choices.
    std::function<bool()> checked;
    /// Set only if the menu's text differs from the name.
    std::function<std::string()> label;
    const char* icon = nullptr;
    /// Whether it has a separator above it in its menu.
    bool startsGroup = false;
    /// Whether it is in the context menu too.
    bool contextual = false;
    /// If empty, the command is always listed.
    std::function<bool()> listed;

    bool isEnabled() const { return isListed() && (!enabled || enabled()); }
    bool isListed() const { return !listed || listed(); }
    bool isChecked() const { return checked && checked(); }
    std::string currentLabel() const { return label ? label() : name; }
    /// Its first key, as "Ctrl+Shift+S", or nothing.
    std::string shortcut() const;
};

/// All commands, in the order of the menus. The menus, toolbars, shortcuts and help are drawn from it.
class CommandTable {
public:
    explicit CommandTable(ActionQueue& actions) : actions_(actions) {}

    Command& add(Command command) { return commands_.emplace_back(std::move(command)); }
    const std::deque<Command>& all() const { return commands_; }
    const Command& named(std::string_view name) const;
    /// Null if the key has none.
    const Command* forKey(const Keystroke& stroke) const;
    /// Runs the command once the panels have been drawn, if it is enabled.
    void invoke(const Command& command) const {
        if (command.isEnabled()) actions_.later(command.run);
    }

private:
    ActionQueue& actions_;
    std::deque<Command> commands_;
};

std::string describeKey(const Keystroke& stroke);

}  // namespace ropewalk
