
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "formats/formats.h"
#include "formats/geojson/degrees.h"
#include "geometry/regions/parts.h"
#include "scene/file/json_parser.h"

namespace ropewalk {
namespace {

/// A member in any letter case, or null if there is none.
const Json& memberOf(const Json& owner, std::string_view key) {
    static const Json none;
    if (!owner.is_object()) return none;
    const auto& members = owner.get_ref<const Json::object_t&>();
    auto found = members.find(key);
    if (found == members.end())
        found = std::ranges::find_if(
            members, [&](const auto& member) { return equalIgnoringCase(member.first, key); });
    return found == members.end() ? none : found->second;
}

std::string typeOf(const Json& owner) {
    const Json& type = memberOf(owner, "type");
    return type.is_string() ? lowerCase(trimmed(type.get_ref<const std::string&>())) : "";
}

class GeoJsonReader {
public:
    explicit GeoJsonReader(ImportJob& job) : job_(job), location_(job.source()) {}

    void read(const Json& root) {
        if (!memberOf(root, "format").is_null()) fail("is a scene, not GeoJSON; open it instead");
        if (typeOf(root) == "topology") fail("is TopoJSON; convert it to GeoJSON first");
        if (typeOf(root).empty() && !root.is_array()) fail(R"(is not GeoJSON: it has no "type")");
        chooseProjection(root);
        if (root.is_array() || typeOf(root) == "featurecollection") {
            std::size_t index = 0;
            const auto& features = listIn(root.is_array() ? root : memberOf(root, "features"), "features");
            for (const Json& feature : features) {
                job_.progress().reach(0.8 + 0.2 * static_cast<double>(index) /
                                                static_cast<double>(features.size()));
                location_ = fmt::format("{}: features[{}]", job_.source(), index++);
                readFeature(feature);
            }
        } else {
            readFeature(root);
        }
        if (altitudes_) job_.leaveOut("altitudes");
    }

private:
    [[noreturn]] void fail(std::string_view cause) const { throw Error("{}: {}", location_, cause); }

    void chooseProjection(const Json& root) {
        const PositionStatistics positions(root);
        if (job_.settings().degrees && !positions.empty()) {
            if (!positions.withinRange())
                fail(
                    "cannot be in degrees: a longitude is past ±360 or a latitude past ±90. Import it "
                    "without --degrees");
            middle_ = positions.middle();
        } else if (job_.scale() == 1 && memberOf(root, "units") != "metres" && positions.looksLikeDegrees()) {
            job_.warn(location_ +
                      ": its coordinates look like longitude and latitude, but were taken as metres; if they "
                      "are, import it with --degrees, or tick Degrees");
        }
    }

    /// Under the even-odd rule, polygons that overlap would cancel.
    void uniteOverlaps() {
        if (shells_.size() < 2) return;
        job_.expectPoints(vertexCount(rings_) - std::min(vertexCount(rings_), rings_.size()));
        Rings wound = rings_;
        double sum = 0;
        for (std::size_t i = 0; i < wound.size(); ++i) {
            if ((signedArea(wound[i]) > 0) != std::ranges::binary_search(shells_, i))
                std::ranges::reverse(wound[i]);
            sum += signedArea(wound[i]);
        }
        const Fill fill =
            fillRings(wound, FillRule::NonZero, {}, limits::crossings - std::min(cuts_, limits::crossings));
        cuts_ += fill.cuts;
        if (fill.tangled || (fill.crossings.empty() && fill.area >= sum * (1 - 1e-9))) return;
        // A ring that crosses itself has no one direction, so each polygon is filled by itself first.
        wound.clear();
        sum = 0;
        for (std::size_t i = 0; i < shells_.size(); ++i) {
            const auto own = std::span(rings_)
                                 .first(i + 1 < shells_.size() ? shells_[i + 1] : rings_.size())
                                 .subspan(shells_[i]);
            const Fill part = fillRings({own.begin(), own.end()});
            sum += part.area;
            std::ranges::move(outlineOf(part), std::back_inserter(wound));
        }
        if (const Fill all = fillRings(wound, FillRule::NonZero); all.area < sum * (1 - 1e-9))
            rings_ = outlineOf(all);
    }

    const Json::array_t& listIn(const Json& json, std::string_view what) const {
        if (!json.is_array()) fail(fmt::format("{} must be a list, not {}", what, describeJson(json)));
        return json.get_ref<const Json::array_t&>();
    }

