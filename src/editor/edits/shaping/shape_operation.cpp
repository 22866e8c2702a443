#include "editor/edits/shaping/shape_operation.h"

#include <algorithm>
#include <new>
#include <set>

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"
#include "editor/edits/backdrops/pictures.h"
#include "editor/edits/edits.h"
#include "evaluate/outdated_colliders.h"
#include "geometry/curves/bezier_path.h"
#include "geometry/regions/parts.h"
#include "geometry/rounding.h"
#include "scene/checks/scene_limits.h"
#include "scene/file/json_writer.h"
#include "scene/points/curves.h"
#include "scene/references.h"
#include "shaping/offsetting.h"
#include "shaping/outline_merge.h"
#include "shaping/shaping.h"
#include "shaping/tile_colliders.h"
#include "shaping/tracing.h"

namespace ropewalk {
namespace {

/// Rounds the vertices to about a ten-millionth of `extent`, so that they have no needless digits.
Rings withTidyVertices(Rings rings, double extent) {
    for (Ring& ring : rings) {
        for (Vec2& point : ring) point = Vec2(roundedTo(Vec3(point, 0), extent * 1e-7));
    }
    return rings;
}

std::string colliderNameOf(const ArtLayer& layer) {
    return validUtf8(layer.name.empty() ? "Collider" : layer.name + " collider");
}

/// Carries out one request on its own copy of the scene.
class ShapeOperationRun {
public:
    explicit ShapeOperationRun(ShapeRequest request)
        : request_(std::move(request)),
          scene_(*request_.scene),
          evaluator_(request_.images, request_.models) {}

    ShapeResult run(const Progress& progress) {
        try {
            if (joinsSeveral(request_.kind)) {
                combine(progress);
            } else {
                runOnEach(progress);
            }
            sortIntoTree(scene_);
            if (const auto excess = limitError(scene_)) throw Error("{}", *excess);
            std::string summary = describeResult() + remark_;
            return {std::make_shared<const Scene>(std::move(scene_)), polygons_, std::move(summary),
                    request_.traced, std::move(replacedEdits_)};
        } catch (const Error& cause) {
            return {.summary = cause.what(), .traced = request_.traced};
        } catch (const std::bad_alloc&) {
            return {.summary = "there is not enough memory"};
        }
    }

private:
    void combine(const Progress& progress) {
        std::vector<ObjectPtr> order = request_.sources;
        if (request_.options.keepLast) std::ranges::reverse(order);
        std::vector<Rings> areas;
        std::set<ObjectId> absorbed;
        IdReplacements merged;
        for (const ObjectPtr& source : order) {
            areas.push_back(*before_[source].area()->rings);
            if (source != order[0]) absorbed.insert(source->id);
            merged[source->id] = order[0]->id;
        }
        setRings(*order[0], combined(static_cast<Combination>(request_.kind), areas, progress));
        if (request_.kind == ShapeOperation::Union) retargetReferences(scene_, merged);
        scene_ = without(std::move(scene_), absorbed);
    }

    void runOnEach(const Progress& progress) {
        const auto count = static_cast<double>(request_.sources.size());
        double done = 0;
        for (const ObjectPtr& source : request_.sources) {
            const Progress step = progress.part(done / count, (done + 1) / count);
            step.reach(0);
            runOn(before_[source], step);
            ++done;
        }
    }

    void runOn(const EvaluatedObject& item, const Progress& progress) {
        const Object& source = *item.object;
        const ShapeOptions& options = request_.options;
        if (request_.kind == ShapeOperation::Trace) {
            trace(item, progress);
        } else if (request_.kind == ShapeOperation::TileColliders) {
            makeTileColliders(source, *item.picture(), progress);
        } else if (request_.kind == ShapeOperation::Outline) {
            const Plane plane = traitsOf(source.shape).plane.value_or(request_.workPlane);
            Rings covered = footprintOf(item.sweep()->mesh, plane, progress);
            addPolygon(source, {withTidyVertices(std::move(covered), request_.extent), plane,
                                offsetIn(plane, pointBounds(source.shape).min)});
        } else if (request_.kind == ShapeOperation::Round) {
            roundCorners(source);
        } else if (request_.kind == ShapeOperation::Separate) {
            separate(source, *item.area()->rings, progress);
        } else if (request_.kind == ShapeOperation::Grow) {
            Rings moved = grown(*item.area()->rings, options.amount, options.corners, progress);
            setRings(source, withTidyVertices(std::move(moved), request_.extent));
        } else {
            setRings(source, simplified(*item.area()->rings, options.amount, progress));
        }
    }

