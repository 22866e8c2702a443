#pragma once

#include <nlohmann/json.hpp>

#include "formats/formats.h"
#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {

using nlohmann::json;

/// A test that exports a scene, and has another program open it with a script from tests/consumers.
class ConsumerTest : public testing::Test {
protected:
    Sandbox box;
    /// Those of the last export.
    Warnings warnings;

    /// The target is a name in the sandbox.
    void write(const Scene& scene, ExportSettings settings);
    /// Runs a command that must report no error, and returns the JSON that it prints after "SEEN".
    json seenBy(const std::string& command) const;

    bool hasGodot4() const { return box.run("command -v godot4").status == 0; }
    /// Runs a script of tests/consumers/godot4 in a project with these further settings.
    json seenByGodot4(const std::string& script, const std::string& projectSettings = "") const;
};

/// The path of a file in tests/consumers, quoted for the shell.
std::string consumerPath(const std::string& name);

/// A list of two or three numbers. The z of two is 0.
Vec3 vectorOf(const json& numbers);

/// Expects each key of each named object in `expected` to have the same value in `seen`.
void expectMembers(const json& seen, const std::string& expected);

}  // namespace ropewalk
