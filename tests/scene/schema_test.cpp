#include <algorithm>
#include <array>
#include <set>
#include <sstream>
#include <string>
#include <variant>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "scene/fields.h"
#include "scene/file/examples.h"
#include "scene/file/scene_file.h"
#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

using nlohmann::json;

/// A visitor of `forEachField` that compares each field with the schema's entry for its key.
class SchemaCheck {
public:
    explicit SchemaCheck(const json& owner) : owner_(owner) {}

    std::set<std::string> keys;

    template <class Value>
    void operator()(const Field& field, const Value& fallback) {
        const std::string key(field.key);
        SCOPED_TRACE(key);
        keys.insert(key);
        EXPECT_LE(field.since, sceneVersion);
        const json entry = owner_.at("properties").at(key);
        const json required = owner_.value("required", json::array());
        EXPECT_EQ(std::ranges::count(required, json(key)) == 1, field.presence == KeyPresence::Required);
        EXPECT_EQ(entry.value("default", json()),
                  field.presence == KeyPresence::Required ? json() : defaultOf(field, fallback));
        EXPECT_TRUE(entry.contains("description"));
        if constexpr (std::is_enum_v<Value>) {
            EXPECT_EQ(entry.at("enum"), json(choiceWords(Value())));
        }
        if constexpr (std::is_same_v<Value, Expectation>) expectFieldsOf(entry, fallback);
        if constexpr (std::is_same_v<Value, std::optional<BoxShape>>) expectFieldsOf(entry, BoxShape());
        if constexpr (std::is_same_v<Value, ClassTable>)
            expectFieldsOf(entry.at("additionalProperties"), ObjectClass());
        EXPECT_EQ(expectRange(entry, field.range), holdsNumbers<Value>());
    }

    void expectNoOtherKeys() const {
        std::set<std::string> listed;
        for (const auto& member : owner_.at("properties").items()) listed.insert(member.key());
        EXPECT_EQ(listed, keys);
    }

private:
    template <class Owner>
    static void expectFieldsOf(const json& entry, const Owner& defaults) {
        SchemaCheck inner(entry);
        forEachField(inner, defaults);
        inner.expectNoOtherKeys();
    }

    template <class Value>
    static constexpr bool holdsNumbers() {
        if constexpr (requires { typename Value::value_type; })
            return holdsNumbers<typename Value::value_type>();
        return std::is_same_v<Value, double> || std::is_same_v<Value, int> ||
               std::is_same_v<Value, Outline> || std::is_same_v<Value, ControlPoint>;
    }

    template <class Value>
    static json defaultOf(const Field& field, const Value& value) {
        if constexpr (std::is_enum_v<Value>) return wordFor(value);
        if constexpr (std::is_arithmetic_v<Value>) return value;
        if constexpr (std::is_same_v<Value, Solidity>) return static_cast<bool>(value);
        if constexpr (std::is_same_v<Value, Vec2>) return {value.x, value.y};
        if constexpr (std::is_same_v<Value, Vec3>) return {value.x, value.y, value.z};
        if constexpr (std::is_same_v<Value, std::vector<double>>) {
            if (field.notation == Notation::NumberOrList) return value.at(0);
        }
        return std::is_same_v<Value, Properties> ? json::object() : json();
    }

    /// Returns whether the entry has numbers, at any depth.
    bool expectRange(const json& entry, const Range& range) const {
        const bool inner = entry.contains("items") && expectRange(entry["items"], range);
        if (!entry.contains("maximum")) return inner;
        EXPECT_EQ(entry.at(range.excludesLeast ? "exclusiveMinimum" : "minimum"), range.least);
        EXPECT_EQ(entry.at("maximum"), range.most);
        EXPECT_EQ(entry.value(json::json_pointer("/not/exclusiveMaximum"), 0.0), range.leastSize);
        return true;
    }

    const json& owner_;
};

json sceneSchema() {
    return json::parse(readFile(sourcePath("assets/scene.schema.json")));
}

TEST(Schema, HasTheReadersKeysRangesAndDefaults) {
    const json schema = sceneSchema();
    SchemaCheck top(schema);
    top.keys = {"format", "version", "objects"};
    const Settings settings;
    forEachField(top, settings);
    top.expectNoOtherKeys();
    EXPECT_EQ(schema["properties"]["version"]["maximum"], sceneVersion);
    EXPECT_EQ(schema["properties"]["objects"]["maxItems"], limits::objects);
    for (const Shape& shape : blankShapes) {
        SchemaCheck check(schema["definitions"].at(std::string(traitsOf(shape).type)));
        check.keys = {"type", "name"};
        const Object object;
        forEachField(check, object);
        std::visit([&](const auto& held) { forEachField(check, held); }, shape);
        check.expectNoOtherKeys();
    }
}

