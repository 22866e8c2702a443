// Prints the scene file's JSON Schema, from the fields that the scene's structs declare.

#include <cstdio>

#include <nlohmann/json.hpp>

#include "assets/builtin_textures.h"
#include "geometry/props/builtin_props.h"
#include "geometry/sweep/section.h"
#include "scene/file/scene_file.h"

namespace ropewalk {
namespace {

using Schema = nlohmann::ordered_json;

/// A whole number is written without a decimal point.
Schema number(double value) {
    return value == std::floor(value) ? Schema(static_cast<std::int64_t>(value)) : Schema(value);
}

Schema numberIn(const Range& range, const char* type = "number") {
    Schema schema{{"type", type},
                  {range.excludesLeast ? "exclusiveMinimum" : "minimum", number(range.least)},
                  {"maximum", number(range.most)}};
    if (range.leastSize > 0)
        schema["not"] = {{"exclusiveMinimum", -range.leastSize},
                         {"exclusiveMaximum", range.leastSize},
                         {"not", {{"const", 0}}}};
    return schema;
}

Schema listOf(const Schema& items, int fewest) {
    return {{"type", "array"}, {"items", items}, {"minItems", fewest}};
}

Schema pointIn(const Range& range, int size) {
    Schema schema = listOf(numberIn(range), size);
    schema["maxItems"] = size;
    return schema;
}

template <class Owner>
void addFields(Schema& object, const Owner& defaults);

Schema emptyObject() {
    return {{"type", "object"},
            {"additionalProperties", false},
            {"required", Schema::array()},
            {"properties", Schema::object()}};
}

/// Gives the schema of a field whose member starts with this value. A new type of member needs a case here.
struct Describe {
    const Field& field;

    Schema operator()(bool value) const { return {{"type", "boolean"}, {"default", value}}; }
    Schema operator()(int value) const { return withDefault(numberIn(field.range, "integer"), value); }
    Schema operator()(double value) const { return withDefault(numberIn(field.range), number(value)); }
    Schema operator()(Vec2 value) const {
        return withDefault(pointIn(field.range, 2), {number(value.x), number(value.y)});
    }
    Schema operator()(Vec3 value) const {
        return withDefault(pointIn(field.range, 3), {number(value.x), number(value.y), number(value.z)});
    }
    Schema operator()(Color /*value*/) const {
        return {{"type", "string"}, {"pattern", "^#?([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$"}};
    }
    Schema operator()(const std::vector<Vec3>& /*value*/) const { return listOf(pointIn(field.range, 3), 2); }
    Schema operator()(const std::vector<ControlPoint>& /*value*/) const {
        return listOf(pointOr(KeyedPoint(), 3), 2);
    }
    Schema operator()(const Outline& /*value*/) const {
        return listOf(listOf(pointOr(KeyedVertex(), 2), 3), 1);
    }
    Schema operator()(const Rings& /*value*/) const { return listOf(listOf(pointIn(field.range, 2), 3), 0); }
    Schema operator()(const Ring& /*value*/) const {
        return withMost(listOf(pointIn(field.range, 2), 3), mostSectionPoints);
    }
    Schema operator()(const std::vector<Color>& /*value*/) const {
        return withMost(listOf((*this)(Color()), 0), mostPropColors);
    }
    Schema operator()(const std::vector<Prop>& /*value*/) const {
        return withMost(listOf((*this)(Prop()), 0), mostPropsOnARope);
    }
    Schema operator()(const std::vector<ObjectRef>& /*value*/) const {
        return {{"type", "array"}, {"items", {{"type", "string"}}}};
    }

    Schema operator()(const Properties& /*value*/) const {
        // These three keywords apply only to a value that is an object, which is a link.
        Schema value{{"type", {"string", "number", "boolean", "object"}},
                     {"additionalProperties", false},
                     {"required", {"link"}}};
        value["properties"]["link"]["type"] = {"string", "null"};
        return {{"type", "object"}, {"additionalProperties", value}, {"default", Schema::object()}};
    }
    Schema operator()(const Boxed<Tie>& /*value*/) const { return (*this)(KeyedTie()); }
    Schema operator()(const Boxed<TiledOrigin>& /*value*/) const { return (*this)(TiledOrigin()); }
    Schema operator()(const Boxed<TileSource>& /*value*/) const { return (*this)(TileSource()); }
    Schema operator()(const Solidity& value) const { return (*this)(static_cast<bool>(value)); }
    Schema operator()(const ObjectRef& /*value*/) const { return {{"type", "string"}}; }
    Schema operator()(const ClassPtr& /*value*/) const { return {{"type", "string"}}; }
    Schema operator()(const Choices& /*value*/) const {
        return {{"type", "object"}, {"additionalProperties", listOf({{"type", "string"}}, 1)}};
    }
    Schema operator()(const ClassTable& /*value*/) const {
        return {{"type", {"object", "string"}},
                {"maxProperties", limits::classes},
                {"additionalProperties", (*this)(ObjectClass())}};
    }

