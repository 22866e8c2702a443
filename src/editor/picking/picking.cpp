#include "editor/picking/picking.h"

#include <algorithm>

#include "editor/picking/surfaces.h"
#include "scene/points/curves.h"

namespace ropewalk {
namespace {

/// Keeps the best of the hits offered to it: the lowest rank, then the smallest distance, then the latest.
class BestPick {
public:
    void offer(int rank, double distance, const PickResult& hit) {
        if (best_ && std::pair(rank, distance) > score_) return;
        score_ = {rank, distance};
        best_ = hit;
    }
    const std::optional<PickResult>& get() const { return best_; }

private:
    std::optional<PickResult> best_;
    std::pair<int, double> score_;
};

PickFilter editableIn(const Workspace& workspace) {
    return [&workspace](const Object& object) { return workspace.scene().isEditable(object); };
}

/// How near to the pixel a point of the object must be. It is less within an object that is small on the
/// screen.
double pointReach(Workspace& workspace, const ObjectPtr& object, Vec2 pixel) {
    const EvaluatedObject item = workspace.evaluate(object);
    const Rect picture = Projector(workspace.camera)(item.pointBounds());
    const Vec2 size = picture.size();
    const double extent = item.area() ? std::min(size.x, size.y) : std::max(size.x, size.y);
    return picture.contains(pixel) && extent > 0 ? std::min(grabRadius, extent / 4) : grabRadius;
}

class EdgePicker {
public:
    EdgePicker(Workspace& workspace, Vec2 pixel)
        : workspace_(workspace), project_(workspace.camera), pixel_(pixel) {}

    std::optional<PickResult> pickAmong(const PickFilter& eligible) {
        for (const ObjectPtr& object : objectsNear(workspace_, Rect{pixel_, pixel_}.grown(grabRadius))) {
            if (!eligible(*object)) continue;
            const EvaluatedObject item = workspace_.evaluate(object);
            if (const std::optional<Area> area = item.area()) offerArea(object, *area);
            if (const SweptLine* sweep = item.sweep()) offerLine(object, *sweep);
            if (const std::shared_ptr<const PlacedProps> props = item.props()) offerProps(object, *props);
            if (const std::optional<PlacedPicture> picture = item.picture()) offerPicture(object, *picture);
        }
        offerSurface(eligible);
        std::optional<PickResult> hit = best_.get();
        // The edge that was hit is one of the flattened outline.
        if (const Polygon* polygon = hit && hit->edge ? hit->object->as<Polygon>() : nullptr;
            polygon != nullptr && isCurved(hit->object->shape))
            hit->edge = nearestEdge(*polygon, hit->position);
        return hit;
    }

private:
    void offerArea(const ObjectPtr& object, const Area& area) {
        std::size_t index = 0;
        forEachEdge(*area.rings, [&](Vec2 from, Vec2 to) {
            offerEdge(object, area.toWorld(from), area.toWorld(to), index++, 0);
        });
        const Ray sight = workspace_.camera.ray(pixel_);
        const Bounds box = workspace_.evaluate(object).bounds();
        if (area.ceiling && sight.direction.y == 0 && sight.meets(box))
            return offerInterior(object, area.plane,
                                 sight.at(glm::dot(box.centre() - sight.origin, sight.direction)));
        // A volume is taken at several heights, so that a click on its side finds it too.
        const int levels = area.ceiling && !area.solid ? 8 : 0;
        for (int level = levels; level >= 0; --level) {
            const double offset = area.offset + (level == 0 ? 0 : area.rise() * level / levels);
            const std::optional<Vec3> position = workspace_.camera.ray(pixel_).hit(area.plane, offset);
            if (!position || workspace_.evaluate(object).index()->locate(toPlane(area.plane, *position)) ==
                                 Containment::Outside)
                continue;
            if (!isBehindModel(workspace_, *position)) offerInterior(object, area.plane, *position);
            break;
        }
    }

    void offerInterior(const ObjectPtr& object, Plane plane, Vec3 position) {
        const Vec2 size = toPlane(plane, workspace_.evaluate(object).bounds().size());
        best_.offer(2, size.x * size.y, {object, position});
    }

