#pragma once

#include <string>

#include "base/error.h"
#include "base/path.h"
#include "scene/file/json_parser.h"

// Classes as JSON: inside a scene, or in a file that several scenes share.
namespace ropewalk {

/// Reads a JSON object of name and class. `location` starts each message.
ClassTable readClasses(const Json& json, const std::string& location, Warnings& warnings);

/// The table keeps `path` as its file.
ClassTable loadClassFile(const Path& path, Warnings& warnings);
/// Writes the table's own file. Saving a scene does not.
void saveClassFile(const ClassTable& classes);

}  // namespace ropewalk
