#include "formats/gltf/import_hints.h"

#include "base/text.h"
#include "formats/godot/godot_text.h"

namespace ropewalk {

std::optional<std::string_view> godotImportHint(std::string_view name) {
    // The last two apply to materials, which are named after objects.
    constexpr std::array<std::string_view, 13> hints{
        "convcolonly", "convcol", "colonly", "col",   "occonly", "occ", "navmesh",
        "rigid",       "vehicle", "wheel",   "noimp", "alpha",   "vcol"};
    // Godot first makes the name fit for a node, and then ignores a number at its end.
    std::string stem = lowerCase(godotNodeName(std::string(name)));
    stem.erase(stem.find_last_not_of("0123456789_ ") + 1);
    for (const std::string_view hint : hints) {
        const std::string word(hint);
        if (stem.find('$' + word) != std::string::npos || stem.ends_with('-' + word) ||
            stem.ends_with('_' + word))
            return hint;
    }
    return {};
}

}  // namespace ropewalk
