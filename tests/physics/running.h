#pragma once

#include "physics/simulation.h"
#include "scene/file/scene_file.h"
#include "support/networks.h"
#include "support/testing.h"

namespace ropewalk {

/// A scene in motion.
class Running : public testing::Test {
protected:
    Scene scene;
    Simulation simulation;

    void start(const std::string& objects, const Settings& settings = {.ground = false}) {
        scene = parsed(objects);
        scene.settings = settings;
        restart();
    }
    void restart() {
        Evaluator evaluator;
        simulation = {};
        simulation.update({scene, evaluator});
    }
    LiveRope live(std::string_view name) const { return *simulation.rope(scene.find(name)->id); }
    RopeSolver& solver(std::string_view name) { return *simulation.solverOf(scene.find(name)->id); }
    double worstStretch() const {
        double worst = 0;
        for (const ObjectId id : simulation.ropeIds())
            worst = std::max(worst, std::abs(simulation.rope(id)->stretch()));
        return worst;
    }
    /// Saves the scene as it is now, and reads that.
    Scene reopened() const { return parseScene(sceneText(simulation.posed()), "a.json").scene; }
};

}  // namespace ropewalk
