// Tiled's XML syntax. The tree keeps white space and comments, so an edited file differs only where it was
// edited.
#include <pugixml.hpp>

#include "assets/maps/map_element.h"
#include "base/error.h"
#include "base/limits.h"
#include "base/parsing/json_builder.h"
#include "base/text.h"

namespace ropewalk {
namespace {

/// In the order of `LayerKind`.
constexpr std::array<std::string_view, 4> layerTags{"layer", "objectgroup", "imagelayer", "group"};

struct TmxFile {
    std::string name;
    std::string text;
    pugi::xml_document document;
    pugi::xml_encoding encoding = pugi::encoding_utf8;
    std::string lineBreak;
    bool edited = false;
};

bool isBlank(pugi::xml_node node) {
    return node.type() == pugi::node_pcdata && trimmed(node.value()).empty();
}

/// Without the characters that XML cannot hold.
std::string storableText(std::string text) {
    for (const char* forbidden : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) replaceAll(text, forbidden, " ");
    return replacedIf(std::move(text), ' ',
                      [](unsigned char c) { return c < ' ' && c != '\n' && c != '\r' && c != '\t'; });
}

class TmxElement final : public MapElement {
public:
    TmxElement(std::shared_ptr<TmxFile> file, pugi::xml_node node) : file_(std::move(file)), node_(node) {}

    std::string rootType() const override { return node_.name(); }

    std::vector<MapElementPtr> children(Part part) override {
        constexpr std::array<std::string_view, 6> tags{"tileset", "tile", "frame", "", "chunk", "object"};
        const pugi::xml_node list = part == Part::Frames   ? node_.child("animation")
                                    : part == Part::Chunks ? node_.child("data")
                                                           : node_;
        std::vector<MapElementPtr> found;
        for (const pugi::xml_node item : list.children()) {
            if (item.type() != pugi::node_element) continue;
            if (part == Part::Layers ? std::ranges::count(layerTags, item.name()) > 0
                                     : tags[static_cast<std::size_t>(part)] == item.name())
                found.push_back(wrap(item));
        }
        return found;
    }

    MapElementPtr child(const char* key) override {
        return node_.child(key).empty() ? nullptr : wrap(node_.child(key));
    }

    LayerKind layerKind() const override {
        return static_cast<LayerKind>(std::ranges::find(layerTags, node_.name()) - layerTags.begin());
    }

    ImageReference image() const override {
        const pugi::xml_node given = node_.child("image");
        return {given.attribute("source").value(), parseColor(given.attribute("trans").value())};
    }

    StoredTiles tiles() const override {
        const bool chunk = std::string_view(node_.name()) == "chunk";
        const pugi::xml_node data = chunk ? node_.parent() : node_.child("data");
        StoredTiles stored{data.attribute("encoding").value(), data.attribute("compression").value()};
        for (const pugi::xml_node item : (chunk ? node_ : data).children()) {
            if (item.type() == pugi::node_element)
                stored.listed.push_back(TmxElement(file_, item).count("gid", UINT32_MAX));
            if ((item.type() == pugi::node_pcdata || item.type() == pugi::node_cdata) && !isBlank(item))
                stored.text = item.value();
        }
        return stored;
    }

    MapShape shape() const override {
        for (std::size_t i = 1; i < mapShapeWords.size(); ++i) {
            if (!node_.child(mapShapeWords[i]).empty()) return static_cast<MapShape>(i);
        }
        return MapShape::Rectangle;
    }

    std::vector<Vec2> vertices() const override {
        std::string_view rest = shapeNode().attribute("points").value();
        const auto skipSeparators = [&] {
            rest.remove_prefix(std::min(rest.find_first_not_of(" ,\t\r\n"), rest.size()));
            return !rest.empty();
        };
        std::vector<Vec2> found;
        while (skipSeparators()) {
            const std::optional<double> x = takeNumber(rest);
            const std::optional<double> y = skipSeparators() ? takeNumber(rest) : std::nullopt;
            if (!x || !y) throw Error("{}: its points must be pairs of numbers", location());
            if (found.size() == limits::points)
                throw Error("{}: holds more than the limit of {}", location(),
                            counted(limits::points, "point"));
            found.emplace_back(*x, *y);
        }
        return found;
    }

