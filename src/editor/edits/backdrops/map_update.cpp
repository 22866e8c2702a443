#include "editor/edits/backdrops/map_update.h"

#include "base/text.h"
#include "editor/edits/backdrops/pictures.h"
#include "editor/edits/edits.h"
#include "editor/edits/shaping/shape_operation.h"
#include "evaluate/outdated_colliders.h"
#include "geometry/rounding.h"
#include "scene/checks/scene_limits.h"
#include "scene/inheritance.h"
#include "scene/points/points.h"
#include "shaping/outline_merge.h"

namespace ropewalk {
namespace {

const std::string& nameInTiled(const Object& object) {
    return object.tiled ? object.tiled->nameInMap(object.name) : object.name;
}

// Each `takeGeometry` gives a shape the points that it has in the map, which lies in `plane`. It returns
// false if that would lose something that Tiled does not hold.

void placeLike(Vec3& point, Vec3 inMap, Plane plane) {
    point = fromPlane(plane, toPlane(plane, inMap), offsetIn(plane, point));
}

bool takeGeometry(Polygon& own, const Polygon& fromMap, Plane plane) {
    // A capsule is curved in both.
    const bool losesCurves = !own.outline.handles.empty() && fromMap.outline.handles.empty();
    if (own.outline.vertices.size() > 1 || losesCurves || own.plane != plane) return false;
    own.outline = fromMap.outline;
    own.rectangle = fromMap.rectangle;
    own.ellipse = fromMap.ellipse;
    return true;
}

bool takeGeometry(Rope& own, const Rope& fromMap, Plane plane) {
    std::vector<ControlPoint>& points = own.path.points;
    const double offset = offsetIn(plane, points[0].position);
    const auto isBare = [&](const ControlPoint& point) {
        return point == ControlPoint{point.position} && offsetIn(plane, point.position) == offset;
    };
    if (own.path.curve != Curve::Polyline ||
        (points.size() != fromMap.path.points.size() && !std::ranges::all_of(points, isBare)))
        return false;
    points.resize(fromMap.path.points.size(), ControlPoint(points[0]));
    for (std::size_t i = 0; i < points.size(); ++i)
        placeLike(points[i].position, fromMap.path.position(i), plane);
    own.path.closed = fromMap.path.closed;
    return true;
}

bool takeGeometry(Probe& own, const Probe& fromMap, Plane plane) {
    placeLike(own.position, fromMap.position, plane);
    return true;
}

/// These kinds are never an object of a map.
template <class Kind>
    requires std::same_as<Kind, Picture> || std::same_as<Kind, Model> || std::same_as<Kind, Group>
bool takeGeometry(Kind& /*own*/, const Kind& /*fromMap*/, Plane /*plane*/) {
    return false;
}

bool takeShape(Shape& own, const Shape& fromMap, Plane plane) {
    const auto take = [&]<class Kind>(Kind& kind) {
        return takeGeometry(kind, std::get<Kind>(fromMap), plane);
    };
    return own.index() == fromMap.index() && std::visit(take, own);
}

class MapObjectMerge {
public:
    MapObjectMerge(MapUpdate& update, const Scene& imported, Vec3 origin, const MapChanges& changes)
        : update_(update),
          scene_(update.scene),
          imported_(imported),
          origin_(origin),
          changes_(changes),
          plane_(traitsOf(imported.objects[0]->shape).plane.value_or(Plane::XY)),
          names_(update.scene) {
        for (const ObjectPtr& object : scene_.objects) {
            if (object->tiled && object->tiled->id != 0)
                byOrigin_.try_emplace({isGroup(*object), object->tiled->id}, object->id);
        }
    }

    std::set<int> run() {
        std::vector<ObjectPtr> edited;
        for (const ObjectPtr& object : imported_.objects) {
            if (!object->tiled) continue;
            if (const ObjectId twin = twinOf(*object)) ids_[object->id] = twin;
            if (!isGroup(*object) && changes_.edited.contains(object->tiled->id)) edited.push_back(object);
        }
        // A link may point at an object that is added later.
        std::set<ObjectId> added;
        for (const ObjectPtr& object : edited) {
            if (!ids_.contains(object->id)) added.insert(add(*object));
        }
        for (const ObjectPtr& object : edited) {
            const ObjectPtr before = scene_.find(ids_.at(object->id));
            Object changed = *before;
            if (added.contains(changed.id)) {
                takeDescription(changed, *object);
            } else if (changed.tiled || changes_.known) {
                takeEdit(changed, *object);
            }
            if (changed == *before && !added.contains(changed.id)) continue;
            ++update_.objects;
            scene_.replace(std::move(changed));
        }
        removeDeleted();
        sortIntoTree(scene_);
        return std::move(refused_);
    }

private:
    void removeDeleted() {
        std::set<ObjectId> removed;
        for (const auto& [id, name] : changes_.removed) {
            const auto imported = byOrigin_.find({false, id});
            const ObjectPtr object =
                imported != byOrigin_.end() ? scene_.find(imported->second) : scene_.find(name);
            if (object && (imported != byOrigin_.end() ||
                           (!object->tiled && !isGroup(*object) && !isBackdrop(*object))))
                removed.insert(object->id);
        }
        // A polygon with holes is several objects in the map, and stays while any of them does.
        for (const auto& [inImport, inScene] : ids_) removed.erase(inScene);
        update_.removed = removed.size();
        scene_ = without(std::move(scene_), removed);
    }

