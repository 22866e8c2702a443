#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/platform/platform.h"
#include "scene/file/json_parser.h"
#include "scene/scene.h"

namespace ropewalk {

/// Reads one JSON object's members into fields. Keys and choices may be in any letter case. Every error
/// starts with the object's location.
class FieldReader {
public:
    /// Paths are relative to `folder`. Fields that are newer than `version` are left to `leftovers`.
    FieldReader(const Json& json, std::string location, const Path& folder, int version = 1);

    void setLocation(std::string location) { location_ = std::move(location); }
    void setVersion(int version) { version_ = version; }

    template <class Value>
    void operator()(const Field& field, Value& value) {
        if (const Json* json = take(field)) read(field, *json, value);
    }
    void operator()(const Field& field, ListSetter set);

    template <class Owner>
    void readAll(Owner& owner) {
        forEachField(*this, owner);
        setLists();
    }

    /// The member for a field, or null if an optional one is absent. It no longer counts as unknown.
    const Json* take(const Field& field);
    /// The members that were not taken, each with a warning.
    UnknownKeys leftovers(Warnings& warnings) const;

    /// The index of a word among the choices.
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
    void read(const Field& field, const Json& json, std::vector<ObjectRef>& references) const;
    void read(const Field& field, const Json& json, std::vector<Vec3>& points) const;
    void read(const Field& field, const Json& json, std::vector<ControlPoint>& points) const;
    void read(const Field& field, const Json& json, Outline& outline) const;
    void read(const Field& field, const Json& json, Ring& section) const;
    void read(const Field& field, const Json& json, Rings& rings) const;
    void read(const Field& field, const Json& json, std::vector<Color>& colors) const;
    void read(const Field& field, const Json& json, std::vector<Prop>& props) const;
    void read(const Field& field, const Json& json, Properties& properties) const;
    void read(const Field& field, const Json& json, Expectation& expectation) const;
    void read(const Field& field, const Json& json, ThrowExpectation& expectation) const;
    void read(const Field& field, const Json& json, BoxShape& box) const;
    void read(const Field& field, const Json& json, Boxed<Tie>& tie) const;
    void read(const Field& field, const Json& json, Boxed<TiledOrigin>& origin) const;
    void read(const Field& field, const Json& json, Boxed<TileSource>& source) const;
    void read(const Field& field, const Json& json, Solidity& solid) const { read(field, json, solid.own); }
    void read(const Field& field, const Json& json, ObjectRef& reference) const {
        read(field, json, reference.name);
    }
    /// The class has only its name until `bindClasses`.
    void read(const Field& field, const Json& json, ClassPtr& definition) const;
    void read(const Field& field, const Json& json, Choices& choices) const;
    void read(const Field& field, const Json& json, ClassTable& classes) const;
    /// Reads a small JSON object in which an unknown key is an error.
    template <class Owner>
    void readStrictly(const Field& field, const Json& json, Owner& owner) const;
    void setLists();

    template <class Value>
    void read(const Field& field, const Json& json, std::optional<Value>& value) const {
        read(field, json, value.emplace());
    }

    template <class Choice>
        requires std::is_enum_v<Choice>
    void read(const Field& field, const Json& json, Choice& value) const {
        value = static_cast<Choice>(choose(field.key, json, choiceWords(Choice())));
        requireVersion(versionNeededBy(value), fmt::format("{} \"{}\"", field.key, wordFor(value)));
    }

    void requireVersion(int version, std::string_view what) const;

    /// An item that is an object goes to `readKeyed(field, item, index)`, if that is given, which returns its
    /// position.
    template <class Vec>
    std::vector<Vec> readPoints(
        const Field& field, const Json& json, std::size_t least,
        const std::function<Vec(const Field&, const Json&, std::size_t)>& readKeyed = {}) const;
    template <class Vec>
    Vec readPoint(const Field& field, const Json& json) const;

    const Json& json_;
    std::string location_;
    const Path& folder_;
    int version_;
    std::vector<std::function<void()>> listsToSet_;
    /// A key as it was typed, and as its field spells it.
    using Taken = std::pair<std::string_view, std::string_view>;
    std::vector<Taken> taken_;
    /// Warnings from reading the classes, which `leftovers` passes on.
    mutable Warnings innerWarnings_;
};

/// Whether a key as typed means `key`, though its letter case or separators may differ.
bool spellsKey(std::string_view typed, std::string_view key);

}  // namespace ropewalk
