// Tiled's JSON syntax.
#include <unordered_set>

#include "assets/maps/map_element.h"
#include "assets/maps/tmj_tree.h"
#include "base/error.h"
#include "base/text.h"

namespace ropewalk {
namespace {

/// In the order of `LayerKind`.
constexpr std::array<std::string_view, 4> layerTypes{"tilelayer", "objectgroup", "imagelayer", "group"};

struct TmjFile {
    std::string name;
    std::string text;
    Json root;
    bool edited = false;
    /// The lists in which a removed item has left a null.
    std::unordered_set<Json::array_t*> listsWithGaps;
    /// Removed items, which elements may still point to.
    std::vector<Json> removed;
};

/// A whole number is written without a decimal point, unless it is `real`.
Json jsonOf(const MapValue& value, bool real = false) {
    const double* number = std::get_if<double>(&value);
    if (number != nullptr && !real && *number == std::floor(*number) && std::abs(*number) < 1e15)
        return static_cast<std::int64_t>(*number);
    return std::visit([](const auto& content) { return Json(content); }, value);
}

MapValue mapValueOf(const Json& json) {
    if (json.is_string()) return json.get<std::string>();
    if (json.is_number()) return json.get<double>();
    if (json.is_boolean()) return json.get<bool>();
    return json.is_null() ? std::string() : plainJson(json).dump();
}

class TmjElement final : public MapElement, public std::enable_shared_from_this<TmjElement> {
public:
    TmjElement(std::shared_ptr<TmjFile> file, Json& object)
        : file_(std::move(file)), members_(object.get_ref<Json::object_t&>()) {}

    std::string rootType() const override { return text("type"); }

    std::vector<MapElementPtr> children(Part part) override {
        constexpr std::array keys{"tilesets", "tiles", "animation", "layers", "chunks", "objects"};
        const char* key = keys[static_cast<std::size_t>(part)];
        std::vector<MapElementPtr> found;
        if (member(key).is_null()) return found;
        // Before Tiled 1.2, tiles were listed under their ids.
        if (part == Part::Tiles && member(key).is_object()) {
            for (const auto& [id, tile] : members_[key].items()) {
                if (!tile.is_object()) continue;
                tile["id"] = id;
                found.push_back(wrap(tile));
            }
            return found;
        }
        if (!member(key).is_array()) throw Error("{}: {} must be a list", location(), key);
        for (std::size_t i = 0; i < member(key).size(); ++i) {
            if (!member(key)[i].is_object())
                throw Error("{}: each item of {} must be an object in {{ }}", location(), key);
            found.push_back(item(key, i));
        }
        return found;
    }

    MapElementPtr child(const char* key) override {
        return member(key).is_object() ? wrap(members_[key]) : nullptr;
    }

    LayerKind layerKind() const override {
        const auto* found = std::ranges::find(layerTypes, lowerCase(trimmed(text("type"))));
        if (found == layerTypes.end())
            throw Error("{}: a layer's type must be tilelayer, objectgroup, imagelayer or group, not {}",
                        location(), inQuotes(text("type")));
        return static_cast<LayerKind>(found - layerTypes.begin());
    }

    ImageReference image() const override { return {text("image"), color("transparentcolor")}; }

    StoredTiles tiles() const override {
        const bool chunk = listKey_ == "chunks";
        const TmjElement& layer = chunk ? *parent_ : *this;
        const Json& data = member("data");
        if (!data.is_string()) return {.listed = unpackedJson<std::uint32_t>(data)};
        return {layer.text("encoding"), layer.text("compression"), data.get_ref<const std::string&>()};
    }

    MapShape shape() const override {
        for (std::size_t i = 1; i < mapShapeWords.size(); ++i) {
            const Json& given = member(mapShapeWords[i]);
            if (!given.is_null() && given != false) return static_cast<MapShape>(i);
        }
        return MapShape::Rectangle;
    }

    std::vector<Vec2> vertices() const override { return unpackedJson<Vec2>(member(shapeKey())); }

    MapProperties properties() const override {
        MapProperties found;
        for (const auto& [name, property] : listedProperties())
            found[name] = typedProperty(property.first, mapValueOf(*property.second));
        return found;
    }

    void setShape(MapShape wanted, std::span<const Vec2> points) override {
        if (wanted == shape() && std::ranges::equal(points, vertices())) return;
        touch();
        members_.erase(shapeKey());
        if (wanted != MapShape::Rectangle)
            members_[mapShapeWords[static_cast<std::size_t>(wanted)]] =
                hasVertices(wanted) ? packedJson(points) : Json(true);
    }

    void setProperty(const std::string& name, const MapProperty& property) override {
        touch();
        Json stored = jsonOf(property.value, property.type == "float");
        // Before Tiled 1.2, the values and the types were each listed under their names.
        if (member("properties").is_object()) {
            members_["properties"][name] = std::move(stored);
            if (member("propertytypes").is_object()) members_["propertytypes"][name] = property.type;
            return;
        }
        Json::array_t& all = list("properties");
        auto found = std::ranges::find_if(all, [&](const Json& other) { return isNamed(other, name); });
        if (found == all.end()) found = all.insert(found, Json{{"name", name}});
        markEdited(found->get_ref<Json::object_t&>());
        if ((*found)["type"] != property.type) found->erase("propertytype");
        (*found)["type"] = property.type;
        (*found)["value"] = std::move(stored);
    }

