#include <fmt/format.h>

#include "assets/models/prop_models.h"
#include "base/embedded.h"
#include "base/text.h"
#include "evaluate/kinds/kind_evaluator.h"
#include "geometry/props/builtin_props.h"

namespace ropewalk {
namespace {

std::string builtinPropNames() {
    std::vector<std::string> names;
    for (const BuiltinProp& prop : builtinProps()) names.emplace_back(prop.name);
    return listed(names, "or");
}

/// Null if it cannot be read, or has not been yet.
std::shared_ptr<const ModelAsset> assetOf(const EvaluatedObject& self, const std::string& source,
                                          std::vector<Problem>& problems) {
    if (std::shared_ptr<const ModelAsset> builtin = builtinPropModel(source)) return builtin;
    self.scene.observe([source](const EvaluatedScene& now) {
        return now.evaluator.models.getWithAppearance(source).serial;
    });
    const LoadedModel& loaded = self.scene.evaluator.models.getWithAppearance(source);
    if (!loaded.problem.empty()) {
        const std::string remedy = isBuiltin(source) ? "; use " + builtinPropNames() : "";
        problems.push_back({fmt::format("A prop is left out. {}{}.", loaded.problem, remedy)});
    }
    const auto isOverBudget = [](const EvaluatedScene& now) {
        return now.evaluator.propBudget.isExceeded(now.scene, now.evaluator.models);
    };
    std::shared_ptr<const ModelAsset> asset = loaded.asset;
    if (!asset || !self.scene.observe(isOverBudget)) return asset;
    problems.push_back(
        {fmt::format("A prop is left out: the scene's props pass the limit of {} or {}. Raise its spacing, "
                     "or use a simpler model.",
                     counted(limits::triangles, "triangle"), counted(PropBudget::mostInstances, "instance")),
         {},
         /*serious=*/true});
    return nullptr;
}

PlacedProps placedProps(const EvaluatedObject& self, const Rope& rope) {
    const SweptLine& sweep = *self.sweep();
    PlacedProps props;
    if (sweep.line.segmentCount() == 0) return props;
    const std::vector<LineFrame> frames = framesOf(sweep.line, rope.stroke.plane, 0);

    for (const Prop& prop : rope.props) {
        const std::size_t count = prop.layout.countAlong(sweep.length);
        props.count += count;
        const std::shared_ptr<const ModelAsset> asset = assetOf(self, prop.model, props.problems);
        if (count == 0)
            props.problems.push_back({"A prop has no copies: its spacing is more than the rope's length."});
        if (!asset || count == 0) continue;
        // Draping can make a rope far longer than the limits reckoned.
        if (props.count > 2 * limits::props) {
            props.problems.push_back(
                {"A prop is left out: it has too many copies. Raise its spacing.", {}, /*serious=*/true});
            continue;
        }
        props.triangles += count * asset->soup.triangleCount();

        const Bounds& box = asset->soup.bounds();
        const PropCopies& set = props.sets.emplace_back(
            PropCopies{prop.model, asset, prop.colors, placeAlong(frames, prop.layout),
                       box.size().z * prop.layout.scale / prop.layout.spacing, prop.layout});
        for (const Affine& placement : set.placements) props.bounds.add(placement(box));
    }
    return props;
}

}  // namespace

std::shared_ptr<const PlacedProps> ropeProps(const EvaluatedObject& self) {
    const Rope& rope = *self.object->as<Rope>();
    return rope.props.empty() ? nullptr : std::make_shared<const PlacedProps>(placedProps(self, rope));
}

}  // namespace ropewalk
