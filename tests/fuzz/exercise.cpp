#include "fuzz/exercise.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include <fmt/format.h>

#include "formats/formats.h"
#include "physics/simulation.h"

namespace ropewalk {
namespace {

void require(bool promise, const char* what) {
    if (!promise) throw std::logic_error(what);
}

/// Without the ropes that are within the limits but would take seconds, and without files from elsewhere.
Scene quickPartOf(const Scene& scene) {
    Scene quick{scene.settings};
    for (const ObjectPtr& original : scene.objects) {
        Object object = *original;
        if (auto* rope = std::get_if<Rope>(&object.shape)) {
            const std::size_t stations = countStations(rope->path, rope->stroke.width, 2000);
            if (stations > 2000 || estimateTriangles(rope->path, stations, rope->stroke) > 10'000) continue;
            if (!rope->texture.empty()) rope->texture = "builtin:dashes";
        }
        if (object.as<Picture>() == nullptr && quick.objects.size() < 40) quick.add(std::move(object));
    }
    return quick;
}

void checkMeshes(const Scene& scene, Evaluator& evaluator) {
    for (const ObjectPtr& object : scene.objects) {
        if (object->as<Rope>() == nullptr) continue;
        const Mesh& mesh = EvaluatedScene{scene, evaluator}[object].sweep()->mesh;
        for (const Vertex& vertex : mesh.vertices) {
            require(std::isfinite(glm::length(vertex.position) + glm::length(vertex.uv)),
                    "a vertex is not finite");
            require(std::abs(glm::length(vertex.normal) - 1) < 1e-3, "a normal is not of length 1");
        }
        for (const Triangle& triangle : mesh.triangles)
            require(std::ranges::max(triangle) < mesh.vertices.size(), "an index is out of range");
    }
}

void checkReopens(const Scene& scene, const Path& file) {
    const std::string saved = sceneText(scene, file);
    try {
        require(sceneText(parseScene(saved, file).scene, file) == saved, "a second save differs");
    } catch (const Error& refusal) {
        require(false, refusal.what());
    }
}

}  // namespace

void exercise(std::string_view reader, std::string_view bytes, const Path& folder) {
    const Path file = folder / fmt::format("fuzzed.{}", reader);
    Scene scene;
    try {
        if (reader != "scene") writeFile(file, bytes);
        scene = (reader == "scene" ? parseScene(bytes, file) : importFile({file})).scene;
    } catch (const Error&) {
        return;
    }
    checkReopens(scene, file);
    const Scene quick = quickPartOf(scene);
    Evaluator evaluator;
    checkMeshes(quick, evaluator);
    // One format for each input, chosen by its length, lets the readers be tried many times as often.
    const Format& format = formats()[bytes.size() % formats().size()];
    if (format.write != nullptr && !format.options.size) {
        const bool other = bytes.size() / formats().size() % 2 == 1;
        exportScene(quick, evaluator,
                    {.target = (folder / fmt::format("out{}", format.ending)).string(),
                     .engine = other ? Engine::Godot4 : Engine::Godot3,
                     .colliders = other});
    } else {
        Simulation simulation;
        simulation.update({quick, evaluator});
        simulation.step();
        checkReopens(simulation.posed(), file);
    }
}

}  // namespace ropewalk