    void eraseProperty(const std::string& name) override {
        if (member("properties").is_null()) return;
        touch();
        if (member("propertytypes").is_object()) members_["propertytypes"].erase(name);
        if (member("properties").is_object()) {
            members_["properties"].erase(name);
        } else {
            std::erase_if(list("properties"), [&](const Json& other) { return isNamed(other, name); });
        }
        if (member("properties").empty()) members_.erase("properties");
    }

    // Some readers need every key that Tiled writes.
    MapElementPtr addLayer(LayerKind kind, int id) override {
        return add("layers", {{"id", id},
                              {"type", layerTypes[static_cast<std::size_t>(kind)]},
                              {"name", ""},
                              {"visible", true},
                              {"opacity", 1},
                              {"x", 0},
                              {"y", 0},
                              {kind == LayerKind::Group ? "layers" : "objects", Json::array()}});
    }
    MapElementPtr addObject(int id) override {
        return add("objects", {{"id", id},
                               {"name", ""},
                               {"type", ""},
                               {"visible", true},
                               {"x", 0},
                               {"y", 0},
                               {"width", 0},
                               {"height", 0},
                               {"rotation", 0}});
    }

    MapElementPtr wrapInGroup(int id) override {
        // The new group is made at the end of the list, and then swaps places with this layer.
        const auto group = std::static_pointer_cast<TmjElement>(parent_->addLayer(LayerKind::Group, id));
        std::swap(parent_->list(listKey_)[index_], parent_->list(listKey_)[group->index_]);
        std::swap(index_, group->index_);
        group->adopt(*this);
        return group;
    }

    void adopt(MapElement& element) override {
        auto& moved = dynamic_cast<TmjElement&>(element);
        touch();
        Json taken = moved.takeFromParent();
        Json::array_t& items = list(moved.listKey_);
        items.push_back(std::move(taken));
        moved.parent_ = shared_from_this();
        moved.index_ = items.size() - 1;
    }

    void remove() override { file_->removed.push_back(takeFromParent()); }

    void writeFile(const std::function<void(std::string_view)>& sink) const override {
        if (!file_->edited) return sink(file_->text);
        for (Json::array_t* items : file_->listsWithGaps) std::erase(*items, nullptr);
        writeTmjTree(file_->root, file_->text, sink);
    }

private:
    std::optional<MapValue> value(const char* key) const override {
        return member(key).is_null() ? std::nullopt : std::optional(mapValueOf(member(key)));
    }

    void setValue(const char* key, const MapValue& wanted) override {
        touch();
        members_[key] = jsonOf(wanted);
    }

    const std::string& fileName() const override { return file_->name; }

    const Json& member(std::string_view key) const {
        static const Json none;
        const auto found = members_.find(key);
        return found == members_.end() ? none : found->second;
    }
    const char* shapeKey() const { return mapShapeWords[static_cast<std::size_t>(shape())]; }
    static bool isNamed(const Json& property, const std::string& name) {
        return property.contains("name") && property["name"] == name;
    }

    /// The type and the value of each.
    std::map<std::string, std::pair<std::string, const Json*>> listedProperties() const {
        std::map<std::string, std::pair<std::string, const Json*>> found;
        const auto textOf = [](const Json& owner, const std::string& key) {
            return owner.contains(key) ? asText(mapValueOf(owner[key])) : "";
        };
        if (!member("properties").is_structured()) return found;
        for (const auto& entry : member("properties").items()) {
            const Json& given = entry.value();
            if (member("properties").is_object()) {
                found[entry.key()] = {textOf(member("propertytypes"), entry.key()), &given};
            } else if (given.contains("value")) {
                found[textOf(given, "name")] = {textOf(given, "type"), &given["value"]};
            }
        }
        return found;
    }

    std::shared_ptr<TmjElement> wrap(Json& object) {
        auto made = std::make_shared<TmjElement>(file_, object);
        made->parent_ = shared_from_this();
        return made;
    }

    MapElementPtr item(const char* key, std::size_t index) {
        const std::shared_ptr<TmjElement> made = wrap(list(key)[index]);
        made->listKey_ = key;
        made->index_ = index;
        return made;
    }

    Json::array_t& list(std::string_view key) {
        Json& found = members_[std::string(key)];
        if (!found.is_array()) found = Json::array();
        return found.get_ref<Json::array_t&>();
    }

    MapElementPtr add(const char* key, Json object) {
        touch();
        list(key).push_back(std::move(object));
        return item(key, list(key).size() - 1);
    }

    /// It leaves a null, so that the other items keep their indices.
    Json takeFromParent() {
        parent_->touch();
        Json::array_t& siblings = parent_->list(listKey_);
        file_->listsWithGaps.insert(&siblings);
        return std::exchange(siblings[index_], nullptr);
    }

    void touch() {
        file_->edited = true;
        for (TmjElement* next = this; next != nullptr; next = next->parent_.get()) markEdited(next->members_);
    }

    std::shared_ptr<TmjFile> file_;
    /// These stay where they are when the list around them grows.
    Json::object_t& members_;
    std::shared_ptr<TmjElement> parent_;
    /// Which of its parent's lists it is in, and where.
    std::string_view listKey_;
    std::size_t index_ = 0;
};

}  // namespace

MapElementPtr parseTmj(std::string text, const std::string& name) {
    const auto file = std::make_shared<TmjFile>(TmjFile{name, std::move(text)});
    file->root = parseTmjTree(file->text, name);
    if (!file->root.is_object()) throw Error("{}: is not a file of Tiled's: it holds a list", name);
    return std::make_shared<TmjElement>(file, file->root);
}

}  // namespace ropewalk