    void readFeature(const Json& json) {
        if (!json.is_object()) fail("must be an object in { }, not " + describeJson(json));
        const bool feature = typeOf(json) == "feature" || typeOf(json).empty();
        const Object label = feature ? labelOf(json) : Object();
        if (!label.name.empty()) location_ += " " + inQuotes(label.name);
        rings_.clear();
        shells_.clear();
        shapes_.clear();
        readGeometry(feature ? memberOf(json, "geometry") : json);
        uniteOverlaps();
        shapes_.emplace(shapes_.begin(), job_.polygonOf(std::move(rings_)));
        std::erase(shapes_, std::nullopt);
        if (shapes_.empty()) job_.leaveOut("a feature without a shape");
        for (std::optional<Shape>& shape : shapes_) {
            Object object = label;
            object.shape = std::move(*shape);
            job_.add(std::move(object));
        }
    }

    /// An object with the feature's name and properties. Lists and objects among those are kept as JSON text.
    static Object labelOf(const Json& feature) {
        Object label;
        const Json& properties = memberOf(feature, "properties");
        const Json& name = memberOf(properties, "name");
        const Json& id = memberOf(feature, "id");
        const Json& naming = name.is_null() ? id : name;
        if (!naming.is_null())
            label.name = naming.is_string() ? naming.get<std::string>() : compactJson(naming);
        if (const auto value = asProperty(id); value && &naming != &id) label.properties["id"] = *value;
        if (!properties.is_object()) return label;
        for (const auto& [key, value] : properties.get_ref<const Json::object_t&>()) {
            if (!value.is_null() && &value != &name)
                label.properties[key] = asProperty(value).value_or(compactJson(value));
        }
        return label;
    }

    void readGeometry(const Json& geometry) {
        if (geometry.is_null()) return;
        const std::string type = typeOf(geometry);
        if (type == "geometrycollection") {
            for (const Json& part : listIn(memberOf(geometry, "geometries"), "geometries"))
                readGeometry(part);
            return;
        }
        const std::string single = type.substr(type.starts_with("multi") ? 5 : 0);
        if (single != "point" && single != "linestring" && single != "polygon") {
            fail(
                "the geometry's type must be Point, LineString, Polygon, a Multi form or GeometryCollection, "
                "not " +
                describeJson(memberOf(geometry, "type")));
        }
        const Json& coordinates = memberOf(geometry, "coordinates");
        const auto& parts = listIn(coordinates, "coordinates");
        if (type == "multipoint") job_.expectObjects(parts.size());
        for (const Json& part :
             single == type && !parts.empty() ? std::span(&coordinates, 1) : std::span(parts))
            readPart(single, part);
    }

    void readPart(const std::string& type, const Json& coordinates) {
        job_.expectObjects(shapes_.size());
        if (type == "point") {
            shapes_.emplace_back(Probe{fromPlane(job_.plane(), readPosition(coordinates), 0)});
        } else if (type == "linestring") {
            std::vector<Vec2> points = readPositions(coordinates);
            const bool closed = points.size() > 3 && points.front() == points.back();
            shapes_.emplace_back(job_.ropeOf(std::move(points), closed, {}));
        } else {
            shells_.push_back(rings_.size());
            for (const Json& ring : listIn(coordinates, "a polygon")) rings_.push_back(readPositions(ring));
        }
    }

    std::vector<Vec2> readPositions(const Json& list) {
        std::vector<Vec2> points;
        for (const Json& position : listIn(list, "a line or ring")) points.push_back(readPosition(position));
        return points;
    }

    Vec2 readPosition(const Json& position) {
        if (!position.is_array() || position.size() < 2)
            fail("a position must be a list of two numbers, not " + describeJson(position));
        for (const Json* number : {&position[0], &position[1]}) {
            if (!number->is_number()) fail("a coordinate must be a number, not " + describeJson(*number));
        }
        altitudes_ = altitudes_ || (position.size() > 2 && position[2] != 0);
        Vec2 point(position[0].get<double>(), position[1].get<double>());
        if (middle_) point = metresFrom(*middle_, point);
        return job_.fromPage({point.x, 0 - point.y});
    }

    ImportJob& job_;
    std::string location_;
    /// The rings and shapes of the feature being read. All its rings make one polygon.
    Rings rings_;
    std::vector<std::optional<Shape>> shapes_;
    /// The index of each of its polygons' first ring. The others are holes.
    std::vector<std::size_t> shells_;
    bool altitudes_ = false;
    std::size_t cuts_ = 0;
    /// Set if the file is in degrees.
    std::optional<Vec2> middle_;
};

}  // namespace

void importGeoJson(ImportJob& job) {
    GeoJsonReader(job).read(
        parseJson(readFile(job.settings().source), job.source(), job.progress().part(0, 0.8)));
}

}  // namespace ropewalk
