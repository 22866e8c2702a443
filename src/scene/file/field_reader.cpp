#include "scene/file/field_reader.h"

#include <cstring>

#include <nlohmann/json.hpp>

#include "base/embedded.h"
#include "base/system.h"
#include "base/text.h"
#include "scene/file/class_file.h"
#include "scene/file/scene_file.h"
#include "scene/references.h"

namespace ropewalk {
namespace {

template <class Vec>
std::optional<Vec> pointIn(const Range& range, const Json& json) {
    if (!json.is_array() || json.size() != static_cast<std::size_t>(Vec::length())) return {};
    Vec point{};
    int axis = 0;
    for (const Json& number : json.get_ref<const Json::array_t&>()) {
        if (!number.is_number() || !range.holds(number.get<double>())) return {};
        point[axis++] = number.get<double>();
    }
    return point;
}

}  // namespace

bool spellsKey(std::string_view typed, std::string_view key) {
    for (char letter : typed) {
        if (letter == '_' || letter == '-' || letter == ' ') continue;
        if (key.starts_with('_')) key.remove_prefix(1);
        if (key.empty() || key[0] != (letter >= 'A' && letter <= 'Z' ? letter | 0x20 : letter)) return false;
        key.remove_prefix(1);
    }
    return key.empty();
}

FieldReader::FieldReader(const Json& json, std::string location, const Path& folder, int version)
    : json_(json), location_(std::move(location)), folder_(folder), version_(version) {
    if (!json.is_object()) fail(fmt::format("must be an object in {{ }}, not {}", describeJson(json)));
}

void FieldReader::operator()(const Field& field, ListSetter set) {
    std::vector<double> values;
    (*this)(field, values);
    if (!values.empty()) listsToSet_.emplace_back(std::bind_front(std::move(set), std::move(values)));
}

void FieldReader::setLists() try {
    for (const auto& set : std::exchange(listsToSet_, {})) set();
} catch (const Error& cause) {
    fail(cause.what());
}

const Json* FieldReader::take(const Field& field) {
    if (field.since > version_) return nullptr;
    const auto& members = json_.get_ref<const Json::object_t&>();
    auto found = members.find(field.key);
    if (found == members.end()) {
        found = std::ranges::find_if(members,
                                     [&](const auto& member) { return spellsKey(member.first, field.key); });
    }
    if (found != members.end()) taken_.emplace_back(found->first, field.key);
    if (found != members.end() && !found->second.is_null()) return &found->second;
    if (field.presence == KeyPresence::Required) fail(fmt::format("the key \"{}\" is missing", field.key));
    return nullptr;
}

UnknownKeys FieldReader::leftovers(Warnings& warnings) const {
    warnings.insert(warnings.end(), innerWarnings_.begin(), innerWarnings_.end());
    UnknownKeys unknown;
    for (const auto& [key, value] : json_.get_ref<const Json::object_t&>()) {
        if (std::ranges::count(taken_, key, &Taken::first) > 0) continue;
        // Saving may omit the known spelling, and this one would then be read instead.
        for (const auto& [other, known] : taken_) {
            if (spellsKey(key, known)) {
                fail(fmt::format("the keys {} and {} mean the same; keep one", inQuotes(other),
                                 inQuotes(key)));
            }
        }
        warnings.push_back(fmt::format("{}: unknown key {} is kept, but not used", location_, inQuotes(key)));
        unknown.emplace(key, compactJson(value));
    }
    return unknown;
}

void FieldReader::fail(std::string_view cause) const {
    throw Error("{}: {}", location_, cause);
}

void FieldReader::expected(std::string_view key, std::string_view what, const Json& found) const {
    fail(fmt::format("{} must be {}, not {}", key, what, describeJson(found)));
}

void FieldReader::requireVersion(int version, std::string_view what) const {
    if (version > version_) fail(fmt::format(R"({} needs "version": {})", what, version));
}

std::size_t FieldReader::choose(std::string_view key, const Json& json,
                                std::span<const std::string_view> words) const {
    for (std::size_t i = 0; json.is_string() && i < words.size(); ++i) {
        if (equalIgnoringCase(trimmed(json.get_ref<const std::string&>()), words[i])) return i;
    }
    const std::string choices = listed(std::vector<std::string>(words.begin(), words.end()), "or");
    if (!json.is_string()) expected(key, choices, json);
    fail(fmt::format("unknown {} {}; use {}", key, inQuotes(json.get_ref<const std::string&>()), choices));
}

void FieldReader::read(const Field& field, const Json& json, bool& value) const {
    if (!json.is_boolean()) expected(field.key, "true or false", json);
    value = json.get<bool>();
}

void FieldReader::read(const Field& field, const Json& json, double& value) const {
    if (!json.is_number()) expected(field.key, "a number", json);
    value = json.get<double>();
    if (!field.range.holds(value)) fail(fmt::format("{} {}", field.key, field.range.complaint(value)));
}

void FieldReader::read(const Field& field, const Json& json, int& value) const {
    double number = 0;
    read(field, json, number);
    if (number != std::floor(number)) expected(field.key, "a whole number", json);
    value = static_cast<int>(number);
}

void FieldReader::read(const Field& field, const Json& json, std::string& value) const {
    if (!json.is_string()) expected(field.key, "text in quotes", json);
    value = json.get<std::string>();
    if (field.notation != Notation::Path) return;
    if (value.find('\0') != std::string::npos) expected(field.key, "a path", json);
    if (isBuiltin(lowerCase(value))) {
        value = lowerCase(value);
    } else if (!value.empty()) {
        std::ranges::replace(value, '\\', '/');
        // A file on another of Windows' drives cannot be found on other systems, but must be saved as it was.
        const Path path = (folder_ / value).normal();
        if (onWindows || !startsWithDrive(value) || pathKind(path) != PathKind::Missing)
            value = path.string();
    }
}

void FieldReader::read(const Field& field, const Json& json, Color& value) const {
    const auto color =
        json.is_string() ? Color::parse(trimmed(json.get_ref<const std::string&>())) : std::nullopt;
    if (!color) expected(field.key, R"("#rrggbb" or "#rrggbbaa")", json);
    value = *color;
}

template <class Vec>
Vec FieldReader::readPoint(const Field& field, const Json& json) const {
    // The location of each coordinate is formatted only if the point is bad.
    if (const std::optional<Vec> point = pointIn<Vec>(field.range, json)) return *point;
    if (!json.is_array() || json.size() != static_cast<std::size_t>(Vec::length())) {
        expected(field.key,
                 Vec::length() == 2 ? "a list of two numbers" : "a list of three numbers, [x, y, z]", json);
    }
    Vec point{};
    for (int axis = 0; axis < Vec::length(); ++axis) {
        read({fmt::format("{}[{}]", field.key, axis), {}, field.range}, json[static_cast<std::size_t>(axis)],
             point[axis]);
    }
    return point;
}

template <class Vec>
std::vector<Vec> FieldReader::readPoints(
    const Field& field, const Json& json, std::size_t least,
    const std::function<Vec(const Field&, const Json&, std::size_t)>& readKeyed) const {
    const PackedPoints packed(json);
    if (!json.is_array() || packed.count + packed.rest(json).size() < least)
        expected(field.key, fmt::format("a list of {} or more points", least), json);
    if (packed.count > 0 && packed.width != static_cast<std::size_t>(Vec::length()))
        readPoint<Vec>({fmt::format("{}[0]", field.key)}, Json::array_t(packed.width));
    std::vector<Vec> points(packed.count);
    if (packed.count > 0) std::memcpy(&points[0].x, packed.bytes.data(), packed.bytes.size());
    for (const Json& item : packed.rest(json)) {
        const std::string key = fmt::format("{}[{}]", field.key, points.size());
        const bool keyed = readKeyed && item.is_object();
        if (keyed) requireVersion(2, key + " is an object, which");
        points.push_back(keyed ? readKeyed({key}, item, points.size())
                               : readPoint<Vec>({key, {}, field.range}, item));
    }
    return points;
}

void FieldReader::read(const Field& field, const Json& json, Vec2& value) const {
    value = readPoint<Vec2>(field, json);
}

void FieldReader::read(const Field& field, const Json& json, Vec3& value) const {
    value = readPoint<Vec3>(field, json);
}

void FieldReader::read(const Field& field, const Json& json, std::vector<Vec3>& points) const {
    points = readPoints<Vec3>(field, json, 2);
}

void FieldReader::read(const Field& field, const Json& json, std::vector<ControlPoint>& points) const {
    std::vector<std::pair<std::size_t, KeyedPoint>> keyed;
    points = controlPointsAt(
        readPoints<Vec3>(field, json, 2, [&](const Field& item, const Json& object, std::size_t index) {
            readStrictly(item, object, keyed.emplace_back(index, KeyedPoint()).second);
            return keyed.back().second.position;
        }));
    for (const auto& [index, point] : keyed) points[index] = static_cast<const ControlPoint&>(point);
}

void FieldReader::read(const Field& field, const Json& json, Ring& section) const {
    section = readPoints<Vec2>(field, json, 3);
    section.resize(countWithoutClosing(section));
}

void FieldReader::read(const Field& field, const Json& json, Rings& rings) const {
    if (!json.is_array()) expected(field.key, "a list of rings", json);
    for (const Json& item : json)
        rings.push_back(
            readPoints<Vec2>({fmt::format("{}[{}]", field.key, rings.size()), {}, field.range}, item, 3));
}

void FieldReader::read(const Field& field, const Json& json, std::vector<Color>& colors) const {
    if (!json.is_array() && !json.is_string()) expected(field.key, "a list of colours", json);
    for (const Json& item : json) read(field, item, colors.emplace_back());
}

void FieldReader::read(const Field& field, const Json& json, std::vector<Prop>& props) const {
    if (json.is_object()) return readStrictly(field, json, props.emplace_back());
    if (!json.is_array()) expected(field.key, "a list of objects in { }", json);
    for (const Json& item : json) {
        const std::string key = fmt::format("{}[{}]", field.key, props.size());
        readStrictly({key}, item, props.emplace_back());
    }
}

void FieldReader::read(const Field& field, const Json& json, Outline& outline) const {
    Rings& rings = outline.vertices;
    if (!json.is_array() || json.empty()) expected(field.key, "a list of one or more rings", json);
    if (pointIn<Vec2>(field.range, json[0])) {
        fail(fmt::format("{} must be a list of rings, but is a list of points; put one more [ ] around it",
                         field.key));
    }
    std::size_t first = 0;
    std::optional<std::size_t> lastKeyed;
    const auto readVertex = [&](const Field& item, const Json& object, std::size_t index) {
        KeyedVertex vertex;
        readStrictly(item, object, vertex);
        outline.setHandles(first + index, vertex.handles);
        lastKeyed = first + index;
        return vertex.at;
    };
    for (const Json& item : json) {
        Ring ring = readPoints<Vec2>({fmt::format("{}[{}]", field.key, rings.size()), {}, field.range}, item,
                                     3, readVertex);
        // A repeated closing point is dropped, and leaves its handle to the first, unless a curve joins the
        // two.
        while (ring.size() > 3 && ring.back() == ring[0]) {
            const VertexHandles start = outline.handlesAt(first);
            const VertexHandles end = outline.handlesAt(first + ring.size() - 1);
            const bool keyed = lastKeyed == first + ring.size() - 1;
            if (keyed && end != start && (end.out != Vec2(0) || start.in != Vec2(0))) break;
            ring.pop_back();
            outline.setHandles(first + ring.size(), {});
            if (keyed) outline.setHandles(first, {end.in, start.out});
            lastKeyed.reset();
        }
        first += ring.size();
        rings.push_back(std::move(ring));
    }
}

void FieldReader::read(const Field& field, const Json& json, std::vector<double>& values) const {
    if (field.notation == Notation::NumberOrList && !json.is_array())
        return read(field, json, values.emplace_back());
    if (!json.is_array() || json.empty()) expected(field.key, "a list of numbers", json);
    values.assign(json.size(), 0);
    for (std::size_t i = 0; i < values.size(); ++i) {
        read({fmt::format("{}[{}]", field.key, i), {}, field.range}, json[i], values[i]);
    }
}

void FieldReader::read(const Field& field, const Json& json, std::vector<std::string>& names) const {
    if (!json.is_array() && !json.is_string()) expected(field.key, "a list of names", json);
    for (const Json& item : json) {
        const std::string key = fmt::format("{}[{}]", field.key, names.size());
        read(Field{key}, item, names.emplace_back());
    }
}

void FieldReader::read(const Field& field, const Json& json, std::vector<ObjectRef>& references) const {
    std::vector<std::string> names;
    read(field, json, names);
    references = referencesByName(names);
}

void FieldReader::read(const Field& field, const Json& json, Properties& properties) const {
    if (!json.is_object()) expected(field.key, "an object in { }", json);
    for (const auto& [name, value] : json.get_ref<const Json::object_t&>()) {
        std::optional<PropertyValue> property = asProperty(value);
        const std::optional<Link> link = asLink(value);
        if (link && version_ < 2)
            fail(fmt::format(R"(the property {} is a link, which needs "version": 2)", inQuotes(name)));
        if (link) property = *link;
        if (!property) {
            expected("the property " + inQuotes(name),
                     version_ < 2 ? "text, a number, true or false"
                                  : R"(text, a number, true, false or {"link": NAME})",
                     value);
        }
        properties[name] = *property;
    }
}

template <class Owner>
void FieldReader::readStrictly(const Field& field, const Json& json, Owner& owner) const {
    FieldReader inner(json, fmt::format("{}: {}", location_, field.key), folder_, version_);
    inner.readAll(owner);
    Warnings unused;
    const UnknownKeys others = inner.leftovers(unused);
    if (others.empty()) return;
    std::vector<std::string> keys;
    forEachField([&](const Field& known, const auto& /*value*/) { keys.emplace_back(known.key); }, owner);
    inner.fail(fmt::format("unknown key {}; use {}", inQuotes(others.begin()->first), listed(keys, "or")));
}

/// A misspelt key would let a check pass without checking, so here it is an error.
void FieldReader::read(const Field& field, const Json& json, Expectation& expectation) const {
    readStrictly(field, json, expectation);
}

void FieldReader::read(const Field& field, const Json& json, ThrowExpectation& expectation) const {
    readStrictly(field, json, expectation);
    // Null counts as absent elsewhere, but "hits": null can only mean that nothing is in the way.
    for (const auto& [key, value] : json.get_ref<const Json::object_t&>()) {
        if (spellsKey(key, "hits") && value.is_null() && !expectation.clear) expectation.clear = true;
    }
}

void FieldReader::read(const Field& field, const Json& json, BoxShape& box) const {
    readStrictly(field, json, box);
}

void FieldReader::read(const Field& field, const Json& json, Boxed<Tie>& tie) const {
    KeyedTie keyed;
    readStrictly(field, json, keyed);
    tie = Boxed<Tie>(keyed);
}

void FieldReader::read(const Field& field, const Json& json, Boxed<TiledOrigin>& origin) const {
    origin = Boxed<TiledOrigin>(TiledOrigin());
    readStrictly(field, json, *origin);
}

void FieldReader::read(const Field& field, const Json& json, Boxed<TileSource>& source) const {
    source = Boxed<TileSource>(TileSource());
    readStrictly(field, json, *source);
}

void FieldReader::read(const Field& field, const Json& json, ClassPtr& definition) const {
    std::string name;
    read(field, json, name);
    if (!name.empty()) definition = ClassPtr({std::move(name)});
}

void FieldReader::read(const Field& field, const Json& json, Choices& choices) const {
    if (!json.is_object()) expected(field.key, "an object in { }", json);
    for (const auto& [name, texts] : json.get_ref<const Json::object_t&>()) {
        const std::string key = fmt::format("{} {}", field.key, inQuotes(name));
        if (!texts.is_array() || texts.empty()) expected(key, "a list of one or more texts", texts);
        read(Field{key}, texts, choices[name]);
    }
}

void FieldReader::read(const Field& field, const Json& json, ClassTable& classes) const {
    if (json.is_object()) {
        classes = readClasses(json, fmt::format("{}: {}", location_, field.key), innerWarnings_);
        return;
    }
    if (!json.is_string()) expected(field.key, "an object in { }, or the path of a file", json);
    std::string path;
    read({.key = field.key, .notation = Notation::Path}, json, path);
    try {
        if (!path.empty()) classes = loadClassFile(path, innerWarnings_);
    } catch (const Error& cause) {
        fail(fmt::format("{}: {}", field.key, cause.what()));
    }
}

}  // namespace ropewalk