    void offerSurface(const PickFilter& eligible) {
        const auto hit = workspace_.evaluated().collisionWorld().castRay(
            workspace_.camera.ray(pixel_), [&](const Object& object) {
                return workspace_.scene().isVisible(object) && object.as<Rope>() == nullptr &&
                       eligible(object);
            });
        if (!hit || isBehindModel(workspace_, hit->position)) return;
        if (isModel(*hit->object)) return best_.offer(3, -1, {hit->object, hit->position});
        offerInterior(hit->object, Plane::XZ, hit->position);
    }

    void offerPicture(const ObjectPtr& object, const PlacedPicture& picture) {
        const std::optional<Vec3> position =
            workspace_.camera.ray(pixel_).hit(picture.plane, offsetIn(picture.plane, picture.origin));
        if (position && picture.bounds.contains(*position)) best_.offer(3, 0, {object, *position});
    }

    /// A prop counts by its box.
    void offerProps(const ObjectPtr& object, const PlacedProps& props) {
        const Ray sight = workspace_.camera.ray(pixel_);
        for (const PropCopies& set : props.sets) {
            for (const Affine& copy : set.placements) {
                const Vec3 direction = sight.direction * copy.linear;
                const Ray local{(sight.origin - copy.shift) * copy.linear / glm::dot(direction, direction),
                                glm::normalize(direction), sight.seesBehind};
                if (!local.meets(set.asset->soup.bounds())) continue;
                const Vec3 position = sight.at(
                    glm::dot(copy(set.asset->soup.bounds().centre()) - sight.origin, sight.direction));
                if (!isBehindModel(workspace_, position)) return best_.offer(2, 0, {object, position});
            }
        }
    }

    void offerLine(const ObjectPtr& object, const SweptLine& sweep) {
        const Rect extent = sweep.stroke.extent();
        const double width = 2 * largestCoordinate(Vec3(glm::max(-extent.min, extent.max), 0));
        const CentreLine& line = sweep.line;
        for (std::size_t i = 0; i < line.segmentCount(); ++i) {
            const Station& from = line.stations[i];
            const Station& to = line.stations[line.next(i)];
            offerEdge(object, from.position, to.position, from.span,
                      (from.widthFactor + to.widthFactor) * width / 4);
        }
    }

    void offerEdge(const ObjectPtr& object, Vec3 from, Vec3 to, std::size_t edge, double halfWidth) {
        std::optional<Vec2> a = project_(from);
        std::optional<Vec2> b = project_(to);
        if (!a && !b) return;
        const Camera& camera = workspace_.camera;
        if (!a || !b) {
            // Cut the edge short just in front of the eye.
            if (!a) std::swap(from, to);
            const double ahead = glm::dot(from - camera.eye(), camera.forward());
            to = glm::mix(from, to, 0.99 * ahead / glm::dot(from - to, camera.forward()));
            a = project_(from);
            b = project_(to);
            if (!a || !b) return;
        }
        const double share = nearestOnSegment(pixel_, *a, *b);
        const double distance = glm::distance(pixel_, glm::mix(*a, *b, share));
        if (halfWidth == 0 && distance > grabRadius) return;
        // Correct for perspective: a fraction along the edge on screen is not the same fraction in space.
        const double nearWeight = share * camera.metresPerPixel(from);
        const Vec3 position =
            glm::mix(from, to, nearWeight / (nearWeight + (1 - share) * camera.metresPerPixel(to)));
        if (distance > std::max(0.75 * grabRadius, halfWidth / camera.metresPerPixel(position))) return;
        best_.offer(workspace_.selection().has(object->id) && distance < grabRadius ? 0 : 1, distance,
                    {object, position, {}, edge, {from, to}});
    }

