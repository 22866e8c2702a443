#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

namespace ropewalk {

using Json = nlohmann::json;

/// What a look at JSON text finds, before any memory is spent on its tree.
struct JsonCounts {
    /// Lists and objects.
    std::size_t containers = 0;
    std::size_t commas = 0;
};

/// Text that is empty or not UTF-8 is an `Error`.
JsonCounts prescanJson(std::string_view text, const std::string& source);

// NOLINTBEGIN(readability-identifier-naming): the library calls these by name.

/// A handler for `Json::sax_parse` that builds the tree as the library would, but within a limit on nesting
/// and with errors that give the line. A key given twice is an error, since one of its values would be lost.
/// A derived class hides the events that it wants to see.
class JsonBuilder {
public:
    /// `source` starts each error.
    JsonBuilder(std::string_view text, const std::string& source, std::size_t mostNesting)
        : text_(text), source_(source), mostNesting_(mostNesting) {}

    bool null() { return put(nullptr); }
    bool boolean(bool value) { return put(value); }
    bool number_integer(Json::number_integer_t value) { return put(value); }
    bool number_unsigned(Json::number_unsigned_t value) { return put(value); }
    bool number_float(double value, const std::string& /*text*/) { return put(value); }
    bool string(std::string& value) { return put(std::move(value)); }
    static bool binary(Json::binary_t& /*value*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) { return open(Json::array()); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }
    bool key(std::string& name);
    bool parse_error(std::size_t position, const std::string& token, const Json::exception& error) const;

    Json takeRoot() { return std::move(root_); }

protected:
    const std::string& source() const { return source_; }
    /// The lists and objects that have begun and not ended, from the outermost.
    const std::vector<Json*>& unfinished() const { return open_; }

private:
    bool put(Json value) {
        if (!open_.empty() && open_.back()->is_array()) slot_ = &open_.back()->emplace_back();
        *slot_ = std::move(value);
        return true;
    }
    bool open(Json container);
    bool close() {
        open_.pop_back();
        return true;
    }
    std::string causeOf(std::string_view message, std::string_view before) const;
    std::string location() const;

    std::string_view text_;
    const std::string& source_;
    std::size_t mostNesting_;
    Json root_;
    Json* slot_ = &root_;
    std::vector<Json*> open_;
};

// NOLINTEND(readability-identifier-naming)

}  // namespace ropewalk
