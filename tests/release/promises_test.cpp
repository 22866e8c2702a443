#include <filesystem>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "scene/file/scene_file.h"
#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

using nlohmann::json;

std::vector<Path> releasedFiles(const std::string& ending) {
    std::vector<Path> files;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(sourcePath("tests/fixtures/releases"))) {
        if (entry.path().extension() == ending) files.emplace_back(entry.path());
    }
    return files;
}

TEST(Promises, EverySceneThatAReleaseSavedOpensWhole) {
    EXPECT_THAT(releasedFiles(".json"), testing::SizeIs(testing::Ge(3)));
    for (const Path& file : releasedFiles(".json")) {
        const LoadedScene loaded = loadScene(file);
        EXPECT_THAT(loaded.warnings, IsEmpty());
        EXPECT_EQ(sceneText(loaded.scene, file), readFile(file));
    }
}

/// Each key's path with its value's type. All the items of a list share a path.
void collectKeys(const json& value, const std::string& path, std::set<std::string>& keys) {
    if (!value.is_structured()) {
        keys.insert(path + " " + value.type_name());
        return;
    }
    for (const auto& member : value.items())
        collectKeys(member.value(), value.is_array() ? path + "[]" : path + "." + member.key(), keys);
}

/// A transcript has "$ COMMAND", run among its release's scenes, and then the keys of the JSON that it
/// printed.
TEST(Promises, EveryCommandOfAReleaseStillRunsAndPrintsItsKeys) {
    ASSERT_THAT(releasedFiles(".txt"), testing::Not(IsEmpty()));
    for (const Path& file : releasedFiles(".txt")) {
        const Sandbox box;
        std::filesystem::copy(file.parent(), box.folder());
        std::istringstream lines(readFile(file));
        std::set<std::string> keys;
        for (std::string line; std::getline(lines, line);) {
            if (!line.starts_with("$ ")) {
                EXPECT_TRUE(keys.contains(line)) << line;
                continue;
            }
            const Outcome outcome = box.run(line.substr(2));
            EXPECT_EQ(outcome.status, 0) << line << "\n" << outcome.err;
            keys.clear();
            collectKeys(json::parse(outcome.out, nullptr, false), "", keys);
        }
    }
}

}  // namespace
}  // namespace ropewalk