    /// An export puts the objects that are in no group into a layer that is named after the file.
    bool holdsLooseObjects(const Object& layer) const {
        return layer.parent.empty() &&
               nameInTiled(layer) == Path(imported_.objects[0]->as<Picture>()->path).stem();
    }

    /// The scene's object that was imported from this one, or else that was exported under its name, or 0.
    ObjectId twinOf(const Object& fromMap) const {
        if (const auto found = byOrigin_.find({isGroup(fromMap), fromMap.tiled->id});
            found != byOrigin_.end())
            return found->second;
        const auto edit = isGroup(fromMap) || !changes_.known ? changes_.edited.end()
                                                              : changes_.edited.find(fromMap.tiled->id);
        // One that was added in Tiled is new, whatever it is called.
        if (edit != changes_.edited.end() && !edit->second.formerName) return 0;
        const ObjectPtr named =
            scene_.find(edit != changes_.edited.end() ? *edit->second.formerName : nameInTiled(fromMap));
        return named && !named->tiled && !isBackdrop(*named) && isGroup(*named) == isGroup(fromMap)
                   ? named->id
                   : 0;
    }

    Shape placedShapeOf(const Object& fromMap) const {
        Shape shape = fromMap.shape;
        if (origin_ != Vec3(0)) movePoints(shape, {}, [&](Vec3 point) { return decimalSum(point, origin_); });
        return shape;
    }

    /// Also adds the groups around it that the scene lacks.
    ObjectId add(const Object& fromMap) {
        Object object{.shape = placedShapeOf(fromMap),
                      .color = fromMap.color,
                      .visible = fromMap.visible,
                      .tiled = fromMap.tiled};
        if (const Object* layer = imported_.parentOf(fromMap);
            layer != nullptr && (ids_.contains(layer->id) || !holdsLooseObjects(*layer)))
            object.parent = {ids_.contains(layer->id) ? ids_.at(layer->id) : add(*layer)};
        object.name = names_.claim(fromMap.name);
        object.tiled->noteRenamed(fromMap.name, object.name);
        if (isGroup(object)) takeDescription(object, fromMap);
        return ids_[fromMap.id] = scene_.add(std::move(object));
    }

    void takeEdit(Object& object, const Object& fromMap) {
        const MapChanges::Edit& edit = changes_.edited.at(fromMap.tiled->id);
        if (edit.shape && !takeShape(object.shape, placedShapeOf(fromMap), plane_) && changes_.known) {
            refused_.insert(fromMap.tiled->id);
            update_.warnings.push_back(
                fmt::format("{} was changed in Tiled, which holds only a flattened form of it. Change it "
                            "here instead, and then export to the map with Replace.",
                            inQuotes(object.name)));
            return;
        }
        if (!edit.description) return;
        if (edit.formerName.value_or(nameInTiled(object)) != nameInTiled(fromMap)) {
            object.name = names_.claim(fromMap.name);
            if (object.tiled) object.tiled = fromMap.tiled;
            if (object.tiled) object.tiled->noteRenamed(fromMap.name, object.name);
        }
        if (object.tiled) object.visible = fromMap.visible;
        takeDescription(object, fromMap);
    }

    /// Its class and its properties.
    void takeDescription(Object& object, const Object& fromMap) {
        const Properties own = std::exchange(object.properties, {});
        auto* polygon = std::get_if<Polygon>(&object.shape);
        const bool solid =
            polygon != nullptr && fromMap.as<Polygon>() != nullptr && fromMap.as<Polygon>()->solid;
        // An export gives the class "solid" to a solid that has none.
        const bool stays = solid && polygon->solid && !object.objectClass &&
                           fromMap.objectClass.name() == "solid" && !object.tiled;
        ClassTable& classes = scene_.settings.classes;
        if (!stays && fromMap.objectClass && !classes.find(fromMap.objectClass.name()))
            classes.set(fromMap.objectClass);
        if (!stays)
            setClass(object, fromMap.objectClass ? classes.find(fromMap.objectClass.name()) : ClassPtr());
        if (polygon != nullptr && static_cast<bool>(polygon->solid) != solid && (solid || polygon->solid.own))
            polygon->solid.own = solid;
        for (auto [key, value] : fromMap.properties) {
            if (auto* link = std::get_if<Link>(&value)) {
                const auto target = ids_.find(link->target.id);
                // Tiled cannot hold a link to a group.
                const auto old = own.find(key);
                const Link* oldLink = old != own.end() ? std::get_if<Link>(&old->second) : nullptr;
                const ObjectPtr oldTarget = oldLink != nullptr ? scene_.find(oldLink->target) : nullptr;
                *link = target != ids_.end()               ? Link{{target->second}}
                        : oldTarget && isGroup(*oldTarget) ? *oldLink
                                                           : Link();
            }
            // An export writes a class's values as each object's own.
            const PropertyValue* inherited = findProperty(object, key);
            if (own.contains(key) || inherited == nullptr || *inherited != value)
                object.properties[key] = std::move(value);
        }
    }

