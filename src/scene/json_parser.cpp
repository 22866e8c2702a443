#include "scene/json_parser.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"
#include "scene/json_writer.h"

namespace ropewalk {
namespace {

/// Builds the tree as the library would, but stops at a limit before the memory is spent.
class GuardedBuilder final : public nlohmann::json_sax<Json> {
public:
    GuardedBuilder(Json& root, std::string_view text, const std::string& source, const Progress& progress)
        : slot_(&root),
          text_(text),
          source_(source),
          progress_(progress),
          lists_(static_cast<std::size_t>(std::ranges::count(text, '['))) {}

    bool null() override { return put(nullptr); }
    bool boolean(bool value) override { return put(value); }
    bool number_integer(number_integer_t value) override { return put(value); }
    bool number_unsigned(number_unsigned_t value) override { return put(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return put(value); }
    bool string(string_t& value) override { return put(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        const auto [entry, fresh] = open_.back()->get_ref<Json::object_t&>().try_emplace(name);
        if (!fresh) throw Error("{}: {}the key {} is given twice", source_, place(), inQuotes(name));
        slot_ = &entry->second;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& error) override {
        const std::string_view before = text_.substr(0, position == 0 ? 0 : position - 1);
        const auto line = std::ranges::count(before, '\n') + 1;
        const std::size_t column = before.size() - before.rfind('\n');
        throw Error("{}: line {}, column {}: {}", source_, line, column, causeOf(error.what(), before));
    }

private:
    std::string causeOf(std::string_view message, std::string_view before) const {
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
    std::string place() const {
        std::string path;
        for (std::size_t depth = 0; depth + 1 < open_.size(); ++depth) {
            if (open_[depth]->is_array()) {
                path += fmt::format("[{}]", open_[depth]->size() - 1);
                continue;
            }
            for (const auto& [name, value] : open_[depth]->get_ref<const Json::object_t&>()) {
                if (&value == open_[depth + 1]) path += (path.empty() ? "" : ".") + oneLine(name);
            }
        }
        return path.empty() ? path : path + ": ";
    }

    bool put(Json value) {
        // A point is a list and up to three numbers, and perhaps a width and a slack.
        if (++values_ > 6 * limits::points + 50 * limits::objects) throwTooMany();
        if (!open_.empty() && open_.back()->is_array()) slot_ = &open_.back()->emplace_back();
        *slot_ = std::move(value);
        return true;
    }

    bool open(Json container) {
        if (open_.size() == limits::nesting) {
            throw Error("{}: lists and objects are nested deeper than the limit of {}", source_,
                        limits::nesting);
        }
        if (++containers_ > limits::points + limits::points / 3 + 10 * limits::objects) throwTooMany();
        if (containers_ % 4096 == 0) progress_.reach(containers_, lists_);
        put(std::move(container));
        open_.push_back(slot_);
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    [[noreturn]] void throwTooMany() const {
        throw Error("{}: holds more than the limits of {} and {}", source_, counted(limits::points, "point"),
                    counted(limits::objects, "object"));
    }

    Json* slot_;
    std::vector<Json*> open_;
    std::size_t values_ = 0;
    std::size_t containers_ = 0;
    std::string_view text_;
    const std::string& source_;
    const Progress& progress_;
    std::size_t lists_;
};

void writeJson(JsonWriter& out, const Json& value) {
    if (value.is_object()) {
        out.beginObject(Layout::Inline);
        for (const auto& [name, member] : value.items()) writeJson(out.key(name), member);
        out.end();
    } else if (value.is_array()) {
        out.beginArray(Layout::Inline);
        for (const Json& item : value) writeJson(out, item);
        out.end();
    } else if (value.is_number_float()) {
        out.fraction(value.get<double>());
    } else {
        out.raw(value.dump());
    }
}

}  // namespace

Json parseJson(std::string_view text, const std::string& source, const Progress& progress) {
    if (trimmed(text).empty()) throw Error("{}: the file is empty", source);
    if (text.find('\0') != std::string_view::npos) {
        throw Error("{}: is not UTF-8 text; if it is UTF-16, save it as UTF-8", source);
    }
    Json root;
    GuardedBuilder builder(root, text, source, progress);
    Json::sax_parse(text, &builder);
    return root;
}

std::string describeJson(const Json& value) {
    if (value.is_string()) return "the text " + inQuotes(value.get_ref<const std::string&>());
    if (value.is_array()) return value.empty() ? "an empty list" : fmt::format("a list of {}", value.size());
    return value.is_object() ? "an object" : compactJson(value);
}

std::string compactJson(const Json& value) {
    std::string text;
    JsonWriter out([&](std::string_view piece) { text += piece; });
    writeJson(out, value);
    out.flush();
    return text;
}

std::optional<PropertyValue> asProperty(const Json& value) {
    if (value.is_string()) return value.get<std::string>();
    if (value.is_boolean()) return value.get<bool>();
    if (value.is_number_integer() && (!value.is_number_unsigned() || value.get<std::int64_t>() >= 0))
        return value.get<std::int64_t>();
    if (value.is_number()) return value.get<double>();
    return {};
}

}  // namespace ropewalk
