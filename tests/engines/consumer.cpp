#include "engines/consumer.h"

#include <sstream>

namespace ropewalk {

void ConsumerTest::write(const Scene& scene, ExportSettings settings) {
    Evaluator evaluator;
    settings.target = box / settings.target;
    warnings = exportScene(scene, evaluator, settings);
}

json ConsumerTest::seenBy(const std::string& command) const {
    const Outcome outcome = box.run(command);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    json seen;
    std::istringstream lines(outcome.out + outcome.err);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("SEEN ")) {
            seen = json::parse(line.substr(5));
        } else if (line.find("PagedAllocator") == std::string::npos) {
            // Godot 4 reports that allocator at its exit, whatever the scene.
            EXPECT_THAT(line, testing::Not(testing::ContainsRegex("ERROR|Error|WARNING")));
        }
    }
    if (seen.is_null()) throw Error("{} described nothing: {}{}", command, outcome.out, outcome.err);
    return seen;
}

json ConsumerTest::seenByGodot4(const std::string& script, const std::string& projectSettings) const {
    box.write("project.godot",
              "config_version=5\n[application]\nrun/main_scene=\"res://main.tscn\"\n" + projectSettings);
    box.write("main.tscn", readFile(sourcePath("tests/consumers/godot4/main.tscn")));
    box.write("describe.gd", readFile(sourcePath("tests/consumers/godot4/" + script)));
    return seenBy("timeout 300 godot4 --headless --path .");
}

std::string consumerPath(const std::string& name) {
    return fmt::format("'{}'", sourcePath("tests/consumers/" + name).string());
}

Vec3 vectorOf(const json& numbers) {
    return {numbers.at(0).get<double>(), numbers.at(1).get<double>(),
            numbers.size() > 2 ? numbers[2].get<double>() : 0};
}

void expectMembers(const json& seen, const std::string& expected) {
    const json objects = json::parse(expected);
    for (const auto& [name, members] : objects.items()) {
        for (const auto& [key, value] : members.items())
            EXPECT_EQ(seen.at(name).at(key), value) << name << " " << key;
    }
}

}  // namespace ropewalk
