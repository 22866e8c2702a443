#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/platform/files.h"
#include "scene/fields.h"
#include "scene/file/json_parser.h"

namespace ropewalk {

/// Reads one JSON object's members into fields, as the visitor of `forEachField`. Keys and choices may be in
/// any letter case. Every complaint starts with the object's place.
class FieldReader {
public:
    FieldReader(const Json& json, std::string location, const Path& folder);

    void setLocation(std::string location) { location_ = std::move(location); }
    const std::string& location() const { return location_; }

    template <class Kind, class Value>
    void operator()(const Kind& field, Value& value) {
        if (const Json* json = take(field)) read(field, *json, value);
    }

    /// The member for a field, or null if it is left out and may be. It no longer counts as unknown.
    const Json* take(const Field& field);
    /// The members that were not taken, each with a warning.
    UnknownKeys leftovers(Warnings& warnings) const;

    /// The position of a word among the choices.
    std::size_t choose(std::string_view key, const Json& json, std::span<const std::string_view> words) const;
    [[noreturn]] void fail(std::string_view cause) const;
    [[noreturn]] void expected(std::string_view key, std::string_view what, const Json& found) const;

private:
    void read(const Field& field, const Json& json, bool& value) const;
    void read(const Field& field, const Json& json, int& value) const;
    void read(const Field& field, const Json& json, double& value) const;
    void read(const Field& field, const Json& json, std::string& value) const;
    void read(const Field& field, const Json& json, Color& value) const;
    void read(const Field& field, const Json& json, Vec2& value) const;
    void read(const Field& field, const Json& json, Vec3& value) const;
    void read(const Field& field, const Json& json, std::vector<double>& values) const;
    void read(const Field& field, const Json& json, std::vector<std::string>& names) const;
    void read(const Field& field, const Json& json, std::vector<Vec3>& points) const;
    void read(const Field& field, const Json& json, Rings& rings) const;
    void read(const Field& field, const Json& json, Properties& properties) const;
    void read(const Field& field, const Json& json, Expectation& expectation) const;
    void read(const SpreadField& field, const Json& json, std::vector<double>& values) const;
    void read(const PathField& field, const Json& json, std::string& path) const;

    template <class Kind, class Value>
    void read(const Kind& field, const Json& json, std::optional<Value>& value) const {
        read(field, json, value.emplace());
    }

    template <std::size_t Count, class Choice>
        requires std::is_enum_v<Choice>
    void read(const ChoiceField<Count>& field, const Json& json, Choice& value) const {
        value = static_cast<Choice>(choose(field.key, json, field.words));
    }

    template <class Vec>
    std::vector<Vec> readPoints(const Field& field, const Json& json, std::size_t least) const;
    template <class Vec>
    Vec readPoint(const Field& field, const Json& json) const;

    const Json& json_;
    std::string location_;
    const Path& folder_;
    /// A key as it was typed, and as its field spells it.
    using Taken = std::pair<std::string_view, std::string_view>;
    std::vector<Taken> taken_;
};

}  // namespace ropewalk
