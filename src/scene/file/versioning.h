#pragma once

#include <algorithm>

#include "base/text.h"
#include "scene/file/field_reader.h"

namespace ropewalk {

// A scene is saved in the oldest format version that can hold it, so that older releases can still open it.

inline int versionNeededBy(const Properties& properties) {
    const auto isLink = [](const auto& entry) { return std::holds_alternative<Link>(entry.second); };
    return std::ranges::any_of(properties, isLink) ? 2 : 1;
}

/// The version that the owner's values need: the newest among its fields that differ from their defaults.
template <HasFields Owner>
int versionNeededBy(const Owner& owner) {
    static const Owner defaults{};
    int version = 1;
    forEachField(
        [&](const Field& field, const auto& value, const auto& fallback) {
            if (field.since > version && value != fallback) version = field.since;
            version = std::max(version, versionNeededBy(value));
        },
        owner, defaults);
    return version;
}

/// A user's own key in an older file may have a name that `version` has given a meaning. This renames each
/// such key to `x-NAME`, so that saving does not make it take effect. `location` starts each warning.
template <class Owner>
void renameClashingKeys(const Owner& owner, int version, UnknownKeys& keys, std::string_view location,
                        Warnings& warnings) {
    forEachField(
        [&](const Field& field, const auto& /*value*/) {
            const auto clashes = [&](const auto& entry) {
                return field.since <= version && spellsKey(entry.first, field.key);
            };
            for (auto old = keys.end(); (old = std::ranges::find_if(keys, clashes)) != keys.end();
                 keys.erase(old)) {
                std::string name = "x-" + old->first;
                while (!keys.try_emplace(name, old->second).second) name.insert(0, "x-");
                warnings.push_back(
                    fmt::format("{}: your key {} is saved as {}, because format version {} uses that name",
                                location, inQuotes(old->first), inQuotes(name), field.since));
            }
        },
        owner);
}

}  // namespace ropewalk