    void roundCorners(const Object& source) {
        const PointSet& chosen = request_.selection.objects.at(source.id);
        const Polygon* polygon = source.as<Polygon>();
        std::vector<RopePath> paths =
            polygon != nullptr ? pathsOf(*polygon) : std::vector{asBezier(source.as<Rope>()->path)};
        bool changed = false;
        std::size_t first = 0;
        for (RopePath& path : paths) {
            const auto isChosen = [&](std::size_t point) {
                return chosen.empty() || chosen.contains(first + point);
            };
            const std::optional<RopePath> rounded = withRoundCorners(path, request_.options.amount, isChosen);
            first += path.points.size();
            if (rounded) path = tidied(*rounded);
            changed = changed || rounded;
        }
        if (!changed && polygons_.empty() && source.id == request_.sources.back()->id)
            throw Error("there is no corner to round");
        if (!changed) return;
        scene_ = withChanged(std::move(scene_), source.id, [&](Object& object) {
            if (polygon != nullptr) {
                setPaths(std::get<Polygon>(object.shape), paths);
            } else {
                std::get<Rope>(object.shape).path = paths[0];
            }
        });
        polygons_.objects[source.id];
    }

    void setRings(const Object& source, Rings rings) {
        if (rings.empty() && request_.kind == ShapeOperation::Intersect)
            throw Error("the polygons have no area in common");
        if (rings.empty()) throw Error("nothing would be left of {}", inQuotes(source.name));
        scene_ = withChanged<Polygon>(std::move(scene_), source.id,
                                      [&](Polygon& polygon) { polygon.setRings(std::move(rings)); });
        polygons_.objects[source.id];
    }

    void addPolygon(const Object& source, Polygon polygon) {
        if (polygon.outline.vertices.empty())
            throw Error("{} covers no area in this plane", inQuotes(source.name));
        add({std::move(polygon), 0, source.name + " outline"});
    }

    void add(Object object) {
        object.name = claimName(object.name);
        object.parent = {request_.group};
        polygons_.objects[scene_.add(std::move(object))];
    }

    std::string claimName(const std::string& wanted) {
        if (!names_) names_.emplace(scene_);
        return names_->claim(wanted);
    }

    /// The largest part keeps the name.
    void separate(const Object& source, const Rings& rings, const Progress& progress) {
        const Fill fill = fillRings(rings, FillRule::EvenOdd, progress);
        if (fill.tangled) throw Error("the outline crosses itself too often for this operation");
        std::vector<Rings> parts = partsOf(fill);
        if (parts.size() < 2) throw Error("{} is all in one piece", inQuotes(source.name));
        const auto largest =
            std::ranges::max_element(parts, {}, [](const Rings& part) { return signedArea(part[0]); });
        setRings(source, std::move(*largest));
        parts.erase(largest);
        Object piece = source;
        piece.tiled = {};
        // A part is no longer the whole layer's collider.
        std::get<Polygon>(piece.shape).fromTiles = {};
        scene_ =
            withChanged<Polygon>(std::move(scene_), source.id, [](Polygon& kept) { kept.fromTiles = {}; });
        for (Rings& part : parts) {
            std::get<Polygon>(piece.shape).setRings(std::move(part));
            piece.name = claimName(source.name);
            polygons_.objects[scene_.add(piece)];
        }
    }

    void trace(const EvaluatedObject& item, const Progress& progress) {
        const PlacedPicture picture = *item.picture();
        const ShapeOptions& options = request_.options;
        if (options.pick != ShapeOptions::Pick::Nothing && !options.trace.color)
            throw Error("click the {} to trace",
                        options.pick == ShapeOptions::Pick::Color ? "colour" : "region");
        TraceOptions wanted = options.trace;
        if (options.pick == ShapeOptions::Pick::Nothing) wanted.color.reset();
        if (options.pick != ShapeOptions::Pick::Region) wanted.seed.reset();
        if (!request_.traced || request_.traced->options != wanted) {
            const CachedImage image = pixelsOf(item);
            if (image.opaque && !wanted.color)
                throw Error("the picture has no transparent pixel; trace a colour or a region");
            request_.traced = std::make_shared<const TracedPicture>(
                TracedPicture{wanted, tracePixels(*image.image, wanted, progress.part(0, 0.5))});
        }
        const std::vector<TracedFrame>& frames = request_.traced->frames;
        if (frames.empty()) throw Error("there are no such pixels to trace");
        const double share = 0.5 / static_cast<double>(frames.size());
        for (double done = 0.5; const TracedFrame& frame : frames) {
            Rings rings = smoothedTrace(frame.border, options.amount, progress.part(done, done + share));
            progress.reach(done += share);
            for (Ring& ring : rings) {
                for (Vec2& point : ring) point += firstPixelOf(picture);
            }
            Object added{polygonOn(picture, std::move(rings)), 0, item.object->name + " outline"};
            if (wanted.frameSize) {
                added.name = fmt::format("{} {}", item.object->name, frame.index);
                added.properties["frame"] = static_cast<std::int64_t>(frame.index);
            }
            add(std::move(added));
        }
    }