    Workspace& workspace_;
    Projector project_;
    Vec2 pixel_;
    BestPick best_;
};

}  // namespace

std::vector<ObjectPtr> objectsNear(Workspace& workspace, const Rect& pixels) {
    const Projector project(workspace.camera);
    const auto reaches = [&](const Bounds& box) { return project(box).overlaps(pixels); };
    std::vector<ObjectPtr> near = workspace.evaluated().drawn().find(reaches);
    std::erase_if(near, [&](const ObjectPtr& object) {
        return !workspace.scene().isVisible(*object) || workspace.isLive(*object) ||
               !reaches(workspace.evaluate(object).bounds());
    });
    return near;
}

std::optional<PickResult> pickSegment(Workspace& workspace, Vec2 pixel, const PickFilter& eligible) {
    std::optional<PickResult> hit = EdgePicker(workspace, pixel).pickAmong(eligible);
    const std::optional<Vec2> at = hit && hit->edge ? workspace.camera.project(hit->position) : std::nullopt;
    if (!at || glm::distance(*at, pixel) > grabRadius) return {};
    return hit;
}

std::optional<PickResult> pickPoint(Workspace& workspace, Vec2 pixel, const PickFilter& eligible,
                                    const Selection& except) {
    const Projector project(workspace.camera);
    BestPick best;
    for (const ObjectPtr& object : objectsNear(workspace, Rect{pixel, pixel}.grown(grabRadius))) {
        if (isBackdrop(*object) || !eligible(*object)) continue;
        // An ellipse's corners are seen only while it is selected alone.
        if (isEllipse(object->shape) && workspace.selection().single() != object->id) continue;
        const bool probe = workspace.evaluate(object).marker().has_value();
        const int rank = probe ? 0 : workspace.selection().has(object->id) ? 1 : 2;
        forEachPoint(object->shape, [&](std::size_t index, Vec3 point) {
            const std::optional<Vec2> at = project(point);
            if (!at || glm::distance(*at, pixel) > grabRadius || except.has(object->id, index)) return;
            if (!probe && !workspace.selection().has(object->id) && isBehindModel(workspace, point)) return;
            best.offer(rank, glm::distance(*at, pixel),
                       {object, point, probe ? std::nullopt : std::optional(index)});
        });
    }
    return best.get();
}

std::optional<PickResult> pick(Workspace& workspace, Vec2 pixel, const PickFilter& eligible) {
    std::optional<PickResult> point = pickPoint(workspace, pixel, eligible);
    if (point && !point->point) return point;
    const double distance = point ? glm::distance(*workspace.camera.project(point->position), pixel) : 0;
    const bool reached = point && distance <= pointReach(workspace, point->object, pixel);
    if (reached && workspace.selection().has(point->object->id)) return point;
    std::optional<PickResult> body = EdgePicker(workspace, pixel).pickAmong(eligible);
    const bool inSmallSelected = body && workspace.selection().has(body->object->id) &&
                                 pointReach(workspace, body->object, pixel) < grabRadius;
    return point && (!body || (reached && !inSmallSelected)) ? point : body;
}

std::optional<PickResult> pick(Workspace& workspace, Vec2 pixel) {
    return pick(workspace, pixel, editableIn(workspace));
}

std::vector<PickResult> pickStack(Workspace& workspace, Vec2 pixel) {
    constexpr std::size_t mostStacked = 32;
    std::vector<PickResult> stack;
    const PickFilter remaining = [&](const Object& object) {
        const auto isIt = [&](const PickResult& hit) { return hit.object->id == object.id; };
        return workspace.scene().isEditable(object) && !isBackdrop(object) &&
               std::ranges::none_of(stack, isIt);
    };
    while (stack.size() < mostStacked) {
        const std::optional<PickResult> hit = pick(workspace, pixel, remaining);
        if (!hit) break;
        stack.push_back({hit->object, hit->position});
    }
    return stack;
}

Selection pickInBox(Workspace& workspace, const Rect& box) {
    const Projector project(workspace.camera);
    Selection selection;
    for (const ObjectPtr& object : objectsNear(workspace, box)) {
        if (!workspace.scene().isEditable(*object) || isBackdrop(*object)) continue;
        if (isEllipse(object->shape) ||
            (boxOf(object->shape) != nullptr && !workspace.selection().has(object->id))) {
            const Rect picture = project(workspace.evaluate(object).pointBounds());
            if (box.contains(picture.min) && box.contains(picture.max)) selection.objects[object->id];
            continue;
        }
        std::vector<std::size_t> points;
        forEachPoint(object->shape, [&](std::size_t index, Vec3 point) {
            if (const std::optional<Vec2> at = project(point); at && box.contains(*at))
                points.push_back(index);
        });
        if (points.empty()) continue;
        PointSet& chosen = selection.objects[object->id];
        if (points.size() < pointCount(object->shape)) chosen.insert(points.begin(), points.end());
    }
    return selection;
}

}  // namespace ropewalk