    MapUpdate& update_;
    Scene& scene_;
    const Scene& imported_;
    Vec3 origin_;
    const MapChanges& changes_;
    /// That of the import's first object, which is the map.
    Plane plane_;
    std::set<int> refused_;
    NameAllocator names_;
    /// By whether it is a layer, and its id in the map.
    std::map<std::pair<bool, int>, ObjectId> byOrigin_;
    /// From the import's ids to the scene's.
    std::map<ObjectId, ObjectId> ids_;
};

std::string describeDroppedEdits(const Object& collider, const std::vector<Vec2>& pixels) {
    constexpr std::size_t mostListed = 8;
    std::vector<std::string> places;
    for (const Vec2 pixel : std::span(pixels).first(std::min(mostListed, pixels.size())))
        places.push_back(fmt::format("({}, {})", std::llround(pixel.x), std::llround(pixel.y)));
    if (pixels.size() > mostListed) places.push_back(fmt::format("{} more", pixels.size() - mostListed));
    return fmt::format(
        "{} has lost {} that touched changed tiles, near {} in the map's pixels. There it follows the tiles "
        "again.",
        inQuotes(collider.name), counted(pixels.size(), "edit"), listed(places, "and"));
}

/// `remade` has `object`, a collider, as its tiles now give it. Returns that with the merged outline instead.
Scene withEditsKept(Scene remade, const Object& object, MergedOutline merged, const PlacedPicture& map,
                    Warnings& warnings) {
    if (merged.rings.empty()) throw Error("with your edits, nothing would be left of it");
    remade = withChanged<Polygon>(std::move(remade), object.id, [&](Polygon& polygon) {
        polygon.setRings(polygonOn(map, std::move(merged.rings)).outline.vertices);
    });
    if (const auto excess = limitError(remade)) throw Error("{}", *excess);
    if (!merged.dropped.empty()) warnings.push_back(describeDroppedEdits(object, merged.dropped));
    if (!object.as<Polygon>()->outline.handles.empty())
        warnings.push_back(
            fmt::format("The curves of {} are now short straight edges.", inQuotes(object.name)));
    return remade;
}

void remakeCollider(MapUpdate& update, const EvaluatedObject& collider, MapLayerIndex layer,
                    const Progress& progress) {
    const EvaluatedObject map = collider.scene[collider.scene.find(layer.map)];
    const Polygon& old = *collider.object->as<Polygon>();
    if (old.plane != map.picture()->plane) throw Error("it is not in its map's plane");
    ShapeResult result =
        runShapeOperation({.kind = ShapeOperation::TileColliders,
                           .options = {.layer = layer.layer, .outline = old.fromTiles->outline},
                           .scene = std::make_shared<const Scene>(update.scene),
                           .sources = {map.object},
                           .images = collider.scene.evaluator.images,
                           .models = collider.scene.evaluator.models},
                          progress.part(0, 0.5));
    if (!result.scene) throw Error("{}", result.summary);
    if (!result.polygons.objects.contains(collider.object->id))
        throw Error("another collider follows the same layer");
    const Rings& oldTiles = old.fromTiles->asMade;
    const Rings& tiles = result.scene->find(collider.object->id)->as<Polygon>()->fromTiles->asMade;
    const Vec2 shift = shiftBetween(oldTiles, tiles);
    if (result.replacedEdits.empty()) {
        update.scene = *result.scene;
    } else {
        MergedOutline merged =
            mergedOutline(oldTiles, std::move(result.replacedEdits), tiles, shift, progress.part(0.5, 1));
        update.scene = withEditsKept(*result.scene, *collider.object, std::move(merged), *map.picture(),
                                     update.warnings);
    }
    ++update.colliders;
    if (shift != Vec2(0)) {
        update.warnings.push_back(
            fmt::format("{} has moved with its tiles, by ({}, {}) pixels. Objects that are not in the map "
                        "have stayed where they were.",
                        inQuotes(collider.object->name), shift.x, shift.y));
    }
}

}  // namespace

std::set<int> takeInMapObjects(MapUpdate& update, const Scene& imported, Vec3 origin,
                               const MapChanges& changes) {
    return MapObjectMerge(update, imported, origin, changes).run();
}

void remakeTileColliders(MapUpdate& update, Evaluator& evaluator, const Progress& progress) {
    const Scene before = update.scene;
    for (const ObjectPtr& object : before.objects) {
        const EvaluatedObject item = EvaluatedScene{before, evaluator}[object];
        const std::optional<MapLayerIndex> changed = changedLayerOf(item);
        if (!changed) continue;
        try {
            remakeCollider(update, item, *changed, progress);
        } catch (const Error& cause) {
            update.warnings.push_back(
                fmt::format("{} was not made anew: {}.", inQuotes(object->name), cause.what()));
        }
    }
}

}  // namespace ropewalk
