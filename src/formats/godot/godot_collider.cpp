#include "formats/godot/godot_collider.h"

#include <fmt/format.h>

#include "base/text.h"
#include "formats/exporting/collision_shapes.h"
#include "formats/exporting/game_object.h"
#include "formats/godot/godot_text.h"
#include "geometry/regions/convex_pieces.h"
#include "geometry/regions/vertical_pieces.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

/// The time that Godot takes to free a body or an area grows with the square of its shapes.
/// A solid of more than `mostPiecesInWholeSolid` is therefore split. A smaller one stays one body, since a
/// game's scripts compare what they hit with the solid's own node.
constexpr std::size_t mostPiecesInWholeSolid = 2000;
constexpr std::size_t piecesInPart = 100;
/// An area with this many takes about a second. It is not split, since each part would have its own signals.
constexpr std::size_t manyPiecesInArea = 5000;
/// About 16 roundings in single precision. Godot cannot be trusted with the sign of a relative amount below
/// it.
constexpr double leastRelativeSize = 1e-6;

/// A convex piece as Godot holds it.
struct GodotPiece {
    /// From the body.
    Vec2 position{0};
    /// From `position`, and clockwise on the screen.
    Ring points;
};

/// Empty if the property is missing or is no set of 32 bits.
std::optional<std::uint32_t> layerBits(const Object& object, const std::string& key) {
    const double bits = parseNumber(trimmed(propertyText(object, key).value_or(""))).value_or(-1);
    if (bits < 0 || bits > UINT32_MAX || bits != std::floor(bits)) return {};
    return static_cast<std::uint32_t>(bits);
}

std::string layerSetting(const ExportJob& job, const Object& object, const std::string& key) {
    if (const std::optional<std::uint32_t> bits = layerBits(object, key))
        return fmt::format("{} = {}\n", key, *bits);
    if (const std::optional<std::string> typed = propertyText(object, key)) {
        job.warn(object,
                 fmt::format("keeps Godot's default {}: it must be a whole number from 0 to {}, not {}", key,
                             UINT32_MAX, inQuotes(*typed)));
    }
    return {};
}

bool watches(const Object& watcher, const Object& other) {
    return (layerBits(watcher, "collision_mask").value_or(1) &
            layerBits(other, "collision_layer").value_or(1)) != 0;
}

/// Whether a zone lies within a pixel of a solid that it would report. In Godot 3 either may watch the other.
bool wouldReportSolid(const ExportJob& job, const FlatProjection& projection, const Object& zone,
                      const Bounds& bounds, const LazyRingQueries& rings) {
    const bool godot4 = job.settings.engine == Engine::Godot4;
    const auto reported = [&](const Collider& solid) {
        return watches(zone, *solid.object()) || (!godot4 && watches(*solid.object(), zone));
    };
    const double pixel = 1 / projection.pixelsPerMetre();
    const CollisionWorld& world = job.scene.collisionWorld();
    // A solid rope counts by its box.
    bool nearRope = false;
    world.forEachColliderIn(
        endlessAlong(projection.plane(), bounds.grown(pixel)), [&](const Collider& solid) {
            nearRope = nearRope || (solid.object()->as<Rope>() != nullptr && reported(solid));
        });
    return nearRope || world.solidNear(projection.plane(), rings, pixel, reported) != nullptr;
}

/// Whether Godot, which sums products of the points' coordinates, is sure to find which way the ring winds.
bool hasClearWinding(const Ring& ring, Vec2 origin) {
    double reach = 0;
    for (Vec2 point : ring) reach = std::max(reach, glm::distance(point, origin));
    return signedArea(ring) > leastRelativeSize * reach * reach;
}

/// Drops the corners that are concave, straight, or too nearly so for Godot to tell.
void dropFlatCorners(Ring& ring) {
    for (std::size_t i = 0; ring.size() > 2 && i < ring.size();) {
        const Vec2 arriving = ring[i] - ring[(i + ring.size() - 1) % ring.size()];
        const Vec2 leaving = ring[(i + 1) % ring.size()] - ring[i];
        const double reach = std::max(glm::length(arriving), glm::length(leaving));
        const bool kept =
            cross(arriving, leaving) > leastRelativeSize * glm::length(arriving) * glm::length(leaving) &&
            cross(arriving, leaving) > 1e-12 * reach * reach;
        if (!kept) ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(i));
        i = kept ? i + 1 : 0;
    }
}

/// Empty for a piece that single precision leaves no area. `ring` is in pixels.
std::optional<GodotPiece> pieceForGodot(Ring ring, Vec2 body) {
    if (signedArea(ring) < 0) std::ranges::reverse(ring);
    GodotPiece piece;
    if (!hasClearWinding(ring, body)) piece.position = inSinglePrecision(ring[0] - body);
    for (Vec2 point : ring) piece.points.push_back(inSinglePrecision(point - body - piece.position));
    dropFlatCorners(piece.points);
    return hasClearWinding(piece.points, Vec2(0)) ? std::optional(std::move(piece)) : std::nullopt;
}

