#include "editor/edits/expectations.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/error.h"
#include "editor/edits/edits.h"
#include "evaluate/polygon_locator.h"

namespace ropewalk {
namespace {

/// A probe is pinned outside this many polygons at most, the nearest.
constexpr std::size_t mostPinnedOutside = 32;

void renameAll(std::vector<std::string>& names, const Renames& renames) {
    std::set<std::string> seen;
    for (std::string& name : names) {
        if (const auto found = renames.find(name); found != renames.end()) name = found->second;
    }
    std::erase_if(names, [&](const std::string& name) { return !seen.insert(name).second; });
}

void changeExpecting(Scene& scene, const std::function<void(Object&)>& change) {
    for (std::size_t index = 0; index < scene.objects.size(); ++index) {
        const ObjectPtr old = scene.objects[index];
        if (old->as<Probe>() == nullptr || old->as<Probe>()->expect == Expectation()) continue;
        Object changed = *old;
        change(changed);
        if (changed != *old) scene.objects.set(index, std::make_shared<const Object>(std::move(changed)));
    }
}

Expectation resultAt(Vec3 position, const Scene& scene, ShapeCache& shapes) {
    Expectation result;
    std::set<ObjectId> holding;
    for (const ContainingPolygon& entry : polygonsContaining(position, scene, shapes)) {
        result.inside.push_back(entry.polygon->name);
        holding.insert(entry.polygon->id);
    }
    // The nearest others so far, by the distance to their box and then by name.
    std::set<std::pair<double, std::string_view>> others;
    const auto distanceTo = [&](const Bounds& box) {
        return glm::distance(position, glm::clamp(position, box.min, box.max));
    };
    double limit = unreachable;
    shapes.polygons(scene).searchNearest(distanceTo, limit, [&](std::size_t index) {
        const ObjectPtr& object = scene.objects[index];
        if (holding.contains(object->id)) return;
        others.emplace(distanceTo(endlessAlong(object->as<Polygon>()->plane, shapes.bounds(object))),
                       object->name);
        if (others.size() > mostPinnedOutside) others.erase(std::prev(others.end()));
        if (others.size() == mostPinnedOutside) limit = others.rbegin()->first;
    });
    for (const auto& [distance, name] : others) result.outside.emplace_back(name);
    std::ranges::sort(result.outside);
    return result;
}

void setExpectations(Document& document, std::string label,
                     const std::function<Expectation(Vec3)>& expectAt) {
    const auto set = [&](Object& object, const PointSet& /*points*/) {
        if (auto* probe = std::get_if<Probe>(&object.shape); probe != nullptr && !object.locked)
            probe->expect = expectAt(probe->position);
    };
    document.apply(std::move(label), withEachSelected(document.scene(), document.selection(), set));
}

}  // namespace

void followRenames(Object& object, const Renames& renames) {
    auto* probe = std::get_if<Probe>(&object.shape);
    if (probe == nullptr) return;
    Expectation& expect = probe->expect;
    renameAll(expect.inside, renames);
    renameAll(expect.outside, renames);
    // Where two polygons have become one, to be inside either is to be inside it.
    const std::set<std::string> inside(expect.inside.begin(), expect.inside.end());
    std::erase_if(expect.outside, [&](const std::string& name) { return inside.contains(name); });
}

void followRenames(Scene& scene, const Renames& renames) {
    renameAll(scene.settings.lastExport.only, renames);
    changeExpecting(scene, [&](Object& object) { followRenames(object, renames); });
}

void forgetNames(Scene& scene, const std::set<std::string>& names) {
    changeExpecting(scene, [&](Object& object) {
        std::erase_if(std::get<Probe>(object.shape).expect.outside,
                      [&](const std::string& name) { return names.contains(name); });
    });
}

void pinResults(Document& document, Evaluator& evaluator) {
    const ScenePtr scene = document.snapshot();
    if (std::ranges::none_of(scene->objects, &Object::as<Polygon>))
        throw Error("There is no polygon to pin a result against.");

    setExpectations(document, "Pin Result",
                    [&](Vec3 position) { return resultAt(position, *scene, evaluator.shapes); });
}

void unpinResults(Document& document) {
    setExpectations(document, "Unpin Result", [](Vec3 /*position*/) { return Expectation(); });
}

}  // namespace ropewalk
