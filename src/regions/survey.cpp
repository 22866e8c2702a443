#include "regions/survey.h"

#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include <fmt/core.h>

#include "base/text.h"

namespace ropewalk {

std::vector<Problem> Survey::problems(const ObjectPtr& object) {
    std::vector<Problem> found = problemsOf(object, derived);
    if (const auto* probe = object->as<Probe>(); probe != nullptr && probe->expect != Expectation())
        checkExpectation(*probe, found);
    return found;
}

void Survey::checkExpectation(const Probe& probe, std::vector<Problem>& problems) {
    if (polygonNames_.empty()) {
        for (const ObjectPtr& object : scene.objects) {
            if (object->as<Polygon>() != nullptr) polygonNames_.insert(object->name);
        }
    }
    std::unordered_set<std::string_view> holding;
    for (const Holder& holder : holdersOf(probe.position, scene, derived.shapes))
        holding.insert(holder.polygon->name);
    for (const bool inside : {true, false}) {
        for (const std::string& name : inside ? probe.expect.inside : probe.expect.outside) {
            const bool known = polygonNames_.contains(name);
            if (known && holding.contains(name) == inside) continue;
            const char* truth = !known   ? "no polygon has that name"
                                : inside ? "it is outside"
                                         : "it is inside";
            problems.push_back({fmt::format("The probe should be {} {}, but {}.",
                                            inside ? "inside" : "outside", inQuotes(name), truth),
                                probe.position, true});
        }
    }
}

}  // namespace ropewalk