    MapProperties properties() const override {
        MapProperties found;
        for (const pugi::xml_node property : node_.child("properties").children("property"))
            found[property.attribute("name").value()] = readProperty(property, 0);
        return found;
    }

    void setShape(MapShape wanted, std::span<const Vec2> points) override {
        if (wanted != shape()) {
            detach(shapeNode());
            if (wanted != MapShape::Rectangle) append(node_, mapShapeWords[static_cast<std::size_t>(wanted)]);
        }
        if (!hasVertices(wanted)) return;
        std::string list;
        for (const Vec2 point : points)
            fmt::format_to(std::back_inserter(list), "{}{},{}", list.empty() ? "" : " ", point.x, point.y);
        TmxElement(file_, shapeNode()).setText("points", list);
    }

    void setProperty(const std::string& name, const MapProperty& property) override {
        pugi::xml_node list = node_.child("properties");
        if (list.empty()) list = prependProperties();
        pugi::xml_node node = list.find_child_by_attribute("property", "name", name.c_str());
        if (node.empty()) node = append(list, "property");
        if (readProperty(node, 0).type != property.type) {
            node.remove_attribute("type");
            node.remove_attribute("propertytype");
        }
        node.remove_children();
        node.remove_attribute("value");
        TmxElement element(file_, node);
        element.setValue("name", name);
        if (property.type != "string") element.setValue("type", property.type);
        element.setValue("value", asText(property.value));
    }

    void eraseProperty(const std::string& name) override {
        const pugi::xml_node list = node_.child("properties");
        detach(list.find_child_by_attribute("property", "name", name.c_str()));
        if (list.first_child().empty()) detach(list);
    }

    MapElementPtr addLayer(LayerKind kind, int id) override {
        return addChild(kind == LayerKind::Group ? "group" : "objectgroup", id);
    }
    MapElementPtr addObject(int id) override { return addChild("object", id); }

    MapElementPtr wrapInGroup(int id) override {
        MapElementPtr group = wrap(node_.parent().insert_child_before("group", node_));
        group->setNumber("id", id);
        group->adopt(*this);
        return group;
    }

    void adopt(MapElement& element) override {
        const pugi::xml_node moved = dynamic_cast<TmxElement&>(element).node_;
        if (isBlank(moved.previous_sibling())) moved.parent().remove_child(moved.previous_sibling());
        const pugi::xml_node slot = append(node_, moved.name());
        node_.insert_move_before(moved, slot);
        node_.remove_child(slot);
    }

    void remove() override { detach(node_); }

    void writeFile(const std::function<void(std::string_view)>& sink) const override {
        if (!file_->edited) return sink(file_->text);
        struct Writer final : pugi::xml_writer {
            std::function<void(std::string_view)> sink;
            void write(const void* data, std::size_t size) override {
                sink({static_cast<const char*>(data), size});
            }
        } writer;
        writer.sink = sink;
        const bool marked =
            file_->text.starts_with("\xEF\xBB\xBF") || static_cast<unsigned char>(file_->text[0]) >= 0xFE;
        file_->document.save(
            writer, "",
            pugi::format_raw | pugi::format_no_declaration | (marked ? pugi::format_write_bom : 0),
            file_->encoding);
    }

private:
    std::optional<MapValue> value(const char* key) const override {
        const pugi::xml_attribute attribute = node_.attribute(key);
        return attribute.empty() ? std::nullopt : std::optional<MapValue>(std::string(attribute.value()));
    }

    void setValue(const char* key, const MapValue& wanted) override {
        const bool* flag = std::get_if<bool>(&wanted);
        pugi::xml_attribute attribute = node_.attribute(key);
        if (attribute.empty()) attribute = node_.append_attribute(key);
        attribute.set_value(
            storableText(flag != nullptr ? std::to_string(static_cast<int>(*flag)) : asText(wanted)).c_str());
        file_->edited = true;
    }

    const std::string& fileName() const override { return file_->name; }

    MapElementPtr wrap(pugi::xml_node node) const { return std::make_shared<TmxElement>(file_, node); }
    pugi::xml_node shapeNode() const {
        return shape() == MapShape::Rectangle ? pugi::xml_node()
                                              : node_.child(mapShapeWords[static_cast<std::size_t>(shape())]);
    }

