#pragma once

#include <functional>
#include <span>

#include "base/parsing/json_builder.h"
#include "geometry/vec.h"

// The tree of one of Tiled's JSON files. Lists of tile ids and of points are packed into binary values, which
// take a quarter and a fifteenth of the memory. An object that is an item of a list remembers its place in
// the text, and is written as it was until `markEdited` is called for it.
namespace ropewalk {

Json parseTmjTree(std::string_view text, const std::string& name);
/// `text` is what the tree was parsed from. An object that holds tile ids must not have been edited.
void writeTmjTree(const Json& root, std::string_view text, const std::function<void(std::string_view)>& sink);

/// Call it for the objects around an edited one too.
void markEdited(Json::object_t& object);
/// A copy without the places in the text.
Json plainJson(const Json& value);

template <class Item>
Json packedJson(std::span<const Item> items) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(items.data());
    return Json::binary({bytes, bytes + items.size_bytes()});
}

/// Empty unless the value is packed.
template <class Item>
std::vector<Item> unpackedJson(const Json& value) {
    if (!value.is_binary()) return {};
    const Json::binary_t& bytes = value.get_binary();
    std::vector<Item> items(bytes.size() / sizeof(Item));
    std::ranges::copy(bytes, reinterpret_cast<std::uint8_t*>(items.data()));
    return items;
}

}  // namespace ropewalk
