#include "editor/edits/expectations.h"

#include <set>
#include <variant>

#include "editor/edits/edits.h"
#include "evaluate/polygon_locator.h"

namespace ropewalk {
namespace {

/// A probe's expectation lists at most this many polygons that it is outside of: the nearest.
constexpr std::size_t mostPinnedOutside = 32;

Expectation resultAt(Vec3 position, const EvaluatedScene& scene) {
    Expectation result;
    std::set<ObjectId> holding;
    for (const ContainingPolygon& entry : polygonsContaining(position, scene)) {
        result.inside.push_back({entry.polygon->id});
        holding.insert(entry.polygon->id);
    }
    // The nearest others so far, by the distance to their box and then by name.
    std::set<std::tuple<double, std::string_view, ObjectId>> others;
    const auto distanceTo = [&](const Bounds& box) {
        return glm::distance(position, glm::clamp(position, box.min, box.max));
    };
    double limit = unreachable;
    scene.areas().searchNearest(distanceTo, limit, [&](std::size_t index) {
        const ObjectPtr& object = scene.scene.objects[index];
        if (holding.contains(object->id)) return;
        others.emplace(distanceTo(endlessAlong(scene[object].area()->plane, scene[object].bounds())),
                       object->name, object->id);
        if (others.size() > mostPinnedOutside) others.erase(std::prev(others.end()));
        if (others.size() == mostPinnedOutside) limit = std::get<double>(*others.rbegin());
    });
    std::map<std::string_view, ObjectId> byName;
    for (const auto& [distance, name, id] : others) byName[name] = id;
    for (const auto& [name, id] : byName) result.outside.push_back({id});
    return result;
}

void setExpectations(Document& document, std::string label,
                     const std::function<Expectation(Vec3)>& expectAt) {
    const auto set = [&](Object& object, const PointSet& /*points*/) {
        if (auto* probe = std::get_if<Probe>(&object.shape);
            probe != nullptr && !document.scene().isLocked(object))
            probe->expect = expectAt(probe->position);
    };
    document.apply(std::move(label), withEachSelected(document.scene(), document.selection(), set));
}

}  // namespace

void pinResults(Document& document, Evaluator& evaluator) {
    const ScenePtr scene = document.snapshot();
    const EvaluatedScene evaluated{*scene, evaluator};
    if (std::ranges::none_of(scene->objects,
                             [&](const ObjectPtr& object) { return evaluated[object].area().has_value(); }))
        throw Error("There is no polygon to pin a result against.");

    setExpectations(document, "Pin Result", [&](Vec3 position) { return resultAt(position, evaluated); });
}

void unpinResults(Document& document) {
    setExpectations(document, "Unpin Result", [](Vec3 /*position*/) { return Expectation(); });
}

}  // namespace ropewalk
