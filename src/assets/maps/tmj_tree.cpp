#include "assets/maps/tmj_tree.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"

namespace ropewalk {
namespace {

/// The key under which an object has its start and end in the text, in 32 bits each. No JSON key is this
/// byte, since it is not UTF-8.
const std::string spanKey = "\xFF";

/// An iterator over text that keeps its position where the builder can see it.
struct WatchedCursor {
    // NOLINTBEGIN(readability-identifier-naming): the standard's names.
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    const char** position;

    const char& operator*() const { return **position; }
    WatchedCursor& operator++() {
        ++*position;
        return *this;
    }
    bool operator==(const WatchedCursor& other) const { return *position == *other.position; }
};

class TmjBuilder final : public JsonBuilder {
public:
    /// Each group layer takes two levels of nesting.
    TmjBuilder(std::string_view text, const std::string& name)
        : JsonBuilder(text, name, 2 * limits::groupDepth + limits::nesting),
          start_(text.data()),
          position_(start_),
          end_(start_ + text.size()) {}

    Json run() {
        Json::sax_parse(WatchedCursor{&position_}, WatchedCursor{&end_}, this);
        return takeRoot();
    }

    // NOLINTBEGIN(readability-identifier-naming): the library calls these by name.
    bool number_unsigned(Json::number_unsigned_t value) {
        if (levels_.empty() || levels_.back().content != Content::TileIds || value > UINT32_MAX)
            return JsonBuilder::number_unsigned(value);
        ids_.push_back(static_cast<std::uint32_t>(value));
        return true;
    }

    bool start_object(std::size_t size) {
        levels_.push_back({Content::Other, offset() - 1});
        return JsonBuilder::start_object(size);
    }

    bool end_object() {
        const std::size_t start = levels_.back().start;
        Json& object = *unfinished().back();
        levels_.pop_back();
        JsonBuilder::end_object();
        if (levels_.empty() || !unfinished().back()->is_array()) return true;
        if (levels_.back().content != Content::Points) {
            object[spanKey] = (std::uint64_t{start} << 32U) + offset();
        } else if (object["x"].is_number() && object["y"].is_number()) {
            points_.emplace_back(object["x"].get<double>(), object["y"].get<double>());
            unfinished().back()->get_ref<Json::array_t&>().pop_back();
        }
        return true;
    }

    bool start_array(std::size_t size) {
        // The list that the object with this key is in.
        const bool member = levels_.size() >= 2 && unfinished().back()->is_object();
        const Content around = member ? levels_[levels_.size() - 2].content : Content::Other;
        Content content = Content::Other;
        if (key_ == "layers" || key_ == "chunks") content = Content::Layers;
        if (key_ == "data" && around == Content::Layers) content = Content::TileIds;
        if (member && (key_ == "polygon" || key_ == "polyline")) content = Content::Points;
        levels_.push_back({content});
        key_.clear();
        return JsonBuilder::start_array(size);
    }

    bool end_array() {
        Json& list = *unfinished().back();
        const Content content = levels_.back().content;
        if ((content == Content::TileIds || content == Content::Points) && !list.empty()) {
            throw Error("{}: {}, not {}", source(),
                        content == Content::Points ? "a point must have the numbers x and y"
                                                   : "a tile id must be a whole number from 0",
                        oneLine(cutToBytes(plainJson(list[0]).dump(), 40)));
        }
        if (content == Content::TileIds) list = packedJson<std::uint32_t>(std::exchange(ids_, {}));
        if (content == Content::Points) list = packedJson<Vec2>(std::exchange(points_, {}));
        levels_.pop_back();
        return JsonBuilder::end_array();
    }
    // NOLINTEND(readability-identifier-naming)

    bool key(std::string& name) {
        key_ = name;
        return JsonBuilder::key(name);
    }

private:
    enum class Content { Other, Layers, TileIds, Points };
    struct Level {
        Content content;
        std::size_t start = 0;
    };

    std::size_t offset() const { return static_cast<std::size_t>(position_ - start_); }

    const char* start_;
    const char* position_;
    const char* end_;
    std::vector<Level> levels_;
    std::string key_;
    std::vector<std::uint32_t> ids_;
    std::vector<Vec2> points_;
};

class TmjWriter {
public:
    TmjWriter(std::string_view text, const std::function<void(std::string_view)>& sink)
        : text_(text), sink_(sink) {}

    void write(const Json& value, const std::string& lineStart) const {
        const std::string inner = lineStart + "  ";
        const char* separator = "";
        const auto beginItem = [&] { sink_(std::exchange(separator, ",") + inner); };
        if (value.is_object() && value.contains(spanKey)) {
            const auto span = value[spanKey].get<std::uint64_t>();
            return sink_(text_.substr(0, span & UINT32_MAX).substr(span >> 32U));
        }
        if (!value.is_binary() && (!value.is_structured() || value.empty()))
            return sink_(value.dump(-1, ' ', false, Json::error_handler_t::replace));
        sink_(value.is_object() ? "{" : "[");
        if (value.is_binary()) {
            for (const Vec2 point : unpackedJson<Vec2>(value)) {
                beginItem();
                sink_(fmt::format(R"({{"x": {}, "y": {}}})", point.x, point.y));
            }
        } else {
            for (const auto& member : value.items()) {
                beginItem();
                if (value.is_object())
                    sink_(Json(member.key()).dump(-1, ' ', false, Json::error_handler_t::replace) + ": ");
                write(member.value(), inner);
            }
        }
        sink_(lineStart + (value.is_object() ? "}" : "]"));
    }

private:
    std::string_view text_;
    const std::function<void(std::string_view)>& sink_;
};

}  // namespace

Json parseTmjTree(std::string_view text, const std::string& name) {
    const auto [containers, commas] = prescanJson(text, name);
    if (commas > limits::mapCells + 2 * limits::points ||
        containers > limits::points + 4 * limits::mapObjects) {
        throw Error("{}: holds more than the limits of {} and {}", name, counted(limits::mapCells, "cell"),
                    counted(limits::mapObjects, "object"));
    }
    return TmjBuilder(text, name).run();
}

void writeTmjTree(const Json& root, std::string_view text,
                  const std::function<void(std::string_view)>& sink) {
    const std::string lineBreak = text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
    TmjWriter(text, sink).write(root, lineBreak);
    sink(lineBreak);
}

void markEdited(Json::object_t& object) {
    object.erase(spanKey);
}

Json plainJson(const Json& value) {
    if (!value.is_structured()) return value;
    Json plain(value.type());
    for (const auto& member : value.items()) {
        if (value.is_array()) plain.push_back(plainJson(member.value()));
        if (value.is_object() && member.key() != spanKey) plain[member.key()] = plainJson(member.value());
    }
    return plain;
}

}  // namespace ropewalk
