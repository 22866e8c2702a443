#pragma once

#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/limits.h"
#include "geometry/plane.h"

namespace ropewalk {

/// The numbers that a field allows.
struct Range {
    double least;
    double most;
    bool excludesLeast = false;
    /// Zero aside, no value may be nearer to zero than this.
    double leastSize = 0;

    bool holds(double value) const {
        return (excludesLeast ? value > least : value >= least) && value <= most &&
               (value == 0 || std::abs(value) >= leastSize);
    }
    /// The nearest value in the range.
    double nearest(double value) const;
    /// The message for a value outside the range: "must be above 0, not -1".
    std::string complaint(double value) const;
};

/// For a value that holds no numbers.
inline constexpr Range noRange{};
inline constexpr Range coordinateRange{-limits::coordinate, limits::coordinate};
inline constexpr Range sizeRange{0, limits::coordinate, true};

/// Keys that this version does not know, with their values as JSON text, kept so that a save loses nothing.
using UnknownKeys = std::map<std::string, std::string>;

enum class KeyPresence {
    Optional,     ///< left out of a saved file while it has its default
    AlwaysSaved,  ///< optional, but saved even when it has its default
    Required,
};

/// How a value is written in JSON, where its C++ type does not say.
enum class Notation {
    Plain,
    Path,          ///< text that is a path relative to the scene file, or a built-in name
    NumberOrList,  ///< a list of numbers, which may be given as one number
};

/// One key of the scene file. The reader, the writer, validation, the inspector and the JSON Schema all
/// follow from it. Its default is the initial value of the member that it is declared with.
///
/// A struct declares its keys, in the file's order, in a static `forEachField(visit, self...)`. That calls
/// `visit(field, self.member...)` for each, so one visit can walk several values side by side.
struct Field {
    std::string_view key;
    std::string_view description;
    /// It applies to each number in the value.
    Range range = coordinateRange;
    KeyPresence presence = KeyPresence::Optional;
    Notation notation = Notation::Plain;
    /// The format version that introduced it.
    int since = 1;
    /// For references: whether one is dropped when its target is deleted. Otherwise it keeps the name.
    bool dropsDeleted = false;
};

template <class Visit, class Owner, class... More>
void forEachField(Visit&& visit, Owner& owner, More&... more) {
    Owner::forEachField(visit, owner, more...);
}

template <class Owner>
concept HasFields = requires(Owner owner, int visit) { Owner::forEachField(visit, owner); };

/// Stands in for a list of numbers that is stored across several members. It is set after the other fields.
using ListSetter = std::function<void(const std::vector<double>&)>;

/// How the file spells each value of an enumeration, in order. Each one in the file has an overload.
constexpr std::array<std::string_view, 2> choiceWords(Plane /*any*/) {
    return {"xz", "xy"};
}

/// The format version that a value needs. One that a later version can spell in a new way, such as a new
/// choice, has an overload of this.
template <class Value>
int versionNeededBy(const Value& /*value*/) {
    return 1;
}

template <class Choice>
std::string_view wordFor(Choice choice) {
    return choiceWords(Choice())[static_cast<std::size_t>(choice)];
}

}  // namespace ropewalk
