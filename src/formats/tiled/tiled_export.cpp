#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

#include "base/overloaded.h"
#include "base/text.h"
#include "formats/exporting/flat_projection.h"
#include "formats/exporting/game_object.h"
#include "formats/formats.h"
#include "geometry/regions/parts.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

constexpr double tileSize = 32;

/// One of Tiled's objects, in pixels. A polygon with holes or islands becomes several.
struct TiledShape {
    ObjectPtr source;
    std::size_t id;
    bool solid;
    /// "point", "polyline", "polygon", "ellipse", or nothing for a rectangle.
    std::string_view kind;
    /// The first is its position, which it is turned about.
    std::vector<Vec2> points;
    Vec2 size{0};
    double rotation = 0;
};

/// All shapes are collected before any is written, since a link holds its target's id.
class TiledMap {
public:
    explicit TiledMap(const ExportJob& job) : job_(job), projection_(job), out_(job.output.open()) {}

    void write() {
        projection_.forEachObject(LineWidths::Ignored, [&](const EvaluatedObject& item) { collect(item); });
        const Vec2 tiles = glm::clamp(glm::ceil(projection_.frame().max / tileSize), 1.0, 1e6);
        out_.beginObject().member("type", "map").member("version", "1.8").member("tiledversion", "1.8.2");
        out_.member("orientation", "orthogonal")
            .member("renderorder", "right-down")
            .member("infinite", false);
        out_.member("width", tiles.x).member("height", tiles.y);
        out_.member("tilewidth", tileSize).member("tileheight", tileSize).key("tilesets").beginArray().end();
        writeLayers(contents_[0], job_.output.target().stem());
        out_.member("nextlayerid", layerCount_ + 1).member("nextobjectid", shapeCount_ + 1).end().finish();
    }

private:
    /// What is directly in a group, or in none.
    struct Contents {
        std::vector<TiledShape> shapes;
        std::vector<ObjectPtr> groups;
        /// How many of the groups come before the first shape.
        std::size_t groupsBefore = 0;
    };

    void collect(const EvaluatedObject& item) {
        if (isGroup(*item.object)) contents_[item.object->parent.id].groups.push_back(item.object);
        if (const std::optional<Vec3> marker = item.marker())
            addShape(item, "point", {projection_.pixel(*marker)});
        if (const SweptLine* sweep = item.sweep()) {
            std::vector<Vec2> points = projection_.pixels(sweep->line);
            if (sweep->line.closed) points.push_back(points[0]);
            addShape(item, "polyline", std::move(points));
        }
        const std::optional<Area> area = item.area();
        if (!area) return;
        if (const std::optional<OrientedBox> own = area->ellipse ? area->ellipse : area->rectangle) {
            const OrientedBox box = projection_.pixels(*own);
            TiledShape& shape = addShape(item, area->ellipse ? "ellipse" : "", {box.corners()[0]});
            shape.size = box.size;
            shape.rotation = box.angle;
            return;
        }
        // Tiled's polygons have one ring.
        const Rings outline = outlineOf(item.fill());
        const bool holes =
            std::ranges::any_of(outline, [](const Ring& ring) { return signedArea(ring) < 0; });
        for (const Ring& ring : holes ? item.convexPieces() : outline)
            addShape(item, "polygon", projection_.pixels(ring));
    }

    TiledShape& addShape(const EvaluatedObject& item, std::string_view kind, std::vector<Vec2> points) {
        Contents& contents = contents_[item.object->parent.id];
        if (contents.shapes.empty()) contents.groupsBefore = contents.groups.size();
        firstIds_.try_emplace(item.object->id, ++shapeCount_);
        contents.shapes.push_back(
            {item.object, shapeCount_, item.area() && item.area()->solid, kind, std::move(points)});
        return contents.shapes.back();
    }

    /// A layer holds either layers or objects, so objects beside groups get a layer called `name`.
    void writeLayers(const Contents& contents, const std::string& name) {
        out_.key("layers").beginArray();
        for (std::size_t i = 0; i <= contents.groups.size(); ++i) {
            if (i == contents.groupsBefore && (!contents.shapes.empty() || contents.groups.empty())) {
                beginLayer("objectgroup", name);
                writeShapes(contents.shapes, {});
                out_.end();
            }
            if (i < contents.groups.size()) writeGroup(*contents.groups[i]);
        }
        out_.end();
    }

