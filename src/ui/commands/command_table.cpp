#include "ui/commands/command_table.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/text.h"

namespace ropewalk {

std::string Command::shortcut() const {
    return keys.empty() ? "" : describeKey(keys[0]);
}

const Command& CommandTable::named(std::string_view name) const {
    const auto found = std::ranges::find(commands_, name, &Command::name);
    if (found == commands_.end()) throw Error("there is no command {}", inQuotes(name));
    return *found;
}

const Command* CommandTable::forKey(const Keystroke& stroke) const {
    const auto found = std::ranges::find_if(
        commands_, [&](const Command& command) { return std::ranges::count(command.keys, stroke) > 0; });
    return found == commands_.end() ? nullptr : &*found;
}

std::string describeKey(const Keystroke& stroke) {
    // In the order of `Key`, from Enter on.
    constexpr std::array names{"Enter", "Esc",  "Backspace", "Delete",  "Tab",       "Space", "←",  "→", "↑",
                               "↓",     "Home", "End",       "Page Up", "Page Down", "F1",    "F2", "F5"};
    const int code = static_cast<int>(stroke.key);
    const int named = code - static_cast<int>(Key::Enter);
    return fmt::format(
        "{}{}{}{}", stroke.modifiers.control ? controlKeyName + std::string("+") : "",
        stroke.modifiers.alt ? "Alt+" : "", stroke.modifiers.shift ? "Shift+" : "",
        named >= 0 ? names[static_cast<std::size_t>(named)] : std::string(1, static_cast<char>(code)));
}

}  // namespace ropewalk
