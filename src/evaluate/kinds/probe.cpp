#include <fmt/format.h>

#include "base/text.h"
#include "evaluate/kinds/kind_evaluator.h"

namespace ropewalk {
namespace {

Vec3 probeMarker(const EvaluatedObject& self) {
    return self.object->as<Probe>()->position;
}

void addFailedExpectations(const EvaluatedObject& self, std::vector<Problem>& problems) {
    const Probe& probe = *self.object->as<Probe>();
    for (const bool inside : {true, false}) {
        for (const ObjectRef& reference : inside ? probe.expect.inside : probe.expect.outside) {
            const ObjectPtr target = reference.id == 0 ? nullptr : self.scene.find(reference.id);
            const bool known = target && self.scene[target].area();
            if (known && (self.scene[target].locate(probe.position) != Containment::Outside) == inside)
                continue;
            const char* truth = !known   ? "no polygon has that name"
                                : inside ? "it is outside"
                                         : "it is inside";
            problems.push_back(
                {fmt::format("The probe should be {} {}, but {}.", inside ? "inside" : "outside",
                             inQuotes(target ? target->name : reference.name), truth),
                 probe.position, true});
        }
    }
}

}  // namespace

const KindEvaluator& evaluatorFor(const Probe& /*probe*/) {
    static constexpr KindEvaluator evaluator{.marker = probeMarker, .addProblems = addFailedExpectations};
    return evaluator;
}

}  // namespace ropewalk