    void makeTileColliders(const Object& map, const PlacedPicture& picture, const Progress& progress) {
        const ArtLayer& layer = picture.map->layers.at(request_.options.layer);
        Rings outline = tileOutline(*picture.map, layer, request_.options.outline, progress);
        if (outline.empty()) throw Error("no tile of this layer has a collision shape in its tileset");
        Polygon polygon = polygonOn(picture, outline);
        polygon.solid = true;
        polygon.fromTiles = Boxed<TileSource>(
            {Path(map.as<Picture>()->path).filename(), validUtf8(layer.name), request_.options.outline,
             layer.fingerprint(request_.options.outline), std::move(outline)});
        const std::string name = colliderNameOf(layer);
        // An earlier one is brought up to date. If that has been through the map, it may have come back in
        // pieces.
        std::set<ObjectId> pieces;
        for (const ObjectPtr& object : scene_.objects) {
            if (object->as<Polygon>() != nullptr && object->name != name && object->tiled &&
                object->tiled->nameInMap(object->name) == name)
                pieces.insert(object->id);
        }
        if (const ObjectPtr earlier = colliderOf(scene_, map, layer);
            earlier && (earlier->as<Polygon>()->fromTiles || !scene_.isLocked(*earlier))) {
            pieces.erase(earlier->id);
            noteEditsTo(earlier, picture);
            scene_ = withChanged<Polygon>(without(std::move(scene_), pieces), earlier->id,
                                          [&](Polygon& old) { old.fromTiles = polygon.fromTiles; });
            return setRings(*earlier, std::move(polygon.outline.vertices));
        }
        const ObjectPtr group = scene_.find("Colliders");
        request_.group = group && isGroup(*group)
                             ? group->id
                             : scene_.add({.shape = Group(), .name = claimName("Colliders")});
        add({std::move(polygon), 0, name});
    }

    void noteEditsTo(const ObjectPtr& collider, const PlacedPicture& map) {
        const Boxed<TileSource>& source = collider->as<Polygon>()->fromTiles;
        if (!source || source->asMade.empty()) return;
        Rings outline = outlineInPixels(map, *before_[collider].area());
        if (!isEditedOutline(outline, source->asMade)) return;
        replacedEdits_ = std::move(outline);
        remark_ = ", without your edits to " + inQuotes(collider->name);
    }

    /// A result past the limit on coordinates is an `Error`.
    std::string describeResult() const {
        std::size_t vertices = 0;
        std::size_t rings = 0;
        for (const ObjectPtr& polygon : selectedObjects(scene_, polygons_)) {
            if (const Bounds box = pointBounds(polygon->shape);
                std::max(largestCoordinate(box.min), largestCoordinate(box.max)) > limits::coordinate)
                throw Error("it would reach past the limit of ±{:g} m", limits::coordinate);
            vertices += pointCount(polygon->shape);
            if (const Polygon* area = polygon->as<Polygon>()) rings += area->outline.vertices.size();
        }
        if (request_.kind == ShapeOperation::Round) return counted(vertices, "point");
        const std::size_t count = polygons_.objects.size();
        return fmt::format("{}{} in {}", count > 1 ? counted(count, "polygon") + ", " : "",
                           counted(vertices, "vertex", "vertices"), counted(rings, "ring"));
    }

    ShapeRequest request_;
    Scene scene_;
    Evaluator evaluator_;
    EvaluatedScene before_{*request_.scene, evaluator_};
    Selection polygons_;
    std::optional<NameAllocator> names_;
    /// The end of the summary, where the result replaces the user's work.
    std::string remark_;
    Rings replacedEdits_;
};

}  // namespace

ObjectPtr colliderOf(const Scene& scene, const Object& map, const ArtLayer& layer) {
    const std::string name = validUtf8(layer.name);
    const std::size_t mapsInScene = mapsOf(scene).size();
    for (const ObjectPtr& object : scene.objects) {
        const Polygon* polygon = object->as<Polygon>();
        if (polygon != nullptr && polygon->fromTiles && polygon->fromTiles->layer == name &&
            isFromMap(*polygon->fromTiles, map, mapsInScene))
            return object;
    }
    // One that has come back through the map has only its name.
    const ObjectPtr named = scene.find(colliderNameOf(layer));
    return named && named->as<Polygon>() != nullptr && !named->as<Polygon>()->fromTiles ? named : nullptr;
}

ShapeResult runShapeOperation(ShapeRequest request, const Progress& progress) {
    return ShapeOperationRun(std::move(request)).run(progress);
}

}  // namespace ropewalk