    void beginLayer(std::string_view type, const std::string& name) {
        out_.beginObject().member("type", type).member("id", ++layerCount_).member("name", name);
        out_.member("visible", true).member("opacity", 1).member("x", 0).member("y", 0);
    }

    void writeGroup(const Object& group) {
        const Contents& contents = contents_[group.id];
        beginLayer(contents.groups.empty() ? "objectgroup" : "group", group.name);
        if (group.objectClass) out_.member("class", group.objectClass.name());
        writeProperties(group, job_.propertiesOf(group));
        if (contents.groups.empty()) {
            writeShapes(contents.shapes, group.color);
        } else {
            writeLayers(contents, group.name);
        }
        out_.end();
    }

    /// Tiled has no colour for one object, so a layer without its own takes that of its first object's class.
    void writeShapes(const std::vector<TiledShape>& shapes, std::optional<Color> color) {
        if (!color && !shapes.empty() && shapes[0].source->objectClass)
            color = shapes[0].source->objectClass->color;
        if (color) out_.member("color", color->opaque().hex());
        out_.member("draworder", "index").key("objects").beginArray();
        for (const TiledShape& shape : shapes) writeShape(shape);
        out_.end();
    }

    void writeShape(const TiledShape& shape) {
        const Object& object = *shape.source;
        const Vec2 position = shape.points[0];
        out_.beginObject().member("id", shape.id).member("name", object.name);
        out_.member("type", object.objectClass ? object.objectClass.name() : shape.solid ? "solid" : "");
        out_.member("visible", true).member("x", position.x).member("y", position.y);
        out_.member("width", shape.size.x).member("height", shape.size.y).member("rotation", shape.rotation);
        if (shape.kind == "point" || shape.kind == "ellipse") out_.member(shape.kind, true);
        if (shape.kind.starts_with("poly")) {
            out_.key(shape.kind).beginArray();
            for (Vec2 point : shape.points) {
                const Vec3 offset = decimalSum(Vec3(point, 0), -Vec3(position, 0));
                out_.beginObject(JsonLayout::Inline).member("x", offset.x).member("y", offset.y).end();
            }
            out_.end();
        }
        Properties properties = job_.propertiesOf(object);
        // Its class has taken the place of the type "solid".
        if (shape.solid && object.objectClass) properties.try_emplace("solid", true);
        writeProperties(object, properties);
        out_.end();
    }

    void writeProperties(const Object& owner, const Properties& properties) {
        if (properties.empty()) return;
        const Overloaded typeOf{
            [](const std::string&) { return "string"; }, [](bool) { return "bool"; },
            [](double) { return "float"; }, [](const Link&) { return "object"; },
            [](std::int64_t whole) -> const char* { return std::in_range<int>(whole) ? "int" : "float"; }};
        out_.key("properties").beginArray();
        for (const auto& [name, value] : properties) {
            out_.beginObject(JsonLayout::Inline)
                .member("name", name)
                .member("type", std::visit(typeOf, value));
            const auto* link = std::get_if<Link>(&value);
            out_.key("value").property(link != nullptr ? targetId(owner, name, *link) : value).end();
        }
        out_.end();
    }

    /// Tiled takes 0 for unset.
    std::int64_t targetId(const Object& owner, const std::string& key, const Link& link) const {
        const ObjectPtr target = job_.scene.scene.find(link.target);
        if (!target) return 0;
        if (const auto found = firstIds_.find(target->id); found != firstIds_.end())
            return static_cast<std::int64_t>(found->second);
        if (isGroup(*target)) {
            job_.warn(owner, fmt::format("has its link {} left unset, since Tiled cannot link to a layer",
                                         inQuotes(key)));
        } else {
            warnOfLostLink(job_, owner, key, *target);
        }
        return 0;
    }

    const ExportJob& job_;
    FlatProjection projection_;
    JsonWriter out_;
    /// By the group's id, or 0.
    std::map<ObjectId, Contents> contents_;
    /// The id of each object's first shape.
    std::unordered_map<ObjectId, std::size_t> firstIds_;
    std::size_t shapeCount_ = 0;
    std::size_t layerCount_ = 0;
};

}  // namespace

void exportTiled(const ExportJob& job) {
    TiledMap(job).write();
}

}  // namespace ropewalk