TEST(Schema, AValidatorAndTheReaderAcceptAndRefuseAlike) {
    const Sandbox box;
    const auto validates = [&](const Path& file) {
        return box.run(fmt::format("'{}' -i '{}' '{}'", JSONSCHEMA_PROGRAM, file.string(),
                                   sourcePath("assets/scene.schema.json").string()))
                   .status == 0;
    };
    EXPECT_TRUE(validates(sourcePath("tests/fixtures/releases/1.0.0/every-key.json")));
    EXPECT_TRUE(validates(sourcePath("tests/fixtures/every-key.json")));
    for (const Example& example : examples())
        EXPECT_TRUE(validates(sourcePath("assets/examples") / example.file)) << example.file;
    const std::string rope = R"({"type": "rope", "points": [[0,0,0], [1,0,0]], )";
    for (
        const std::string& object :
        {rope + R"("width": 0})", rope + R"("focal": 1e-12})", rope + R"("slack": [-1]})",
         rope + R"("sides": 3.5})", rope + R"("color": "red"})", rope + R"("properties": {"a": []}})",
         std::string(R"({"type": "polygon", "rings": [[[0,0], [1,1]]]})"),
         std::string(R"({"type": "probe"})"), std::string(R"({"type": "polygon"})"),
         rope + R"("properties": {"a": {"link": 3}}})",
         std::string(R"({"type": "polygon", "ellipse": {"centre": [0,0], "size": [0,1]}})"),
         std::string(
             R"({"type": "polygon", "ellipse": {"centre": [0,0], "size": [1,1]}, "rings": [[[0,0], [1,1], [0,1]]]})"),
         std::string(R"({"type": "cube"})")}) {
        EXPECT_FALSE(validates(box.write("a.json", sceneWith(object)))) << object;
        EXPECT_NE(errorOf([&] { parsed(object); }), "no error");
    }
}

TEST(Schema, IsWhatTheGeneratorPrints) {
    EXPECT_EQ(Sandbox().run("'" SCHEMA_GENERATOR "'").out, readFile(sourcePath("assets/scene.schema.json")))
        << "run scripts/schema";
}

/// A release's own fixtures never change, so the keys that are added after it go into this one.
TEST(Schema, TheFixtureOfEveryKeyUsesThemAllAndSavesBack) {
    const Path file = sourcePath("tests/fixtures/every-key.json");
    const json scene = json::parse(readFile(file));
    const json schema = sceneSchema();
    for (const auto& member : schema["properties"].items())
        EXPECT_TRUE(scene.contains(member.key())) << member.key();
    for (const auto& kind : schema["definitions"].items()) {
        for (const auto& member : kind.value()["properties"].items()) {
            const auto uses = [&](const json& object) {
                return object["type"] == kind.key() && object.contains(member.key());
            };
            EXPECT_TRUE(std::ranges::any_of(scene["objects"], uses)) << kind.key() << " " << member.key();
        }
    }
    const LoadedScene loaded = loadScene(file);
    EXPECT_THAT(loaded.warnings, IsEmpty());
    EXPECT_EQ(sceneText(loaded.scene, file), readFile(file));
}

/// The keys in the first column of the tables under the manual's headings that end with `title`.
std::set<std::string> keysInManual(std::string_view title) {
    std::set<std::string> keys;
    std::istringstream lines(readFile(sourcePath("docs/scene-file.md")));
    bool wanted = false;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("## ")) wanted = lowerCase(line).ends_with(title);
        if (!wanted || !line.starts_with("| `")) continue;
        std::istringstream cell(line.substr(0, line.find('|', 1)));
        for (std::string gap, key; std::getline(cell, gap, '`') && std::getline(cell, key, '`');)
            keys.insert(key);
    }
    return keys;
}

TEST(Manual, HasARowForEachKeyAndForNoOther) {
    const auto keysOf = [](const auto& owner, std::set<std::string> keys) {
        forEachField([&](const Field& field, const auto& /*value*/) { keys.emplace(field.key); }, owner);
        return keys;
    };
    EXPECT_EQ(keysInManual("the scene"), keysOf(Settings(), {"format", "version", "objects"}));
    EXPECT_EQ(keysInManual("a class"), keysOf(ObjectClass(), {}));
    EXPECT_EQ(keysInManual("any object"), keysOf(Object(), {"type", "name"}));
    for (const Shape& shape : blankShapes) {
        EXPECT_EQ(keysInManual(traitsOf(shape).type),
                  std::visit([&](const auto& kind) { return keysOf(kind, {}); }, shape));
    }
}

}  // namespace
}  // namespace ropewalk
