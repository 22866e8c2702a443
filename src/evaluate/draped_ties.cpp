#include "evaluate/draped_ties.h"

namespace ropewalk {

void followDrapedRopes(TieFollower& follower, Evaluator& evaluator) {
    follower.drapedLine = [&evaluator](const Scene& scene, const ObjectPtr& rope) {
        const CentreLine& line = EvaluatedScene{scene, evaluator}[rope].sweep()->line;
        return line.stations.empty() ? CentreLine{{{rope->as<Rope>()->path.position(0)}}} : line;
    };
}

void followDrapedTies(Scene& scene, Evaluator& evaluator) {
    TieFollower follower;
    followDrapedRopes(follower, evaluator);
    follower.followInFile(scene);
}

}  // namespace ropewalk
