#include "api/ropewalk.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

#include <fmt/core.h>

#include "base/text.h"
#include "evaluate/polygon_locator.h"
#include "physics/rope_solver.h"
#include "scene/file/scene_file.h"
#include "scene/scene_limits.h"

namespace ropewalk {
namespace {

template <class Work>
auto withPublicErrors(const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw v1::Error(error.what());
    }
}

double checked(const Field& field, double value) {
    if (!std::isfinite(value)) throw v1::Error(fmt::format("{} must be finite, not {}", field.key, value));
    if (!field.range.holds(value))
        throw v1::Error(fmt::format("{} {}", field.key, field.range.complaint(value)));
    return value;
}

Vec3 checked(const v1::Point& point) {
    return {checked({"x"}, point[0]), checked({"y"}, point[1]), checked({"z"}, point[2])};
}

v1::Point published(Vec3 point) {
    return {point.x, point.y, point.z};
}

/// Uses a temporary evaluator, so that any thread may call it and nothing stays cached.
v1::Mesh meshOf(const Scene& scene, const ObjectPtr& rope) {
    Evaluator evaluator;
    const Mesh& own = EvaluatedScene{scene, evaluator}[rope].sweep()->mesh;
    v1::Mesh mesh;
    mesh.positions.reserve(own.vertices.size());
    mesh.normals.reserve(own.vertices.size());
    mesh.uvs.reserve(own.vertices.size());
    mesh.indices.reserve(3 * own.triangles.size());
    for (const Vertex& vertex : own.vertices) {
        mesh.positions.push_back(published(vertex.position));
        mesh.normals.push_back(published(vertex.normal));
        mesh.uvs.push_back({vertex.uv.x, vertex.uv.y});
    }
    for (const Triangle& triangle : own.triangles)
        mesh.indices.insert(mesh.indices.end(), triangle.begin(), triangle.end());
    return mesh;
}

/// The casts rely on the public enumerations having the same order as the internal ones.
v1::Mesh meshWithStyle(RopePath path, const v1::RibbonStyle& style) {
    const Stroke stroke{Profile::Ribbon,
                        static_cast<Plane>(style.plane),
                        checked({"width", {}, sizeRange}, style.width),
                        static_cast<Join>(style.join),
                        static_cast<Cap>(style.cap),
                        style.twoSided};
    Scene alone;
    alone.add({Rope{std::move(path), stroke}, 0, "the ribbon"});
    if (const auto excess = limitError(alone)) throw v1::Error(*excess);
    return meshOf(alone, alone.objects[0]);
}

}  // namespace

struct v1::Scene::State {
    explicit State(LoadedScene opened)
        : loaded(std::move(opened)), locator(evaluated), polygonIndices(loaded.scene.lastId + 1) {
        for (const ObjectPtr& object : loaded.scene.objects) {
            polygonIndices[object->id] = polygons.size();
            if (evaluated[object].area()) polygons.push_back(object->name);
            if (object->as<ropewalk::Rope>() == nullptr) continue;
            ropes.push_back(object->name);
            ropesByName[object->name] = object;
        }
    }

    const ObjectPtr& rope(std::string_view name) const {
        const auto found = ropesByName.find(name);
        if (found == ropesByName.end()) throw v1::Error("the scene has no rope named " + inQuotes(name));
        return found->second;
    }

    std::vector<v1::Holder> locate(const v1::Point& point, std::vector<ContainingPolygon>& scratch) const {
        locator.locate(Vec3(point[0], point[1], point[2]), scratch);
        std::vector<v1::Holder> found;
        found.reserve(scratch.size());
        for (const ContainingPolygon& entry : scratch)
            found.push_back({polygonIndices[entry.polygon->id], entry.containment == Containment::Boundary});
        return found;
    }

