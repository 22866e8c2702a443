#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/commands.h"

namespace ropewalk {

/// The commands whose menu and label hold each word of the query: those that can run first, then those that
/// start with it.
std::vector<const Command*> findCommands(const Workbench& bench, std::string_view query);

/// A box in which to find a command by typing, and run it.
class Palette {
public:
    void draw(Workbench& bench);

private:
    /// Returns the one that was clicked.
    const Command* drawRows(Workbench& bench, const std::vector<const Command*>& found);

    std::string query_;
    std::size_t current_ = 0;
    std::size_t first_ = 0;
};

}  // namespace ropewalk
