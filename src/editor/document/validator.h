#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/tasks/background_task.h"
#include "evaluate/evaluator.h"
#include "scene/scene.h"

namespace ropewalk {

/// An object's problems, and the measurements of its area if it has one.
struct ObjectReport {
    double area = 0;
    double perimeter = 0;
    std::size_t pieces = 0;
    std::vector<Problem> problems;
};

ObjectReport examine(const EvaluatedObject& item);

/// The problems of a whole scene, found on another thread so that a large one does not hold up the window.
class Validator {
public:
    struct Entry {
        ObjectId object;
        std::string name;
        Problem problem;
    };
    struct Results {
        std::unordered_map<ObjectId, ObjectReport> reports;
        /// The serious ones first.
        std::vector<Entry> problems;
    };

    /// Starts validating the scene if it or its models are new, and waits a few milliseconds for the result.
    void update(const ScenePtr& scene, const ModelCache& models);
    /// For when a file that the scene shows has changed.
    void checkAgain() { validated_.reset(); }
    bool running() const { return running_ != nullptr; }
    /// The results may still be those of an earlier scene.
    const Results& results() const { return results_; }

private:
    /// Only the running validation touches it.
    std::shared_ptr<Evaluator> evaluator_ = std::make_shared<Evaluator>();
    std::weak_ptr<const Scene> validated_;
    std::size_t modelRevision_ = 0;
    Results results_;
    std::unique_ptr<BackgroundTask<Results>> running_;
};

}  // namespace ropewalk
