#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/commands/commands.h"

namespace ropewalk {

/// The commands whose menu and label hold each word of the query: those that can run first, then those that
/// start with it.
std::vector<const Command*> findCommands(const Workbench& bench, std::string_view query);

/// Opens a box in which to find a command by typing, and run it.
void showPalette(Workbench& bench);

}  // namespace ropewalk
