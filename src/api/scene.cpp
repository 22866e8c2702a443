#include "api/scene_state.h"

#include "assets/builtin_textures.h"
#include "base/embedded.h"
#include "base/generic/overloaded.h"
#include "base/text.h"
#include "evaluate/draped_ties.h"
#include "scene/inheritance.h"

namespace ropewalk {
namespace {

template <class Load>
std::shared_ptr<const v1::Scene::State> stateOf(const Load& load) {
    try {
        LoadedScene loaded = load();
        Evaluator evaluator;
        followDrapedTies(loaded.scene, evaluator);
        return std::make_shared<const v1::Scene::State>(std::move(loaded));
    } catch (const Error& error) {
        throw v1::Error(error.what());
    }
}

std::vector<v1::Holder> holdersOf(const v1::Point& point, const PolygonLocator& locator,
                                  std::vector<ContainingPolygon>& scratch) {
    locator.locate(Vec3(point[0], point[1], point[2]), scratch);
    std::vector<v1::Holder> found;
    found.reserve(scratch.size());
    for (const ContainingPolygon& entry : scratch)
        found.push_back({entry.order, entry.containment == Containment::Boundary});
    return found;
}

const std::string noName;

v1::Scene::Property publishedProperty(const std::string& key, const PropertyValue& value) {
    using Property = v1::Scene::Property;
    const auto whole = [&](Property::Type type, std::int64_t integer) {
        return Property{key, type, "", integer, static_cast<double>(integer)};
    };
    return std::visit(
        Overloaded{[&](const std::string& text) {
                       return Property{key, Property::Type::Text, text};
                   },
                   [&](std::int64_t integer) { return whole(Property::Type::Integer, integer); },
                   [&](double number) {
                       return Property{key, Property::Type::Number, "", 0, number};
                   },
                   [&](const Link& link) {
                       return Property{key, Property::Type::Link, link.target.name};
                   },
                   [&](bool flag) { return whole(Property::Type::Boolean, flag ? 1 : 0); }},
        value);
}

}  // namespace

SceneState::SceneState(LoadedScene opened) : loaded(std::move(opened)) {
    for (const ObjectPtr& item : loaded.scene.objects) {
        objects.push_back(item->name);
        objectsByName[item->name] = item;
        if (evaluated[item].area()) polygons.push_back(item->name);
        if (item->as<Rope>() != nullptr) ropes.push_back(item->name);
        const Model* model = item->as<Model>();
        if (model != nullptr && !isBuiltin(model->path) && pathKind(model->path) == PathKind::Missing)
            loaded.warnings.push_back(model->path +
                                      ": the model is missing, so no rope lies on it or collides with it");
    }
}

const ObjectPtr& SceneState::object(std::string_view name) const {
    const auto found = objectsByName.find(name);
    if (found == objectsByName.end()) throw v1::Error("the scene has no object named " + inQuotes(name));
    return found->second;
}

const ObjectPtr& SceneState::rope(std::string_view name) const {
    const auto found = objectsByName.find(name);
    if (found == objectsByName.end() || found->second->as<Rope>() == nullptr)
        throw v1::Error("the scene has no rope named " + inQuotes(name));
    return found->second;
}

namespace v1 {

Scene::Scene(std::shared_ptr<const State> state) : state_(std::move(state)) {}

Scene Scene::open(const std::filesystem::path& file) {
    return Scene(stateOf([&] { return loadScene(file); }));
}

Scene Scene::parse(std::string_view text) {
    return Scene(stateOf([&] { return parseScene(text, "scene"); }));
}

const std::vector<std::string>& Scene::warnings() const {
    return state_->loaded.warnings;
}

const std::vector<std::string>& Scene::objects() const {
    return state_->objects;
}

const std::vector<std::string>& Scene::polygons() const {
    return state_->polygons;
}

const std::vector<std::string>& Scene::ropes() const {
    return state_->ropes;
}

std::vector<Holder> Scene::locate(const Point& point) const {
    std::vector<ContainingPolygon> scratch;
    return holdersOf(point, state_->locator, scratch);
}

std::vector<std::vector<Holder>> Scene::locateAll(const std::vector<Point>& points) const {
    std::vector<ContainingPolygon> scratch;
    std::vector<std::vector<Holder>> answers;
    answers.reserve(points.size());
    for (const Point& point : points) answers.push_back(holdersOf(point, state_->locator, scratch));
    return answers;
}

std::int32_t Scene::locateFirst(const Point& point) const {
    return state_->locator.first(point[0], point[1], point[2]);
}

const std::string& Scene::classOf(std::string_view name) const {
    const ClassPtr& definition = state_->object(name)->objectClass;
    return definition ? definition->name : noName;
}

const std::string& Scene::parentOf(std::string_view name) const {
    const Object* parent = state_->loaded.scene.parentOf(*state_->object(name));
    return parent != nullptr ? parent->name : noName;
}

std::vector<Scene::Property> Scene::properties(std::string_view name) const {
    std::vector<Property> all;
    for (const auto& [key, value] : exportedProperties(*state_->object(name), state_->loaded.scene))
        all.push_back(publishedProperty(key, value));
    return all;
}

Scene::Outline Scene::outline(std::string_view name) const {
    const std::optional<Area> area =
        state_->evaluate(state_->object(name), [](const EvaluatedObject& item) { return item.area(); });
    if (!area) throw Error(inQuotes(name) + " has no outline: it is not a polygon");
    Outline result{area->plane == ropewalk::Plane::XZ ? Plane::XZ : Plane::XY, area->solid, area->offset,
                   area->thickness};
    result.volume = area->ceiling.has_value();
    for (const Ring& ring : *area->rings) {
        auto& vertices = result.rings.emplace_back();
        vertices.reserve(ring.size());
        for (const Vec2 vertex : ring) vertices.push_back({vertex.x, vertex.y});
    }
    return result;
}

}  // namespace v1
}  // namespace ropewalk