    LoadedScene loaded;
    Evaluator evaluator;
    EvaluatedScene evaluated{loaded.scene, evaluator};
    std::shared_ptr<const CollisionWorld> world =
        std::make_shared<const CollisionWorld>(evaluated.collisionWorld());
    PolygonLocator locator;
    std::vector<std::string> polygons;
    std::vector<std::string> ropes;
    /// Each polygon's index in `polygons`, by object id.
    std::vector<std::size_t> polygonIndices;
    std::unordered_map<std::string_view, ObjectPtr> ropesByName;
};

struct v1::Rope::State {
    RopeSolver solver;
};

namespace v1 {

Scene::Scene(std::shared_ptr<const State> state) : state_(std::move(state)) {}

Scene Scene::open(const std::filesystem::path& file) {
    return Scene(std::make_shared<const State>(withPublicErrors([&] { return loadScene(file); })));
}

Scene Scene::parse(std::string_view text) {
    return Scene(std::make_shared<const State>(withPublicErrors([&] { return parseScene(text, "scene"); })));
}

const std::vector<std::string>& Scene::warnings() const {
    return state_->loaded.warnings;
}

const std::vector<std::string>& Scene::polygons() const {
    return state_->polygons;
}

const std::vector<std::string>& Scene::ropes() const {
    return state_->ropes;
}

std::vector<Holder> Scene::locate(const Point& point) const {
    std::vector<ContainingPolygon> scratch;
    return state_->locate(point, scratch);
}

std::vector<std::vector<Holder>> Scene::locateAll(const std::vector<Point>& points) const {
    std::vector<ContainingPolygon> scratch;
    std::vector<std::vector<Holder>> answers;
    answers.reserve(points.size());
    for (const Point& point : points) answers.push_back(state_->locate(point, scratch));
    return answers;
}

Mesh Scene::ropeMesh(std::string_view name) const {
    return meshOf(state_->loaded.scene, state_->rope(name));
}

Mesh meshRibbon(const std::vector<Point>& points, const RibbonStyle& style) {
    RopePath path;
    path.points.reserve(points.size());
    for (const Point& point : points) path.points.push_back({checked(point)});
    return meshWithStyle(std::move(path), style);
}

Mesh meshArc(const Point& start, const Point& end, double focal, const RibbonStyle& style) {
    // A focal parameter computed from a speed can be arbitrarily near 0, so clamp it instead of failing.
    const double valid =
        std::abs(focal) < 1 ? focalRange.nearest(focal) : checked({"focal", {}, focalRange}, focal);
    return meshWithStyle(
        {.points = {{checked(start)}, {checked(end)}}, .curve = Curve::Parabola, .focal = valid}, style);
}

static_assert(Rope::stepSeconds == RopeSolver::stepSeconds);

Rope::Rope(const Scene& scene, std::string_view name) {
    const Scene::State& source = *scene.state_;
    const ropewalk::Rope* rope = ropeWithCurve(*source.rope(name), Curve::Simulated);
    if (rope == nullptr) throw Error(inQuotes(name) + R"( cannot move: its curve is not "simulated")");
    state_ = std::make_unique<State>(State{{*rope, source.loaded.scene.settings, source.world}});
}

Rope::Rope(Rope&& other) noexcept = default;
Rope& Rope::operator=(Rope&& other) noexcept = default;
Rope::~Rope() = default;

void Rope::step() {
    state_->solver.step();
}

std::vector<Point> Rope::nodes() const {
    std::vector<Point> points(state_->solver.nodes().size());
    std::ranges::transform(state_->solver.nodes(), points.begin(), published);
    return points;
}

Mesh Rope::mesh() const {
    return meshOf({}, std::make_shared<const Object>(Object{state_->solver.posed()}));
}

void Rope::hold(std::size_t node, const Point& target) {
    const std::size_t count = state_->solver.nodes().size();
    if (node >= count)
        throw Error(fmt::format("there is no node {}: the rope has {}", node, counted(count, "node")));
    state_->solver.hold(node, checked(target));
}

void Rope::letGo() {
    state_->solver.letGo();
}

}  // namespace v1
}  // namespace ropewalk
