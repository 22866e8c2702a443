#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/shell/workbench.h"

namespace ropewalk {

/// Something that the user can ask for. The menus, the toolbars, the shortcuts and the help all come from the
/// table of these.
struct Command {
    /// Where it is listed: "File", or "File/Examples" for a submenu.
    std::string menu;
    /// Unique, and so also how other code finds it.
    std::string name;
    std::vector<Keystroke> keys;
    std::function<void(Workbench&)> run;
    /// Always, if empty.
    std::function<bool(const Workbench&)> enabled;
    /// Only for a toggle or one of several choices.
    std::function<bool(const Workbench&)> checked;
    /// Only where the menu says more than the name.
    std::function<std::string(const Workbench&)> label;
    const char* icon = nullptr;
    /// Has a line above it in its menu.
    bool startsGroup = false;
    /// Is also in the menu of a right click.
    bool contextual = false;
    /// Always, if empty.
    std::function<bool(const Workbench&)> listed;

    bool isEnabled(const Workbench& bench) const { return isListed(bench) && (!enabled || enabled(bench)); }
    bool isListed(const Workbench& bench) const { return !listed || listed(bench); }
    bool isChecked(const Workbench& bench) const { return checked && checked(bench); }
    std::string labelIn(const Workbench& bench) const { return label ? label(bench) : name; }
    /// Its first key, as "Ctrl+Shift+S"; or nothing.
    std::string shortcut() const;
    /// Runs it once the panels have been drawn, if it is enabled.
    void invoke(Workbench& bench) const;
};

const std::vector<Command>& commands();
const Command& commandNamed(std::string_view name);
/// Null if the key has none.
const Command* commandFor(const Keystroke& stroke);

std::string describeKey(const Keystroke& stroke);

}  // namespace ropewalk