    Schema operator()(const std::string& /*value*/) const {
        Schema schema{{"type", "string"}};
        for (const BuiltinProp& prop : builtinProps().first(field.key == "model" ? builtinProps().size() : 0))
            schema["examples"].push_back(prop.name);
        if (field.key != "texture") return schema;
        for (const BuiltinTexture& texture : builtinTextures()) schema["examples"].push_back(texture.name);
        return schema;
    }

    Schema operator()(const std::vector<double>& values) const {
        Schema schema = listOf(numberIn(field.range), 1);
        if (field.notation != Notation::NumberOrList) return schema;
        schema.update((*this)(values.at(0)));
        schema["type"] = {"number", "array"};
        return schema;
    }

    template <class Choice>
        requires std::is_enum_v<Choice>
    Schema operator()(Choice value) const {
        return {{"enum", choiceWords(Choice())}, {"default", wordFor(value)}};
    }

    template <class Value>
    Schema operator()(const std::optional<Value>& /*unset*/) const {
        Schema schema = (*this)(Value());
        schema.erase("default");
        return schema;
    }

    template <HasFields Owner>
    Schema operator()(const Owner& value) const {
        Schema schema = emptyObject();
        addFields(schema, value);
        return schema;
    }

    /// The keywords for a list and those for an object each apply only to that type.
    template <class Keyed>
    Schema pointOr(const Keyed& keyed, int size) const {
        Schema schema = pointIn(field.range, size);
        schema.update((*this)(keyed));
        schema["type"] = {"array", "object"};
        return schema;
    }

    static Schema withMost(Schema list, std::size_t most) {
        list["maxItems"] = most;
        return list;
    }

    static Schema withDefault(Schema schema, const Schema& value) {
        schema["default"] = value;
        return schema;
    }
};

template <class Owner>
void addFields(Schema& object, const Owner& defaults) {
    forEachField(
        [&](const Field& field, const auto& value) {
            Schema entry{{"description", std::string(field.description) + "."}};
            entry.update(Describe{field}(value));
            if (field.since > 1)
                entry["$comment"] = "Needs format version " + std::to_string(field.since) + ".";
            if (field.presence == KeyPresence::Required) {
                entry.erase("default");
                object["required"].push_back(field.key);
            }
            object["properties"][std::string(field.key)] = entry;
        },
        defaults);
}

Schema definitionOf(const Shape& shape) {
    Schema definition = emptyObject();
    definition["required"].push_back("type");
    definition["properties"] = {
        {"type", {{"const", traitsOf(shape).type}}},
        {"name",
         {{"description", "Unique in the scene. A missing or repeated name is numbered."},
          {"type", "string"}}}};
    addFields(definition, Object());
    std::visit([&](const auto& kind) { addFields(definition, kind); }, shape);
    if (std::holds_alternative<Polygon>(shape)) {
        for (const char* form : {"rings", "rectangle", "ellipse"})
            definition["oneOf"].push_back({{"required", {form}}});
    }
    return definition;
}

Schema sceneSchema() {
    Schema schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Ropewalk scene"}};
    schema.update(emptyObject());
    schema["required"] = {"format", "version", "objects"};
    schema["properties"] = {{"format", {{"const", "ropewalk"}}},
                            {"version", numberIn({1, sceneVersion}, "integer")}};
    addFields(schema, Settings());

    Schema object{{"type", "object"}, {"required", {"type"}}};
    for (const Shape& shape : blankShapes) {
        const std::string type(traitsOf(shape).type);
        object["properties"]["type"]["enum"].push_back(type);
        object["allOf"].push_back(
            {{"if", {{"required", {"type"}}, {"properties", {{"type", {{"const", type}}}}}}},
             {"then", {{"$ref", "#/definitions/" + type}}}});
        schema["definitions"][type] = definitionOf(shape);
    }
    schema["properties"]["objects"] = {{"type", "array"}, {"maxItems", limits::objects}, {"items", object}};
    return schema;
}

}  // namespace
}  // namespace ropewalk

int main() try {
    return std::puts(ropewalk::sceneSchema().dump(2).c_str()) < 0 ? 1 : 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
