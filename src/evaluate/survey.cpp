#include "evaluate/survey.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/text.h"
#include "evaluate/collision/collision.h"
#include "scene/references.h"

namespace ropewalk {

std::vector<Problem> Survey::problems(const ObjectPtr& object) {
    std::vector<Problem> found = problemsOf(object, evaluator);
    if (const auto* probe = object->as<Probe>(); probe != nullptr && probe->expect != Expectation())
        checkExpectation(*probe, found);
    if (std::optional<Problem> problem = penetration(*object)) found.push_back(std::move(*problem));
    return found;
}

std::optional<Problem> Survey::penetration(const Object& object) {
    if (!isSimulated(object)) return {};
    const Rope& rope = *object.as<Rope>();
    const std::optional<Penetration> found = firstPenetration(rope, scene, evaluator.shapes);
    if (!found) return {};
    const bool posed = rope.path.isPosed();
    const bool pinnedBelow =
        !found->solid &&
        std::ranges::all_of(rope.path.points, [](const ControlPoint& pin) { return pin.position.y < 0; });
    const char* remedy = pinnedBelow ? "Raise it, or turn off the scene's Ground."
                         : posed     ? "Move any buried pin out, then use Settle and Keep Pose."
                                     : "Use Settle and Keep Pose, or the command \"ropewalk simulate\".";
    return Problem{
        fmt::format("{} through {} at {}. {}", posed ? "Its pose passes" : "The rope has no pose, and passes",
                    found->solid ? inQuotes(found->solid->name) : "the ground",
                    describePosition(found->position), remedy),
        found->position};
}

void Survey::checkExpectation(const Probe& probe, std::vector<Problem>& problems) {
    for (const bool inside : {true, false}) {
        for (const ObjectRef& reference : inside ? probe.expect.inside : probe.expect.outside) {
            const ObjectPtr named = scene.find(reference.id);
            const bool known = named && named->as<Polygon>() != nullptr;
            if (known && (evaluator.shapes.locate(named, probe.position) != Containment::Outside) == inside)
                continue;
            const char* truth = !known   ? "no polygon has that name"
                                : inside ? "it is outside"
                                         : "it is inside";
            problems.push_back(
                {fmt::format("The probe should be {} {}, but {}.", inside ? "inside" : "outside",
                             inQuotes(nameOf(reference, scene)), truth),
                 probe.position, true});
        }
    }
}

}  // namespace ropewalk
