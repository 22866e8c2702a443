#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <variant>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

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
    SchemaCheck(const json& root, const json& owner) : root_(root), owner_(owner) {}

    std::set<std::string> keys;

    template <class Kind, class Value>
    void operator()(const Kind& field, const Value& fallback) {
        const std::string key(field.key);
        SCOPED_TRACE(key);
        keys.insert(key);
        const json entry = resolved(owner_.at("properties").at(key));
        const json required = owner_.value("required", json::array());
        EXPECT_EQ(std::ranges::count(required, json(key)) == 1, field.presence == Presence::Required);
        EXPECT_EQ(entry.value("default", json()),
                  field.presence == Presence::Required ? json() : defaultOf(field, fallback));
        EXPECT_TRUE(entry.contains("description"));
        if constexpr (requires { field.words; }) {
            EXPECT_EQ(entry.at("enum"), json(field.words));
        }
        if constexpr (std::is_same_v<Value, Expectation>) {
            SchemaCheck inner(root_, entry);
            forEachField(inner, fallback);
            inner.expectNoOtherKeys();
        }
        EXPECT_EQ(expectRange(entry, field.range), holdsNumbers<Value>());
    }

    void expectNoOtherKeys() const {
        std::set<std::string> listed;
        for (const auto& member : owner_.at("properties").items()) listed.insert(member.key());
        EXPECT_EQ(listed, keys);
    }

private:
    template <class Value>
    static constexpr bool holdsNumbers() {
        if constexpr (requires { typename Value::value_type; })
            return holdsNumbers<typename Value::value_type>();
        return std::is_same_v<Value, double> || std::is_same_v<Value, int>;
    }

    template <class Kind, class Value>
    static json defaultOf(const Kind& field, const Value& value) {
        if constexpr (std::is_enum_v<Value>) return field.words[static_cast<std::size_t>(value)];
        if constexpr (std::is_arithmetic_v<Value>) return value;
        if constexpr (std::is_same_v<Value, Vec2>) return {value.x, value.y};
        if constexpr (std::is_same_v<Value, Vec3>) return {value.x, value.y, value.z};
        if constexpr (std::is_same_v<Kind, SpreadField>) return value.at(0);
        return std::is_same_v<Value, Properties> ? json::object() : json();
    }

    json resolved(json entry) const {
        const json link = entry.contains("allOf") ? entry["allOf"][0] : entry;
        if (link.contains("$ref"))
            entry.update(root_.at(json::json_pointer(link["$ref"].get<std::string>().substr(1))));
        return entry;
    }

    /// Returns whether the entry has numbers, at any depth.
    bool expectRange(const json& entry, const Range& range) const {
        const bool inner = entry.contains("items") && expectRange(resolved(entry["items"]), range);
        if (!entry.contains("maximum")) return inner;
        EXPECT_EQ(entry.at(range.excludesLeast ? "exclusiveMinimum" : "minimum"), range.least);
        EXPECT_EQ(entry.at("maximum"), range.most);
        EXPECT_EQ(entry.value(json::json_pointer("/not/exclusiveMaximum"), 0.0), range.leastSize);
        return true;
    }

    const json& root_;
    const json& owner_;
};

json sceneSchema() {
    return json::parse(readFile(sourcePath("assets/scene.schema.json")));
}

TEST(Schema, HasTheReadersKeysRangesAndDefaults) {
    const json schema = sceneSchema();
    SchemaCheck top(schema, schema);
    top.keys = {"format", "version", "objects"};
    const Settings settings;
    forEachField(top, settings);
    top.expectNoOtherKeys();
    EXPECT_EQ(schema["properties"]["version"]["const"], sceneVersion);
    EXPECT_EQ(schema["properties"]["objects"]["maxItems"], limits::objects);
    const std::array<Shape, std::variant_size_v<Shape>> shapes{Polygon(), Probe(), Rope(), Picture()};
    for (const Shape& shape : shapes) {
        SchemaCheck check(schema, schema["definitions"].at(std::string(typeName(shape))));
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
    for (const Example& example : examples())
        EXPECT_TRUE(validates(sourcePath("assets/examples") / example.file)) << example.file;
    const std::string rope = R"({"type": "rope", "points": [[0,0,0], [1,0,0]], )";
    for (const std::string& object :
         {rope + R"("width": 0})", rope + R"("focal": 1e-12})", rope + R"("slack": [-1]})",
          rope + R"("sides": 3.5})", rope + R"("color": "red"})", rope + R"("properties": {"a": []}})",
          std::string(R"({"type": "polygon", "rings": [[[0,0], [1,1]]]})"),
          std::string(R"({"type": "probe"})"), std::string(R"({"type": "cube"})")}) {
        EXPECT_FALSE(validates(box.write("a.json", sceneWith(object)))) << object;
        EXPECT_NE(errorOf([&] { parsed(object); }), "no error");
    }
}

TEST(Schema, TheLatestReleasesFixtureUsesEveryKey) {
    const json schema = sceneSchema();
    const json scene = json::parse(readFile(sourcePath("tests/fixtures/releases/1.0.0/every-key.json")));
    for (const auto& member : schema["properties"].items())
        EXPECT_TRUE(scene.contains(member.key())) << member.key();
    for (const std::string type : {"polygon", "probe", "rope", "image"}) {
        for (const auto& member : schema["definitions"][type]["properties"].items()) {
            const auto uses = [&](const json& object) {
                return object.contains(member.key()) &&
                       (object["type"] == type || member.value().contains("$ref"));
            };
            EXPECT_TRUE(std::ranges::any_of(scene["objects"], uses)) << type << " " << member.key();
        }
    }
}

}  // namespace
}  // namespace ropewalk