    static MapProperty readProperty(pugi::xml_node node, std::size_t depth) {
        const std::string type = node.attribute("type").value();
        if (type == "class" || type == "list")
            return {type, nestedValue(node, depth).dump(-1, ' ', false, Json::error_handler_t::replace)};
        if (!node.attribute("value").empty())
            return typedProperty(type, std::string(node.attribute("value").value()));
        std::string lines = node.text().get();
        replaceAll(lines, "\r\n", "\n");
        return typedProperty(type, lines);
    }

    static Json nestedValue(pugi::xml_node node, std::size_t depth) {
        const std::string_view type = node.attribute("type").value();
        if (depth == limits::nesting) return {};
        if (type != "class" && type != "list") {
            const MapProperty plain = readProperty(node, depth);
            const double* number = std::get_if<double>(&plain.value);
            if (number != nullptr && *number == std::floor(*number) && std::abs(*number) < 1e15)
                return static_cast<std::int64_t>(*number);
            return std::visit([](const auto& content) { return Json(content); }, plain.value);
        }
        Json members = type == "list" ? Json::array() : Json::object();
        if (type == "list") {
            for (const pugi::xml_node item : node.children("item"))
                members.push_back(nestedValue(item, depth + 1));
            return members;
        }
        for (const pugi::xml_node member : node.child("properties").children("property"))
            members[member.attribute("name").value()] = nestedValue(member, depth + 1);
        return members;
    }

    /// Tiled indents by one space.
    std::string breakBefore(pugi::xml_node node) const {
        std::string text = file_->lineBreak;
        while ((node = node.parent()).type() == pugi::node_element) text += ' ';
        return text;
    }

    pugi::xml_node append(pugi::xml_node parent, const char* tag) {
        if (!isBlank(parent.last_child()))
            parent.append_child(pugi::node_pcdata).set_value(breakBefore(parent).c_str());
        const pugi::xml_node added = parent.insert_child_before(tag, parent.last_child());
        parent.insert_child_before(pugi::node_pcdata, added).set_value(breakBefore(added).c_str());
        file_->edited = true;
        return added;
    }

    pugi::xml_node prependProperties() {
        if (node_.first_child().empty()) return append(node_, "properties");
        const pugi::xml_node added = node_.prepend_child("properties");
        node_.prepend_child(pugi::node_pcdata).set_value(breakBefore(added).c_str());
        return added;
    }

    MapElementPtr addChild(const char* tag, int id) {
        MapElementPtr added = wrap(append(node_, tag));
        added->setNumber("id", id);
        return added;
    }

    void detach(pugi::xml_node node) {
        if (node.empty()) return;
        pugi::xml_node parent = node.parent();
        if (isBlank(node.previous_sibling())) parent.remove_child(node.previous_sibling());
        parent.remove_child(node);
        if (parent.first_child() == parent.last_child() && isBlank(parent.first_child()))
            parent.remove_children();
        file_->edited = true;
    }

    std::shared_ptr<TmxFile> file_;
    pugi::xml_node node_;
};

}  // namespace

MapElementPtr parseTmx(std::string text, const std::string& name) {
    // Each element takes 200 bytes or so, which only the form with one for each tile would run out of.
    constexpr std::ptrdiff_t mostTags = 10'000'000;
    if (std::ranges::count(text, '<') > mostTags)
        throw Error(
            "{}: has more than the limit of {}; in Tiled, choose CSV or Base64 as the tile layer format",
            name, counted(mostTags, "tag"));
    const auto file = std::make_shared<TmxFile>();
    file->name = name;
    file->text = std::move(text);
    const std::string& kept = file->text;
    file->lineBreak = kept.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    const pugi::xml_parse_result result = file->document.load_buffer(
        kept.data(), kept.size(),
        (pugi::parse_full | pugi::parse_ws_pcdata | pugi::parse_fragment) & ~pugi::parse_eol);
    if (!result) {
        const auto line =
            1 + std::count(kept.begin(),
                           kept.begin() + std::clamp<std::ptrdiff_t>(result.offset, 0, std::ssize(kept)),
                           '\n');
        throw Error("{}: line {}: not valid XML: {}", name, line, lowerCase(result.description()));
    }
    if (file->document.document_element().empty())
        throw Error("{}: is not a file of Tiled's: it is neither XML nor JSON", name);
    file->encoding = result.encoding;
    return std::make_shared<TmxElement>(file, file->document.document_element());
}

}  // namespace ropewalk
