#include "evaluate/kinds/kind_evaluator.h"

namespace ropewalk {
namespace {

/// The model's file as it has been read. A result that calls this is rebuilt when that is read again.
const LoadedModel& loadedModelOf(const EvaluatedObject& self) {
    const std::string& path = self.object->as<Model>()->path;
    self.scene.observe([path](const EvaluatedScene& now) { return now.evaluator.models.get(path).serial; });
    return self.scene.evaluator.models.get(path);
}

PlacedModel placedModel(const EvaluatedObject& self) {
    const Model& model = *self.object->as<Model>();
    return {loadedModelOf(self).asset, model.placement(), model.opacity};
}

std::optional<Surface> modelSurface(const EvaluatedObject& self) {
    const PlacedModel model = placedModel(self);
    if (!model.asset) return {};
    return Surface{model.asset->soup.placed(model.placement), self.object->as<Model>()->solid};
}

Bounds modelBounds(const EvaluatedObject& self) {
    return self.surface() ? self.surface()->soup.bounds() : self.pointBounds();
}

void addModelProblems(const EvaluatedObject& self, std::vector<Problem>& problems) {
    const LoadedModel& loaded = loadedModelOf(self);
    if (!loaded.problem.empty()) problems.push_back({"The model is left out. " + loaded.problem + "."});
    for (const std::string& warning : loaded.asset ? loaded.asset->warnings : Warnings())
        problems.push_back({warning});
}

}  // namespace

const KindEvaluator& evaluatorFor(const Model& /*model*/) {
    static constexpr KindEvaluator evaluator{.bounds = modelBounds,
                                             .model = placedModel,
                                             .surface = modelSurface,
                                             .addProblems = addModelProblems};
    return evaluator;
}

}  // namespace ropewalk
