#include "editor/playback/playback.h"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "evaluate/throws/flights.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

/// From blue through green to yellow; red is kept for containment.
Color tensionColor(double share) {
    constexpr Color slack{70, 130, 255};
    constexpr Color middle{70, 220, 170};
    constexpr Color taut{255, 235, 80};
    return share < 0.5 ? mixed(slack, middle, 2 * share) : mixed(middle, taut, 2 * share - 1);
}

void showTension(const LiveRope& rope, Overlay& overlay) {
    const std::span<const Vec3> nodes = rope.nodes();
    std::size_t tautest = 0;
    for (std::size_t link = 1; link + 1 < nodes.size(); ++link)
        tautest = rope.tension(link) > rope.tension(tautest) ? link : tautest;
    const double most = std::max(rope.tension(tautest), 1e-12);
    for (std::size_t link = 0; link + 1 < nodes.size(); ++link)
        overlay.lines.push_back({nodes[link], nodes[link + 1], tensionColor(rope.tension(link) / most), 4});
    const std::string text = fmt::format("{} N", roundedToDigits(rope.tension(tautest), 3));
    overlay.labels.push_back({nodes[tautest], text, tensionColor(1), {12, -14}});
}

/// An export changes the scene's settings, but not its loop.
bool isLoopOf(const SwayLoop& loop, Scene scene) {
    scene.settings.lastExport = loop.source().settings.lastExport;
    return sameContent(loop.source(), scene);
}

}  // namespace

Simulation& Playback::simulation(const EvaluatedScene& scene) {
    loop_.reset();
    if (!simulation_) simulation_.emplace();
    simulation_->update(scene);
    return *simulation_;
}

void Playback::playLoop(std::shared_ptr<const SwayLoop> loop) {
    reset();
    loop_ = std::move(loop);
    setPlaying(true);
}

Scene Playback::shownScene(const EvaluatedScene& scene) {
    if (!loop_ || !isLoopOf(*loop_, scene.scene)) return simulation(scene).posed();
    Scene shown = loop_->sceneAt(loopSeconds_ / loop_->seconds() * static_cast<double>(loop_->frameCount()));
    shown.lastId = scene.scene.lastId;
    return shown;
}

void Playback::setPlaying(bool playing) {
    if (std::exchange(playing_, playing) != playing) clock_.reset();
}

void Playback::advance(const EvaluatedScene& scene, double clock) {
    if (!playing_) return;
    const double elapsed = clock - std::exchange(clock_, clock).value_or(clock);
    if (loop_) {
        loopSeconds_ += std::max(elapsed, 0.0);
    } else {
        simulation(scene).advance(elapsed);
    }
}

ObjectId Playback::grab(const Scene& scene, const Camera& camera, Vec2 pixel) {
    if (!simulation_) return 0;
    const Projector project(camera);
    double nearest = std::numeric_limits<double>::infinity();
    for (const ObjectId id : simulation_->ropeIds()) {
        const LiveRope rope = *simulation_->rope(id);
        const ObjectPtr object = scene.find(id);
        if (!object || !scene.isEditable(*object) || !isSimulated(*object)) continue;
        const std::span<const Vec3> nodes = rope.nodes();
        const Vec3 normal = traitsOf(object->shape).plane == Plane::XY ? unitZ : camera.forward();
        for (std::size_t link = 0; link + 1 < nodes.size(); ++link) {
            const std::optional<Vec2> a = project(nodes[link]);
            const std::optional<Vec2> b = project(nodes[link + 1]);
            const double reach = std::max(
                grabRadius, object->as<Rope>()->stroke.width / 2 / camera.metresPerPixel(nodes[link]));
            if (!a || !b || distanceToSegment(pixel, *a, *b) > reach) continue;
            for (const auto& [node, at] : {std::pair(link, *a), {link + 1, *b}}) {
                const double distance = glm::distance(at, pixel) - (rope.isPin(node) ? grabRadius : 0);
                if (distance >= nearest) continue;
                nearest = distance;
                grab_ = {id, node, nodes[node], normal};
            }
        }
    }
    if (grab_) setPlaying(true);
    return grab_ ? grab_->rope : 0;
}

