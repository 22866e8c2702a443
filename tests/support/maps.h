#pragma once

#include <string>

#include "support/sandbox.h"

namespace ropewalk {

/// Writes tiles.png: four tiles of 8 × 8 pixels in a row, in which every pixel has a colour of its own.
void writeTileSheet(const Sandbox& box);

/// A map of 8-pixel tiles whose first tileset is tiles.png. `attributes` has its size.
std::string mapWith(const std::string& content, const std::string& attributes = R"(width="4" height="2")");

/// A tile layer of 4 × 2 cells.
std::string tileLayer(const std::string& csv, const std::string& attributes = R"(name="Ground")");

/// Writes tiles.png and a map of `side` × `side` cells, with hills of random tiles.
Path writeLargeMap(const Sandbox& box, const std::string& name, int side);

/// Runs one of Tiled's programs without a display. A failure is an `Error`.
void runTiled(const Sandbox& box, const std::string& command);

}  // namespace ropewalk
