#include "editor/reshaping.h"

#include <algorithm>
#include <array>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"
#include "editor/edits.h"
#include "editor/references.h"
#include "geometry/rounding.h"
#include "regions/parts.h"
#include "regions/shaping.h"
#include "regions/tracing.h"
#include "scene/points.h"
#include "scene/scene_limits.h"

namespace ropewalk {
namespace {

bool joinsSeveral(Reshape kind) {
    return kind == Reshape::Union || kind == Reshape::Subtract || kind == Reshape::Intersect;
}

/// New vertices get the digits that matter at this size, and no more.
Rings withTidyVertices(Rings rings, double extent) {
    for (Ring& ring : rings) {
        for (Vec2& point : ring) point = Vec2(roundedTo(Vec3(point, 0), extent * 1e-7));
    }
    return rings;
}

}  // namespace

std::string_view titleOf(Reshape kind) {
    constexpr std::array titles{"Union",    "Subtract",       "Intersect",       "Grow or Shrink",
                                "Simplify", "Separate Parts", "Outline of Rope", "Trace Picture"};
    return titles[static_cast<std::size_t>(kind)];
}

Reshaping::Reshaping(Workspace& workspace, Reshape kind) : workspace_(workspace), kind_(kind) {
    chooseSources();
    Bounds box;
    for (const ObjectPtr& source : sources_) box.add(workspace.boundsOf(source));
    extent_ = std::max(glm::length(box.size()), 1e-6);
    if (const auto* picture = sources_[0]->as<Picture>()) {
        const CachedImage& image = workspace.derived.images.get(picture->path);
        if (!image.problem.empty()) throw Error("{}", image.problem);
        if (image.opaque)
            throw Error("{} has no transparent pixel, so there is no outline to trace.",
                        inQuotes(sources_[0]->name));
        border_ = traceOpaque(*image.image);
    }
    tune({kind == Reshape::Trace ? 2 * defaultTraceTolerance
                                 : roundedToDigits(extent_ / (kind == Reshape::Grow ? 40 : 200), 1)});
}

void Reshaping::chooseSources() {
    const auto suits = [&](const ObjectPtr& object) {
        if (kind_ == Reshape::Trace) return object->as<Picture>() != nullptr;
        return kind_ == Reshape::Outline ? object->as<Rope>() != nullptr
                                         : object->as<Polygon>() != nullptr && !object->locked;
    };
    std::ranges::copy_if(selectedObjects(workspace_.scene(), workspace_.selection()),
                         std::back_inserter(sources_), suits);
    if (kind_ == Reshape::Trace) {
        if (sources_.empty())
            std::ranges::copy_if(workspace_.scene().objects, std::back_inserter(sources_), suits);
        if (sources_.size() != 1)
            throw Error("Select the one picture to trace. File > Add Picture adds one.");
    }
    if (sources_.size() < (joinsSeveral(kind_) ? 2U : 1U)) {
        throw Error("{} needs {} selected.", titleOf(kind_),
                    kind_ == Reshape::Outline ? "a rope"
                    : joinsSeveral(kind_)     ? "two or more unlocked polygons"
                                              : "an unlocked polygon");
    }
    for (const ObjectPtr& source : sources_) {
        if (!joinsSeveral(kind_)) break;
        const Polygon& first = *sources_[0]->as<Polygon>();
        if (source->as<Polygon>()->plane == first.plane && source->as<Polygon>()->offset == first.offset)
            continue;
        throw Error("Nothing was changed: {} and {} lie in different planes.", inQuotes(sources_[0]->name),
                    inQuotes(source->name));
    }
}

void Reshaping::tune(const Options& options) {
    options_ = options;
    preview_.reset();
    results_ = {};
    try {
        Scene scene = reshaped();
        if (const auto excess = excessOf(scene)) throw Error("{}", *excess);
        std::size_t vertices = 0;
        std::size_t rings = 0;
        for (const ObjectPtr& result : selectedObjects(scene, results_)) {
            if (const Bounds box = pointBounds(result->shape);
                std::max(largestCoordinate(box.min), largestCoordinate(box.max)) > limits::coordinate)
                throw Error("it would reach past the limit of ±{:g} m", limits::coordinate);
            vertices += pointCount(result->shape);
            rings += result->as<Polygon>()->rings.size();
        }
        summary_ = fmt::format("{} in {}", counted(vertices, "vertex", "vertices"), counted(rings, "ring"));
        if (results_.objects.size() > 1)
            summary_ = counted(results_.objects.size(), "polygon") + ", " + summary_;
        preview_ = std::make_shared<const Scene>(std::move(scene));
    } catch (const Error& cause) {
        summary_ = cause.what();
    }
}

Scene Reshaping::reshaped() {
    Scene scene = workspace_.scene();
    if (joinsSeveral(kind_)) {
        std::vector<ObjectPtr> order = sources_;
        if (options_.keepLast) std::ranges::reverse(order);
        std::vector<Rings> areas;
        std::set<ObjectId> absorbed;
        Renames merged;
        for (const ObjectPtr& source : order) {
            areas.push_back(source->as<Polygon>()->rings);
            if (source != order[0]) absorbed.insert(source->id);
            merged[source->name] = order[0]->name;
        }
        setRings(scene, *order[0], combined(static_cast<Combination>(kind_), areas));
        if (kind_ == Reshape::Union) followRenames(scene, merged);
        return without(std::move(scene), absorbed);
    }
    for (const ObjectPtr& source : sources_) {
        if (const auto* picture = source->as<Picture>()) {
            addPolygon(scene, *source, traced(*picture));
        } else if (source->as<Rope>() != nullptr) {
            const RopeGeometry& rope = workspace_.derived.shapes.rope(source);
            const Plane plane = ownPlane(source->shape).value_or(workspace_.camera.workPlane());
            const double offset = offsetIn(plane, pointBounds(source->shape).min);
            addPolygon(scene, *source,
                       {withTidyVertices(footprintOf(rope.mesh, plane), extent_), plane, offset});
        } else if (kind_ == Reshape::Separate) {
            separate(scene, source);
        } else if (kind_ == Reshape::Grow) {
            setRings(scene, *source,
                     withTidyVertices(grown(source->as<Polygon>()->rings, options_.amount, options_.corners),
                                      extent_));
        } else {
            setRings(scene, *source, simplified(source->as<Polygon>()->rings, options_.amount));
        }
    }
    return scene;
}

void Reshaping::setRings(Scene& scene, const Object& source, Rings rings) {
    if (rings.empty() && kind_ == Reshape::Intersect) throw Error("the polygons have no area in common");
    if (rings.empty()) throw Error("nothing would be left of {}", inQuotes(source.name));
    Object changed = source;
    std::get<Polygon>(changed.shape).rings = std::move(rings);
    scene.replace(std::move(changed));
    results_.objects[source.id];
}

void Reshaping::addPolygon(Scene& scene, const Object& source, Polygon polygon) {
    if (polygon.rings.empty()) throw Error("{} covers no area in this plane", inQuotes(source.name));
    results_.objects[scene.add({std::move(polygon), 0, NameBook(scene).claim(source.name + " outline")})];
}

/// The largest part keeps the name.
void Reshaping::separate(Scene& scene, const ObjectPtr& source) {
    std::vector<Rings> parts = partsOf(workspace_.derived.fill(source));
    if (parts.size() < 2) throw Error("{} is all in one piece", inQuotes(source->name));
    const auto largest =
        std::ranges::max_element(parts, {}, [](const Rings& part) { return signedArea(part[0]); });
    setRings(scene, *source, std::move(*largest));
    parts.erase(largest);
    NameBook names(scene);
    Object piece = *source;
    for (Rings& part : parts) {
        std::get<Polygon>(piece.shape).rings = std::move(part);
        piece.name = names.claim(source->name);
        results_.objects[scene.add(piece)];
    }
}

Polygon Reshaping::traced(const Picture& picture) const {
    const double across = workspace_.derived.images.get(picture.path).image->width;
    const double perMetre =
        picture.width ? across / *picture.width : workspace_.scene().settings.pixelsPerMetre;
    Polygon polygon{smoothedTrace(border_, options_.amount), picture.plane,
                    offsetIn(picture.plane, picture.position)};
    for (Ring& ring : polygon.rings) {
        for (Vec2& point : ring) {
            point =
                toPlane(picture.plane,
                        decimalSum(picture.position,
                                   fromPlane(picture.plane, asPictured(picture.plane, point / perMetre), 0)));
        }
    }
    return polygon;
}

void Reshaping::decorate(Overlay& overlay) const {
    for (const ObjectPtr& source : sources_) {
        const auto* polygon = source->as<Polygon>();
        if (polygon == nullptr) continue;
        forEachEdge(polygon->rings, [&](Vec2 from, Vec2 to) {
            overlay.lines.push_back(
                {polygon->place(from), polygon->place(to), palette::guide.faded(0.7), 1, true});
        });
    }
    if (!preview_) return;
    for (const ObjectPtr& result : selectedObjects(*preview_, results_)) {
        if (pointCount(result->shape) > mostVerticesMeasuredLive) continue;
        forEachPoint(result->shape, [&](std::size_t /*index*/, Vec3 point) {
            overlay.markers.push_back({point, palette::selection, Overlay::Shape::Square, 2.5F});
        });
    }
}

void Reshaping::apply() const {
    if (!preview_) throw Error("Nothing was changed: {}.", summary_);
    workspace_.document.apply(std::string(titleOf(kind_)), *preview_, results_);
}

}  // namespace ropewalk