/// Godot's physics works in the world's coordinates, however exact a node's own points are.
void warnIfTooFar(const ExportJob& job, const FlatProjection& projection, const EvaluatedObject& item) {
    Rect box;
    box.add(projection.pixel(item.bounds().min));
    box.add(projection.pixel(item.bounds().max));
    const Vec2 reach = glm::max(glm::abs(box.min), glm::abs(box.max));
    const Vec2 steps(singlePrecisionStep(reach.x), singlePrecisionStep(reach.y));
    if (steps.x <= box.size().x / 8 && steps.y <= box.size().y / 8) return;
    job.warn(*item.object,
             fmt::format("is too small for Godot's precision this far from the origin, where positions "
                         "are {:g} pixels apart; move the level nearer",
                         std::max(steps.x, steps.y)));
}

void addPiece(const GodotPiece& piece, std::size_t number, const GodotNode& body, bool oneWay,
              GodotScene& scene) {
    GodotNode node{fmt::format("Piece{}", number),
                   scene.isGodot4() ? "CollisionShape2D" : "CollisionPolygon2D", body.path(), piece.position};
    const std::string points = scene.pointArray(piece.points);
    if (scene.isGodot4()) {
        const std::string shape =
            scene.addResource("ConvexPolygonShape2D", fmt::format("points = {}\n", points));
        node.settings = fmt::format("shape = {}\n", shape);
    } else {
        node.settings = fmt::format("polygon = {}\n", points);
    }
    if (oneWay) node.settings += "one_way_collision = true\n";
    scene.add(node);
}

/// `box` is in pixels. It is turned as little as can be, so that a one-way shape's top faces up.
void addBoxOrCircle(const OrientedBox& box, bool circle, const GodotNode& body, bool oneWay,
                    GodotScene& scene) {
    const std::string size = circle             ? "radius = " + godotReal(box.size.x / 2)
                             : scene.isGodot4() ? "size = " + godotVector(box.size)
                                                : "extents = " + godotVector(box.size / 2.0);
    GodotNode node{"Shape", "CollisionShape2D", body.path()};
    if (!circle && box.angle != 0)
        node.settings = fmt::format("rotation = {}\n", godotReal(box.angle * degree));
    node.settings += fmt::format(
        "shape = {}\n", scene.addResource(circle ? "CircleShape2D" : "RectangleShape2D", size + '\n'));
    if (oneWay) node.settings += "one_way_collision = true\n";
    scene.add(node);
}

}  // namespace

std::string monitorableSetting(const ExportJob& job, const FlatProjection& projection, const Object& zone,
                               const Bounds& bounds, const LazyRingQueries& rings) {
    if (!wouldReportSolid(job, projection, zone, bounds, rings)) return "";
    if (job.settings.engine == Engine::Godot3) return "monitorable = false\n";
    return "monitorable = false\n"
           "editor_description = \"Monitorable is off, so that it ignores the solid that it touches.\"\n";
}

void addGodotCollider(const ExportJob& job, const FlatProjection& projection, const EvaluatedObject& item,
                      GodotNode node, GodotScene& scene) {
    const Object& object = *item.object;
    const bool solid = isSolid(item);
    node.type = solid ? "StaticBody2D" : "Area2D";
    std::string settings =
        layerSetting(job, object, "collision_layer") + layerSetting(job, object, "collision_mask");
    if (!solid) settings += monitorableSetting(job, projection, object, item.bounds(), *item.index());
    node.settings.insert(0, settings);
    scene.add(node);

    const bool oneWay = isOneWay(job, object);
    if (const std::optional<Area> area = item.area(); area && area->boxOrCircle()) {
        addBoxOrCircle(projection.pixels(*area->boxOrCircle()), area->isCircle(), node, oneWay, scene);
        return warnIfTooFar(job, projection, item);
    }
    // A body can stand on the top of any piece of a one-way platform, so none may have its top inside.
    const Fill ofRope = item.area() ? Fill() : flatColliderOf(item, projection.plane());
    const Rings rings =
        (oneWay ? verticalPieces : largeConvexPieces)(item.area() ? item.fill() : ofRope, mostEngineVertices);
    const bool split = solid && rings.size() > mostPiecesInWholeSolid;
    GodotNode body = node;
    std::size_t count = 0;
    for (const Ring& ring : rings) {
        const std::optional<GodotPiece> piece = pieceForGodot(projection.pixels(ring), node.position);
        if (!piece) continue;
        if (split && count > 0 && count % piecesInPart == 0) {
            body.name = fmt::format("Part{}", count / piecesInPart + 1);
            body.parent = node.path();
            body.position = Vec2(0);
            scene.add(body);
        }
        addPiece(*piece, ++count, body, oneWay, scene);
    }
    if (count == 0) return job.warn(object, "has no collider: it is too thin for Godot's precision");
    if (!solid && count > manyPiecesInArea) {
        job.warn(object,
                 fmt::format("is a zone of {}, which Godot takes seconds to free when the scene closes; "
                             "simplify it to fewer than {}",
                             counted(count, "convex piece"), counted(manyPiecesInArea, "piece")));
    }
    warnIfTooFar(job, projection, item);
}

}  // namespace ropewalk
