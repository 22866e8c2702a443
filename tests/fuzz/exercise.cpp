#include "fuzz/exercise.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include <fmt/format.h>

#include "assets/exif.h"
#include "assets/maps/map_rasterizer.h"
#include "editor/document/document.h"
#include "editor/edits/backdrops/map_update.h"
#include "formats/baked/measurements.h"
#include "formats/formats.h"
#include "formats/tiled/map_baseline.h"
#include "physics/simulation.h"
#include "scene/checks/scene_limits.h"
#include "scene/points/points.h"
#include "shaping/tile_colliders.h"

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
            if (rope->isDraped())
                rope->lift = std::max(rope->lift, 0.1 * glm::length(pointBounds(object.shape).size()));
            if (!rope->texture.empty()) rope->texture = "builtin:dashes";
        }
        if (!isBackdrop(object) && quick.objects.size() < 40) quick.add(std::move(object));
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

/// Lays a road and a cable on the model, throws at it, and drops a rope on it.
void exerciseModel(const Path& file) {
    Evaluator evaluator({}, ModelCache::forWindow());
    LoadedModel loaded = readModel(file.string(), {.appearance = true, .mostTriangles = 2000});
    require((loaded.asset == nullptr) != loaded.problem.empty(), "a refusal has no cause");
    if (!loaded.asset) return;
    for (const ModelMesh& mesh : loaded.asset->meshes) {
        for (const std::size_t count :
             {mesh.attributes.normals.size(), mesh.attributes.uvs.size(), mesh.attributes.colors.size()})
            require(count == 0 || count == mesh.tree->positions().size(), "a vertex lacks an attribute");
    }
    evaluator.models.put(file.string(), std::move(loaded));
    Scene scene = parseScene(R"({"format": "ropewalk", "version": 2, "ground": false, "objects": [
        {"type": "rope", "name": "Road", "drape": true, "lift": 0.3, "width": 1, "points": [[-3,1,0], [3,1,1]]},
        {"type": "rope", "name": "Street", "drape": true, "profile": "section", "width": 2, "solid": true,
         "section": [[-0.5,-0.02], [0.5,-0.02], [0,0.03]], "props": [{"model": "builtin:post", "spacing": 2}], "points": [[-2,1,-2], [0,1,0], [2,1,-1]]},
        {"type": "rope", "name": "Cable", "drape": true, "profile": "tube", "sides": 3, "points": [[0,1,-3], [1,1,3]]},
        {"type": "rope", "name": "Arc", "curve": "parabola", "segments": 2, "radius": 0.1, "drag": 0.2, "bounces": 4,
         "points": [[-3,1,0], [1,-1,0]]},
        {"type": "rope", "name": "Rope", "curve": "simulated", "segments": 4, "points": [[-3,2,0], [3,2,0]]}]})",
                             file)
                      .scene;
    scene.add({Model{file.string()}, 0, "Model"});
    checkMeshes(scene, evaluator);
    describeMeasurements(EvaluatedScene{scene, evaluator}[scene.find("Arc")]);
    Simulation simulation;
    simulation.update({scene, evaluator});
    simulation.step();
    checkReopens(simulation.posed(), file);
}

MapBaselines baselinesBeside(const Path& map) {
    return MapBaselines(map.parent() / "baselines");
}

/// Takes in what has changed in the map since `scene` recorded it, and makes a collider of old tiles anew.
void checkUpdate(Scene scene, const Path& file) {
    const MapChanges changes = baselinesBeside(file).changesIn(*mapsOf(scene).at(0)->as<Picture>());
    Polygon collider;
    collider.setRings({cornersOf({Vec2(0), Vec2(1)})});
    collider.fromTiles = Boxed<TileSource>(
        {.layer = "Ground", .outline = TileOutline::Mixed, .asMade = {cornersOf({Vec2(0), Vec2(16)})}});
    collider.plane = mapsOf(scene).at(0)->as<Picture>()->plane;
    scene.add({collider, 0, NameAllocator(scene).claim("Old tiles")});
    Document document(scene, {});
    MapUpdate update{std::move(scene)};
    Evaluator evaluator;
    const Scene imported = importFile({file}).scene;
    takeInMapObjects(update, imported, Vec3(0), changes);
    const TileMap& map = *evaluator.images.map(file.string()).map;
    if (map.extent.size().x * map.extent.size().y < 1e6) remakeTileColliders(update, evaluator, {});
    if (limitError(update.scene)) return;
    document.apply("Update", std::move(update.scene));
    checkReopens(document.scene(), file);
}

