#include "editor/picking/surfaces.h"

#include "editor/edits/moving/stand_off.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

/// Whether the faces that meet at a point do not all lie in one plane, or end there.
bool isCrease(const CollisionWorld& world, const SurfaceHit& hit, Vec3 point, Vec3 inward) {
    const std::vector<Face> faces = facesAt(world, point, hit.object->id);
    const auto bends = [&](const Face& face) {
        return std::abs(glm::dot(face.normal(), hit.normal)) < 1 - 1e-6;
    };
    const Vec3 beyond = point - unitOr(inward, unitX) * (100 * MeshCollider::roundingAt(point));
    return std::ranges::any_of(faces, bends) || facesAt(world, beyond, hit.object->id).empty();
}

}  // namespace

std::optional<SurfaceHit> surfaceUnder(Workspace& workspace, Vec2 pixel, const Selection& except) {
    // In the front view of a 2D level, a rope is only a line in the plane.
    const bool front = workspace.camera.view() == View::Front;
    return workspace.evaluated().collisionWorld().castRay(
        workspace.camera.ray(pixel), [&](const Object& object) {
            return workspace.scene().isVisible(object) && !except.has(object.id) &&
                   !workspace.isLive(object) && !(front && object.as<Rope>() != nullptr);
        });
}

std::optional<SurfaceHit> floorUnder(Workspace& workspace, Vec2 pixel) {
    const auto hasFloors = [&](const Object& object) {
        return workspace.scene().isVisible(object) &&
               (isModel(object) || workspace.camera.view() == View::Perspective);
    };
    const CollisionWorld& world = workspace.evaluated().collisionWorld();
    Ray ray = workspace.camera.ray(pixel);
    std::optional<SurfaceHit> first = world.castRay(ray, hasFloors);
    std::optional<SurfaceHit> hit = first;
    for (int passed = 0; hit && passed < 16; ++passed) {
        if (hit->normal.y > 0.999) return hit;
        const Model* model = hit->object->as<Model>();
        if (model == nullptr || model->opacity == 1) break;
        ray = {hit->position + ray.direction * (10 * MeshCollider::roundingAt(hit->position)), ray.direction};
        hit = world.castRay(ray, hasFloors);
    }
    return first;
}

bool isBehindModel(Workspace& workspace, Vec3 point) {
    const std::optional<Vec2> pixel = workspace.camera.project(point);
    if (!pixel) return true;
    const Ray ray = workspace.camera.ray(*pixel);
    const auto hit = workspace.evaluated().collisionWorld().castRay(ray, [&](const Object& object) {
        return workspace.scene().isVisible(object) && isModel(object) && object.as<Model>()->opacity == 1;
    });
    return hit && glm::dot(point - hit->position, ray.direction) > 3 * workspace.camera.metresPerPixel(point);
}

Vec3 footOf(Workspace& workspace, Vec3 point) {
    const Ray down{point + unitY * (10 * MeshCollider::roundingAt(point)), -unitY};
    const auto hit = workspace.evaluated().undrapedWorld({}).castRay(down, [&](const Object& object) {
        return workspace.scene().isVisible(object) && object.as<Rope>() == nullptr;
    });
    return hit ? hit->position : Vec3(point.x, 0, point.z);
}

std::optional<SurfaceFeature> featureNear(Workspace& workspace, Vec2 pixel, const Selection& except) {
    const Camera& camera = workspace.camera;
    const CollisionWorld& world = workspace.evaluated().collisionWorld();
    std::optional<SurfaceFeature> best;
    std::pair<bool, double> bestRank{true, grabRadius};
    // Rays around the pixel find the outline of a thing that the pointer is just beside.
    for (int ray = 0; ray <= 8; ++ray) {
        const auto hit =
            surfaceUnder(workspace, pixel + headingAt(45 * ray) * (ray == 0 ? 0 : 0.75 * grabRadius), except);
        if (!hit || hit->object->as<Rope>() != nullptr) continue;
        const Vec3 middle = std::accumulate(hit->corners.begin(), hit->corners.end(), hit->position) /
                            static_cast<double>(hit->corners.size() + 1);
        const auto offer = [&](Vec3 point, bool vertex) {
            const std::optional<Vec2> at = camera.project(point);
            if (!at || glm::distance(*at, pixel) > grabRadius) return;
            const std::pair rank(!vertex, glm::distance(*at, pixel));
            if (rank >= bestRank || isBehindModel(workspace, point) ||
                !(vertex || isCrease(world, *hit, point, middle - point)))
                return;
            bestRank = rank;
            best = {*hit, vertex};
            best->hit.position = roundedTo(point, MeshCollider::roundingAt(point));
        };
        const Ray sight = camera.ray(pixel);
        const auto seen = [&](Vec3 point) { return glm::cross(point - sight.origin, sight.direction); };
        for (std::size_t i = 0; i < hit->corners.size(); ++i) {
            const Vec3 from = hit->corners[i];
            const Vec3 to = hit->corners[(i + 1) % hit->corners.size()];
            if (workspace.snapping.vertices) offer(from, true);
            if (workspace.snapping.edges)
                offer(glm::mix(from, to, nearestOnSegment(Vec3(0), seen(from), seen(to))), false);
        }
    }
    return best;
}

}  // namespace ropewalk