void Playback::drag(const Camera& camera, Vec2 pixel) {
    const std::optional<LiveRope> held = grab_ ? rope(grab_->rope) : std::nullopt;
    if (!held || grab_->node >= held->nodes().size()) return;
    const Ray ray = camera.ray(pixel);
    const double slope = glm::dot(ray.direction, grab_->normal);
    if (std::abs(slope) < 1e-3) return;
    const Vec3 step = ray.at(glm::dot(grab_->target - ray.origin, grab_->normal) / slope) - grab_->target;
    grab_->target = decimalSum(grab_->target, roundedTo(step, camera.metresPerPixel(grab_->target)));
    simulation_->solverOf(grab_->rope)->hold(held->firstNode() + grab_->node, grab_->target);
}

void Playback::letGo() {
    if (RopeSolver* held = grab_ ? simulation_->solverOf(grab_->rope) : nullptr) held->letGo();
    grab_.reset();
}

std::vector<Playback::FlyingBall> Playback::balls(const EvaluatedScene& scene) {
    if (!live()) return {};
    arcs_.update(scene.scene.objects, isArc);
    std::vector<FlyingBall> balls;
    for (std::size_t index : arcs_.indices()) {
        if (!scene.scene.isVisible(*scene.scene.objects[index])) continue;
        const ObjectPtr& arc = scene.scene.objects[index];
        if (const auto position = thrownBodyAt(scene[arc].flights(), seconds()))
            balls.push_back({*position, arc->as<Rope>()->ball.radius, colorOf(*arc).opaque()});
    }
    return balls;
}

void Playback::decorate(const Scene& scene, bool tension, Overlay& overlay) const {
    if (!simulation_) return;
    std::set<const RopeSolver*> warned;
    for (const ObjectId id : simulation_->ropeIds()) {
        const LiveRope rope = *simulation_->rope(id);
        const ObjectPtr object = scene.find(id);
        if (!scene.isVisible(*object)) continue;
        if (tension) showTension(rope, overlay);
        for (std::size_t node = 0; node < rope.nodes().size(); ++node) {
            if (rope.isPin(node))
                overlay.markers.push_back(
                    {rope.nodes()[node], palette::handle, Overlay::Shape::Diamond, 5.5F});
        }
        const Rope& own = *object->as<Rope>();
        for (std::size_t point = 0; point < own.path.points.size(); ++point) {
            // A lamp is its own mark.
            if (own.weightOn(point) > 0 && own.props.empty())
                overlay.markers.push_back({rope.nodes()[point * own.path.linksPerSpan()], palette::guide,
                                           Overlay::Shape::Circle, 7});
        }
        const Vec3 middle = rope.nodes()[rope.nodes().size() / 2];
        if (scene.settings.ground && own.isPinnedUnderground()) {
            overlay.labels.push_back({middle, "the ground is in the way", palette::problem});
        } else if (rope.solver().isJammed()) {
            if (warned.insert(&rope.solver()).second)
                overlay.labels.push_back({middle, "jammed in a model", palette::problem});
        } else if (rope.stretch() > 0.01 && warned.insert(&rope.solver()).second) {
            overlay.labels.push_back(
                {middle, rope.solver().ropes().size() > 1 ? "too short to reach" : "too short to reach round",
                 palette::problem});
        }
        if (!grab_ || grab_->rope != id || grab_->node >= rope.nodes().size()) continue;
        overlay.lines.push_back({rope.nodes()[grab_->node], grab_->target, palette::selection, 1.25F, true});
        overlay.markers.push_back({rope.nodes()[grab_->node], palette::selection, Overlay::Shape::Halo, 8});
        if (rope.solver().pulledBeyondLength())
            overlay.labels.push_back({grab_->target, "pulled beyond its length", palette::problem, {14, 18}});
    }
}

}  // namespace ropewalk