/// Puts the map in the place of one that a scene was exported to, as if it had been edited so in Tiled.
void exerciseAsEditedMap(const Path& file) {
    Scene scene = parseScene(R"({"format": "ropewalk", "version": 2, "objects": [
        {"type": "group", "name": "Zones"},
        {"type": "polygon", "name": "Ramp", "parent": "Zones", "plane": "xy", "solid": true,
         "rings": [[[0,0], [9,0], [0,9]], [[1,1], [1,2], [2,1]]]},
        {"type": "probe", "name": "Door", "position": [1,2,0], "properties": {"to": {"link": "Zones"}}},
        {"type": "rope", "name": "guard", "plane": "xy", "points": [[0,0,0], [1,1,0], [2,0,0]]},
        {"type": "rope", "name": "A", "plane": "xy", "curve": "spline", "points": [{"at": [0,0,0], "tie": {"to": "guard", "along": 0}}, [1,2,0]]}]})",
                             file)
                      .scene;
    const std::string edited = readFile(file);
    removeFile(file);
    Evaluator evaluator;
    exportScene(scene, evaluator, {.target = file.string(), .view = View::Front});
    scene.add({Picture{file.string(), Plane::XY}, 0, "Map"});
    baselinesBeside(file).recordExport(scene, file, {});
    writeFile(file, edited);
    checkUpdate(std::move(scene), file);
}

/// Draws the map, outlines its layers, and exports its scene back: unchanged, and then with everything moved.
/// The scene as it was is then updated from that.
void exerciseMap(Scene scene, const Path& file) {
    const Scene unmoved = scene;
    baselinesBeside(file).recordExport(unmoved, file, {});
    Evaluator evaluator;
    const std::shared_ptr<const TileMap> map = evaluator.images.map(file.string()).map;
    require(map != nullptr, "an imported map cannot be shown");
    for (const int level : {0, 3})
        MapRasterizer(map).draw(map->extent.min, {16, 16}, level, evaluator.images);
    const std::string before = readFile(file);
    try {
        for (const ArtLayer& layer : map->layers) tileOutline(*map, layer, likelyOutline(*map, layer));
        if (map->extent.size().x * map->extent.size().y < 10'000)
            exportScene(scene, evaluator,
                        {.target = file.string() + ".tscn", .engine = Engine::Godot4, .artwork = true});
        exportScene(scene, evaluator, {file.string()});
        require(readFile(file) == before, "a round trip has changed the map");
        for (const ObjectPtr& original : scene.objects.all()) {
            Object object = *original;
            if (!isMap(object)) movePoints(object.shape, {}, [](Vec3 point) { return point / 2.0; });
            object.properties = {{"added", "<&\"\n"}};
            if (object.id % 2 == 0) object.parent = {};
            scene.replace(std::move(object));
        }
        exportScene(scene, evaluator, {file.string()});
    } catch (const Error&) {
        return;
    }
    require(loadMap(file).map != nullptr, "an export has damaged the map");
    checkUpdate(unmoved, file);
}

}  // namespace

void exercise(std::string_view reader, std::string_view bytes, const Path& folder) {
    const Path file = folder / fmt::format("fuzzed.{}", reader);
    if (reader == "exif") {
        const int orientation = exifOrientation(bytes);
        const Image turned = upright({3, 2, std::vector<std::uint8_t>(24)}, orientation);
        return require(turned.width == (swapsSides(orientation) ? 2 : 3), "a photo is turned wrongly");
    }
    if (reader == "gltf" || reader == "obj") {
        writeFile(file, bytes);
        return exerciseModel(file);
    }
    Scene scene;
    try {
        if (reader != "scene") writeFile(file, bytes);
        if (namesMap(file.string()))
            writeFile(folder / "tiles.png", encodePng({32, 8, std::vector<std::uint8_t>(1024, 200)}));
        scene = (reader == "scene" ? parseScene(bytes, file)
                                   : importFile({.source = file,
                                                 .curves = bytes.size() % 2 == 1,
                                                 .strokes = bytes.size() % 3 == 1,
                                                 .degrees = bytes.size() % 3 == 1}))
                    .scene;
    } catch (const Error&) {
        return;
    }
    checkReopens(scene, file);
    if (namesMap(file.string())) {
        if (bytes.size() % 2 == 0) exerciseAsEditedMap(file);
        return exerciseMap(scene, file);
    }
    const Scene quick = quickPartOf(scene);
    Evaluator evaluator;
    checkMeshes(quick, evaluator);
    // One format for each input, chosen by its length, lets the readers be tried many times as often.
    const Format& format = formats()[bytes.size() % formats().size()];
    if (format.write != nullptr && !format.options.size) {
        const bool other = bytes.size() / formats().size() % 2 == 1;
        // A loop takes many steps, so it is tried on few scenes.
        const bool animated = other && quick.settings.gust > 0 && bytes.size() % 7 == 0;
        // A map that is there would be merged into.
        removeFile(folder / fmt::format("out{}", format.ending));
        exportScene(quick, evaluator,
                    {.target = (folder / fmt::format("out{}", format.ending)).string(),
                     .engine = other ? Engine::Godot4 : Engine::Godot3,
                     .colliders = other,
                     .loopSeconds = animated ? loopSecondsRange.leastSize : 0});
    } else {
        Simulation simulation;
        simulation.update({quick, evaluator});
        simulation.step();
        checkReopens(simulation.posed(), file);
    }
}

}  // namespace ropewalk
