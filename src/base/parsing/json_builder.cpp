#include "base/parsing/json_builder.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"

namespace ropewalk {

JsonCounts prescanJson(std::string_view text, const std::string& source) {
    if (trimmed(text).empty()) throw Error("{}: the file is empty", source);
    if (text.find('\0') != std::string_view::npos)
        throw Error("{}: is not UTF-8 text; if it is UTF-16, save it as UTF-8", source);
    JsonCounts counts;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view bare = text.substr(at, text.find('"', at) - at);
        for (char byte : bare) {
            counts.containers += static_cast<std::size_t>((byte | 0x20) == '{');  // or '['
            counts.commas += static_cast<std::size_t>(byte == ',');
        }
        for (at += bare.size() + 1; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1 : 0;
    }
    return counts;
}

bool JsonBuilder::key(std::string& name) {
    const auto [entry, fresh] = open_.back()->get_ref<Json::object_t&>().try_emplace(name);
    if (!fresh) throw Error("{}: {}the key {} is given twice", source_, location(), inQuotes(name));
    slot_ = &entry->second;
    return true;
}

bool JsonBuilder::parse_error(std::size_t position, const std::string& /*token*/,
                              const Json::exception& error) const {
    const std::string_view before = text_.substr(0, position == 0 ? 0 : position - 1);
    const auto line = std::ranges::count(before, '\n') + 1;
    const std::size_t column = before.size() - before.rfind('\n');
    throw Error("{}: line {}, column {}: {}", source_, line, column, causeOf(error.what(), before));
}

bool JsonBuilder::open(Json container) {
    if (open_.size() == mostNesting_)
        throw Error("{}: lists and objects are nested deeper than the limit of {}", source_, mostNesting_);
    put(std::move(container));
    open_.push_back(slot_);
    return true;
}

std::string JsonBuilder::causeOf(std::string_view message, std::string_view before) const {
    if (before.size() >= text_.size()) return "the JSON ends too early; the file may have been cut short";
    const char found = text_[before.size()];
    if ((found == ']' || found == '}') && trimmed(before).ends_with(',')) {
        return fmt::format("JSON allows no comma before {}", found);
    }
    if (found == '/' || found == '#') return "JSON allows no comments";
    if (message.find("UTF-8") != std::string_view::npos)
        return "the text is not UTF-8; save the file as UTF-8";
    // Drop the library's own prefix, and its echo of input that may be long or not text.
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash == std::string_view::npos ? message.find("] ") + 2 : dash + 3);
    return fmt::format("not valid JSON: {}",
                       message.substr(0, std::min<std::size_t>(message.find("; last read"), 120)));
}

/// The path to the innermost open value, such as `objects[2]: `.
std::string JsonBuilder::location() const {
    std::string path;
    for (std::size_t depth = 0; depth + 1 < open_.size(); ++depth) {
        if (const Json& list = *open_[depth]; list.is_array()) {
            // Points that a derived class has packed into the first item have their width as its subtype.
            const std::size_t packed =
                list[0].is_binary()
                    ? list[0].get_binary().size() / (list[0].get_binary().subtype() * sizeof(double))
                    : 1;
            path += fmt::format("[{}]", packed + list.size() - 2);
            continue;
        }
        for (const auto& [name, value] : open_[depth]->get_ref<const Json::object_t&>()) {
            if (&value == open_[depth + 1]) path += (path.empty() ? "" : ".") + oneLine(name);
        }
    }
    return path.empty() ? path : path + ": ";
}

}  // namespace ropewalk
