#include "editor/edits/shaping/shape_preview.h"

#include <array>

#include "base/text.h"
#include "editor/edits/backdrops/pictures.h"
#include "geometry/rounding.h"
#include "scene/points/curves.h"
#include "shaping/tile_colliders.h"
#include "shaping/tracing.h"

namespace ropewalk {
namespace {

using namespace std::chrono_literals;

/// An outline with more vertices is probably traced. It gets round corners, since mitres would grow spikes.
constexpr std::size_t mostVerticesMitred = 1000;

std::vector<ObjectPtr> sourcesFor(ShapeOperation kind, Workspace& workspace) {
    const auto suits = [&](const ObjectPtr& object) {
        if (kind == ShapeOperation::Trace) return object->as<Picture>() != nullptr;
        if (kind == ShapeOperation::TileColliders) return isMap(*object);
        if (kind == ShapeOperation::Outline) return workspace.evaluate(object).sweep() != nullptr;
        if (kind == ShapeOperation::Round)
            return hasCorners(object->shape) && !workspace.scene().isLocked(*object);
        return object->as<Polygon>() != nullptr && !workspace.scene().isLocked(*object);
    };
    std::vector<ObjectPtr> sources;
    std::ranges::copy_if(workspace.selectedObjects(), std::back_inserter(sources), suits);
    if (kind == ShapeOperation::Trace || kind == ShapeOperation::TileColliders) {
        if (sources.empty())
            std::ranges::copy_if(workspace.scene().objects, std::back_inserter(sources), suits);
        if (sources.size() != 1 && kind == ShapeOperation::Trace)
            throw Error("Select the one picture to trace. File > Add Picture adds one.");
        if (sources.size() != 1)
            throw Error("Select the one Tiled map to make colliders from. File > Import adds one.");
    }
    if (sources.size() < (joinsSeveral(kind) ? 2U : 1U)) {
        throw Error("{} needs {} selected.", titleOf(kind),
                    kind == ShapeOperation::Outline ? "a rope"
                    : kind == ShapeOperation::Round ? "an unlocked polygon, polyline or Bézier rope"
                    : joinsSeveral(kind)            ? "two or more unlocked polygons"
                                                    : "an unlocked polygon");
    }
    for (const ObjectPtr& source : sources) {
        if (!joinsSeveral(kind)) break;
        const Area first = *workspace.evaluate(sources[0]).area();
        const Area area = *workspace.evaluate(source).area();
        if (area.plane == first.plane && area.offset == first.offset) continue;
        throw Error("Nothing was changed: {} and {} lie in different planes.", inQuotes(sources[0]->name),
                    inQuotes(source->name));
    }
    return sources;
}

/// Prefers a layer that has a collider already, then one whose name says that it is solid, then one whose
/// tiles have collision shapes, and then one with gaps.
void chooseTileLayer(const EvaluatedObject& picture, ShapeOptions& options) {
    const std::shared_ptr<const TileMap> map = picture.picture()->map;
    if (!map) throw Error("{}", picture.scene.evaluator.images.problem(picture.object->as<Picture>()->path));
    int best = -1;
    for (std::size_t index = 0; index < map->layers.size(); ++index) {
        const ArtLayer& layer = map->layers[index];
        if (!hasTiles(layer)) continue;
        const auto isInName = [&](const char* word) { return hasEveryWord(layer.name, word); };
        const TileOutline outline = firstOutlineFor(picture, layer);
        const bool shapes = outline != TileOutline::Whole;
        const bool named =
            std::ranges::any_of(std::array{"colli", "solid", "ground", "terrain", "wall", "platform"},
                                isInName) &&
            !isInName("background") && !isInName("foreground");
        const int score = (colliderOf(picture.scene.scene, *picture.object, layer) ? 8 : 0) +
                          (named ? 4 : 0) + (shapes ? 2 : 0) +
                          (std::ranges::count(layer.grid.cells, 0U) > 0 ? 1 : 0);
        if (score <= best) continue;
        best = score;
        options.layer = index;
        options.outline = outline;
    }
    if (best < 0)
        throw Error("{} has no tiles. Shape > Trace Picture outlines its images.",
                    inQuotes(picture.object->name));
}

ShapeRequest defaultRequest(ShapeOperation kind, Workspace& workspace) {
    ShapeRequest request{.kind = kind,
                         .scene = workspace.document.snapshot(),
                         .sources = sourcesFor(kind, workspace),

                         .workPlane = workspace.camera.workPlane(),
                         .group = workspace.document.currentGroup(),
                         .selection = workspace.selection(),
                         .images = workspace.evaluator.images,
                         .models = workspace.evaluator.models};
    Bounds box;
    for (const ObjectPtr& source : request.sources) {
        box.add(workspace.evaluate(source).bounds());
        if (pointCount(source->shape) > mostVerticesMitred) request.options.corners = Join::Round;
    }
    request.extent = std::max(glm::length(box.size()), 1e-6);
    const double amount = roundedToDigits(request.extent / (kind == ShapeOperation::Round  ? 15
                                                            : kind == ShapeOperation::Grow ? 40
                                                                                           : 200),
                                          1);
    request.options.amount = kind == ShapeOperation::Trace ? 2 * defaultTraceTolerance : amount;
    const EvaluatedObject first = workspace.evaluate(request.sources[0]);
    if (kind == ShapeOperation::TileColliders) chooseTileLayer(first, request.options);
    if (kind == ShapeOperation::Trace && !isMap(*first.object)) {
        const CachedImage* image = workspace.evaluator.images.getIfReady(first.picture()->source);
        if (image != nullptr && !image->problem.empty()) throw Error("{}", image->problem);
        if (image != nullptr && image->opaque) request.options.pick = ShapeOptions::Pick::Region;
    }
    return request;
}

}  // namespace

TileOutline firstOutlineFor(const EvaluatedObject& map, const ArtLayer& layer) {
    const ObjectPtr earlier = colliderOf(map.scene.scene, *map.object, layer);
    if (earlier && earlier->as<Polygon>()->fromTiles) return earlier->as<Polygon>()->fromTiles->outline;
    return likelyOutline(*map.picture()->map, layer);
}

std::string_view titleOf(ShapeOperation kind) {
    constexpr std::array titles{
        "Union",          "Subtract",        "Intersect",     "Grow or Shrink", "Simplify",
        "Separate Parts", "Outline of Rope", "Trace Picture", "Round Corners",  "Colliders from Tiles"};
    return titles[static_cast<std::size_t>(kind)];
}

ShapePreview::ShapePreview(Workspace& workspace, ShapeOperation kind)
    : workspace_(workspace), request_(defaultRequest(kind, workspace)) {
    start();
}

void ShapePreview::start() {
    task_ = std::make_unique<BackgroundTask<ShapeResult>>(
        [request = request_](const Progress& progress) { return runShapeOperation(request, progress); });
}

void ShapePreview::tune(const ShapeOptions& options) {
    request_.options = options;
    if (task_) {
        task_->cancel();
    } else {
        start();
    }
    // A small shape then follows the slider within the same frame.
    finishWithin(10ms);
}

void ShapePreview::pickAlong(const Ray& ray) {
    if (kind() != ShapeOperation::Trace) return;
    const EvaluatedObject item = workspace_.evaluate(sources()[0]);
    const PlacedPicture picture = *item.picture();
    const std::optional<Vec3> position = ray.hit(picture.plane, offsetIn(picture.plane, picture.origin));
    if (!position || !picture.bounds.grown(1e-9).contains(*position)) return;
    ShapeOptions picked = options();
    picked.trace.seed = glm::floor(picture.pixelAt(*position) - firstPixelOf(picture));
    picked.trace.color = colorAt(item, *picked.trace.seed);
    if (picked.pick == ShapeOptions::Pick::Nothing) picked.pick = ShapeOptions::Pick::Region;
    if (picked.trace.color) tune(picked);
}

bool ShapePreview::canImprove() const {
    return kind() == ShapeOperation::Subtract || kind() == ShapeOperation::Grow ||
           kind() == ShapeOperation::Trace || kind() == ShapeOperation::TileColliders;
}

bool ShapePreview::finishWithin(std::chrono::milliseconds time) {
    // A new task starts only once the cancelled one has stopped, so that a slider cannot pile up threads.
    if (task_ && task_->cancelled() && task_->endsWithin(time)) start();
    if (!task_ || task_->cancelled() || !task_->endsWithin(time)) return !working();
    const auto ended = std::move(task_);
    result_ = {};
    result_ = ended->take();
    request_.traced = result_.traced;
    everHadResult_ = everHadResult_ || preview();
    return true;
}

void ShapePreview::decorate(Overlay& overlay) const {
    if (!preview()) return;
    for (const ObjectPtr& source : sources()) {
        const std::optional<Area> area = workspace_.evaluate(source).area();
        if (!area) continue;
        forEachEdge(*area->rings, [&](Vec2 from, Vec2 to) {
            overlay.lines.push_back(
                {area->toWorld(from), area->toWorld(to), palette::guide.faded(0.7), 1, true});
        });
    }
    for (const ObjectPtr& result : selectedObjects(*preview(), result_.polygons)) {
        if (pointCount(result->shape) > mostVerticesMeasuredLive) continue;
        forEachPoint(result->shape, [&](std::size_t /*index*/, Vec3 point) {
            overlay.markers.push_back({point, palette::selection, Overlay::Shape::Square, 2.5F});
        });
    }
}

void ShapePreview::apply() {
    if (!preview()) throw Error("Nothing was changed: {}.", summary());
    workspace_.document.apply(std::string(titleOf(kind())), *preview(), result_.polygons);
    // What is drawn next is no tile collider.
    if (kind() == ShapeOperation::TileColliders) workspace_.document.setCurrentGroup(request_.group);
}

}  // namespace ropewalk
