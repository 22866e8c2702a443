#pragma once

#include "evaluate/evaluator.h"

namespace ropewalk {

/// How to make each result of one kind of object. A null member means that the kind has no such result.
struct KindEvaluator {
    Bounds (*bounds)(const EvaluatedObject&);
    /// It is called on every request. If it leaves the rings null, `flatten` makes them, and they are cached.
    Area (*area)(const EvaluatedObject&);
    /// The rings stray from the shape by its own tolerance, or by the given one if that is larger.
    Rings (*flatten)(const EvaluatedObject&, double);
    std::vector<std::vector<Cubic>> (*curves)(const EvaluatedObject&);
    SweptLine (*sweep)(const EvaluatedObject&);
    std::shared_ptr<const PlacedProps> (*props)(const EvaluatedObject&);
    Vec3 (*marker)(const EvaluatedObject&);
    PlacedPicture (*picture)(const EvaluatedObject&);
    PlacedModel (*model)(const EvaluatedObject&);
    std::optional<Surface> (*surface)(const EvaluatedObject&);
    std::vector<Flight> (*flights)(const EvaluatedObject&);
    std::optional<Problem> (*penetration)(const EvaluatedObject&);
    void (*addProblems)(const EvaluatedObject&, std::vector<Problem>&);
    /// For a kind whose warnings are slow to find: only its serious problems. Empty if all are needed for
    /// that.
    std::optional<std::vector<Problem>> (*seriousProblems)(const EvaluatedObject&);
};

const KindEvaluator& evaluatorFor(const Polygon& polygon);
const KindEvaluator& evaluatorFor(const Probe& probe);
const KindEvaluator& evaluatorFor(const Rope& rope);
const KindEvaluator& evaluatorFor(const Picture& picture);
const KindEvaluator& evaluatorFor(const Model& model);
inline const KindEvaluator& evaluatorFor(const Group& /*group*/) {
    static constexpr KindEvaluator noResults{};
    return noResults;
}

/// Null for a rope without props.
std::shared_ptr<const PlacedProps> ropeProps(const EvaluatedObject& self);

std::vector<Flight> arcFlights(const EvaluatedObject& self);
/// Also for a rope that is no arc, if it has a pinned result.
void addThrowProblems(const EvaluatedObject& self, std::vector<Problem>& problems);

// For a simulated rope.
std::optional<Problem> ropePenetration(const EvaluatedObject& self);
void addSimulationProblems(const EvaluatedObject& self, std::vector<Problem>& problems);

/// The swept line of a rope that is in no scene.
SweptLine buildRope(const Rope& rope);

}  // namespace ropewalk
