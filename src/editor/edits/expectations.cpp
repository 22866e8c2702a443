#include "editor/edits/expectations.h"

#include <set>
#include <variant>

#include "base/text.h"
#include "editor/edits/edits.h"
#include "evaluate/polygon_locator.h"
#include "evaluate/throws/flights.h"
#include "evaluate/throws/rest.h"
#include "evaluate/throws/zones.h"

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

ThrowExpectation resultOf(const EvaluatedObject& arc) {
    const std::span<const Flight> flights = untilBlocked(arc.flights());
    if (!arc.isThrown())
        throw Error("{} has no result to pin: a ball can be thrown only along an arch, and with gravity.",
                    inQuotes(arc.object->name));
    ThrowExpectation result{.clear = !flights.back().blocked()};
    result.startsOn = {
        solidUnderStart(arc.scene.collisionWorld(), flights[0], flights[0].ball, arc.object->id)};
    if (const auto first = std::ranges::find_if(flights, &Flight::solidHit); first != flights.end())
        result.hits = {first->solidHit()};
    const std::vector<ObjectPtr> staying = flights[0].ball.bounces > 0
                                               ? zonesAtRest(arc.scene, followToRest(arc, flights.back()))
                                               : std::vector<ObjectPtr>();
    for (const ObjectPtr& zone : staying) result.staysIn.push_back({zone->id});
    for (const ObjectPtr& zone : zonesAtEnd(arc.scene, flights.back().trajectory)) {
        if (std::ranges::find(staying, zone) == staying.end()) result.endsIn.push_back({zone->id});
    }
    return result;
}

void changeUnlocked(Document& document, std::string label, const std::function<void(Object&)>& change) {
    const auto set = [&](Object& object, const PointSet& /*points*/) {
        if (!document.scene().isLocked(object)) change(object);
    };
    document.apply(std::move(label), withEachSelected(document.scene(), document.selection(), set));
}

}  // namespace

void pinResults(Document& document, Evaluator& evaluator) {
    const ScenePtr scene = document.snapshot();
    const EvaluatedScene evaluated{*scene, evaluator};
    const bool anyPolygon = std::ranges::any_of(
        scene->objects, [&](const ObjectPtr& object) { return evaluated[object].area().has_value(); });
    changeUnlocked(document, "Pin Result", [&](Object& object) {
        if (isArc(object)) std::get<Rope>(object.shape).expect = resultOf(evaluated[scene->find(object.id)]);
        auto* probe = std::get_if<Probe>(&object.shape);
        if (probe == nullptr) return;
        if (!anyPolygon) throw Error("There is no polygon to pin a result against.");
        probe->expect = resultAt(probe->position, evaluated);
    });
}

void unpinResults(Document& document) {
    changeUnlocked(document, "Unpin Result", [](Object& object) {
        if (auto* probe = std::get_if<Probe>(&object.shape)) probe->expect = {};
        if (auto* rope = std::get_if<Rope>(&object.shape)) rope->expect = {};
    });
}

}  // namespace ropewalk
