#include "base/overloaded.h"
#include "formats/exporting/flat_projection.h"
#include "formats/formats.h"
#include "geometry/regions/parts.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

constexpr double tileSize = 32;

class TiledObjects {
public:
    TiledObjects(const FlatProjection& projection, JsonWriter& out) : projection_(projection), out_(out) {}

    std::size_t count() const { return count_; }

    void add(const EvaluatedObject& item) {
        if (const std::optional<Vec3> marker = item.marker())
            addShape(item, "point", {projection_.pixel(*marker)});
        if (const SweptLine* sweep = item.sweep()) {
            const CentreLine& line = sweep->line;
            std::vector<Vec2> points = projection_.pixels(line);
            if (line.closed) points.push_back(points[0]);
            addShape(item, "polyline", points);
        }
        if (!item.area()) return;
        // Tiled's polygons have one ring.
        const Rings outline = outlineOf(item.fill());
        const bool holes =
            std::ranges::any_of(outline, [](const Ring& ring) { return signedArea(ring) < 0; });
        for (const Ring& ring : holes ? item.convexPieces() : outline)
            addShape(item, "polygon", projection_.pixels(ring));
    }

private:
    void addShape(const EvaluatedObject& item, std::string_view kind, const std::vector<Vec2>& points) {
        const Object& object = *item.object;
        const bool solid = item.area() && item.area()->solid;
        out_.beginObject().member("id", ++count_).member("name", object.name);
        out_.member("type", solid ? "solid" : "").member("visible", true);
        out_.member("x", points[0].x).member("y", points[0].y);
        out_.member("width", 0).member("height", 0).member("rotation", 0);
        if (kind == "point") {
            out_.member(kind, true);
        } else {
            out_.key(kind).beginArray();
            for (Vec2 point : points) {
                const Vec3 offset = decimalSum(Vec3(point, 0), -Vec3(points[0], 0));
                out_.beginObject(JsonLayout::Inline).member("x", offset.x).member("y", offset.y).end();
            }
            out_.end();
        }
        if (!object.properties.empty()) addProperties(object.properties);
        out_.end();
    }

    void addProperties(const Properties& properties) {
        const Overloaded typeOf{
            [](const std::string&) { return "string"; }, [](bool) { return "bool"; },
            [](double) { return "float"; },
            [](std::int64_t whole) -> const char* { return std::in_range<int>(whole) ? "int" : "float"; }};
        out_.key("properties").beginArray();
        for (const auto& [name, value] : properties) {
            out_.beginObject(JsonLayout::Inline)
                .member("name", name)
                .member("type", std::visit(typeOf, value));
            out_.key("value").property(value).end();
        }
        out_.end();
    }

    const FlatProjection& projection_;
    JsonWriter& out_;
    std::size_t count_ = 0;
};

}  // namespace

void exportTiled(const ExportJob& job) {
    const FlatProjection projection(job);
    const Vec2 tiles = glm::clamp(glm::ceil(projection.frame().max / tileSize), 1.0, 1e6);
    JsonWriter out(job.output.open());
    out.beginObject().member("type", "map").member("version", "1.8").member("tiledversion", "1.8.2");
    out.member("orientation", "orthogonal").member("renderorder", "right-down").member("infinite", false);
    out.member("width", tiles.x).member("height", tiles.y);
    out.member("tilewidth", tileSize).member("tileheight", tileSize).key("tilesets").beginArray().end();

    out.key("layers").beginArray().beginObject().member("type", "objectgroup").member("id", 1);
    out.member("name", job.output.target().stem()).member("draworder", "index");
    out.member("visible", true).member("opacity", 1).member("x", 0).member("y", 0);
    out.key("objects").beginArray();
    TiledObjects objects(projection, out);
    projection.forEachObject([&](const EvaluatedObject& item) { objects.add(item); });
    out.end().end().end();
    out.member("nextlayerid", 2).member("nextobjectid", objects.count() + 1).end().finish();
}

}  // namespace ropewalk
