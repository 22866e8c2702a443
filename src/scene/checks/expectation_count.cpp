#include "scene/checks/expectation_count.h"

#include "base/generic/overloaded.h"

namespace ropewalk {

std::size_t expectationCount(const Object& object) {
    constexpr std::size_t none = 0;
    return std::visit(
        Overloaded{
            [](const Probe& probe) { return probe.expect.inside.size() + probe.expect.outside.size(); },
            [](const Rope& rope) { return rope.expect.count(); },
            [](const Polygon& /*polygon*/) { return none; }, [](const Picture& /*picture*/) { return none; },
            [](const Model& /*model*/) { return none; }, [](const Group& /*group*/) { return none; }},
        object.shape);
}

}  // namespace ropewalk
