#include <functional>
#include <string>

#include <fmt/format.h>

#include "assets/image.h"
#include "bench/comparison.h"
#include "bench/levels.h"
#include "editor/edits/backdrops/map_update.h"
#include "formats/formats.h"
#include "formats/tiled/map_baseline.h"
#include "physics/simulation.h"
#include "scene/file/scene_file.h"
#include "shaping/outline_merge.h"
#include "shaping/tile_colliders.h"
#include "support/maps.h"
#include "support/networks.h"

// Each feature at its usual size, and at ten times that.

namespace ropewalk {
namespace {

/// `item(0)` to `item(count - 1)`, with commas between them.
std::string listOf(int count, const std::function<std::string(int)>& item) {
    std::string list;
    for (int i = 0; i < count; ++i) list += (i > 0 ? "," : "") + item(i);
    return list;
}

std::string sceneTextOf(const std::string& objects, const std::string& settings = "") {
    return fmt::format(R"({{"format": "ropewalk", "version": 2, {} "objects": [{}]}})", settings, objects);
}

/// Opens a scene and exports it. Models are read beforehand.
Work exporting(const std::function<std::string()>& makeText, ExportSettings settings) {
    return [=](benchmark::State& state) mutable {
        const Sandbox box;
        const std::string text = makeText();
        settings.target = (box / Path(settings.target).filename()).string();
        ModelCache models;
        for (const std::string& source : modelsOf(parseScene(text, "a.json").scene.objects))
            models.get(source);
        timeAndMemory(state, [&] {
            Evaluator evaluator({}, models);
            exportScene(parseScene(text, "a.json").scene, evaluator, settings);
        });
    };
}

std::string linkedZones(int count) {
    const auto group = [](int i) { return fmt::format(R"({{"type": "group", "name": "G{}"}})", i); };
    const auto zone = [count](int i) {
        return fmt::format(
            R"({{"type": "polygon", "name": "Z{0}", "parent": "G{1}", "class": "door", "plane": "xy",
                "rectangle": {{"centre": [{0}, 0], "size": [0.5, 1]}}, "properties": {{"to": {{"link": "Z{2}"}}}}}})",
            i, i / 20, (7 * i + 1) % count);
    };
    return sceneTextOf(listOf(count / 20, group) + "," + listOf(count, zone),
                       R"("classes": {"door": {"properties": {"locked": false}}},)");
}

std::string curvedPolygons(int count) {
    return sceneTextOf(listOf(count, [](int i) {
        return fmt::format(
            R"({{"type": "polygon", "name": "P{0}", "solid": true, "rings": [[{{"at": [{0}, 0], "in": [0, -2], "out": [0, 2]}},
                {{"at": [{0}.9, 0], "in": [-0.5, 1], "out": [0.5, -0.2]}}, [{0}.5, -2]]]}})",
            i);
    }));
}

std::string bankedRoad(int points) {
    return sceneTextOf(fmt::format(
        R"({{"type": "rope", "name": "Road", "curve": "spline", "profile": "section", "width": 3, "solid": true, "points": [{}]}})",
        listOf(points, [](int i) {
            return fmt::format(R"({{"at": [{}, 2, {}], "bank": {}}})", 20 * i, i % 2 * 10, i % 2 * 20 - 10);
        })));
}

std::string chainOfLinks(int links) {
    return sceneTextOf(fmt::format(
        R"({{"type": "rope", "name": "Chain", "profile": "none", "points": [[0,1,0], [{},1,0]],
            "props": [{{"model": "builtin:link", "spacing": 0.1, "roll": 90}}]}})",
        links / 10));
}

std::string hillsWith(const std::string& objects) {
    return sceneTextOf(fmt::format(R"({{"type": "model", "name": "Hills", "path": "{}"}}, {})",
                                   millionTriangleFile().string(), objects),
                       R"("ground": false,)");
}

std::string plankBridges(int count) {
    return sceneTextOf(listOf(count, [](int i) {
        return fmt::format(
            R"({{"type": "rope", "name": "B{0}", "curve": "catenary", "slack": 0.02, "profile": "none", "solid": true,
                "props": [{{"model": "builtin:plank", "fit": true}}], "points": [[0,5,{1}], [12,5,{1}]]}})",
            i, 2 * i);
    }));
}

std::string drapedRoad(int metres) {
    return hillsWith(fmt::format(
        R"({{"type": "rope", "name": "Road", "drape": true, "width": 4, "points": [[-100,0,3], [{},0,3]]}})",
        metres - 100));
}

std::string bouncingThrows(int count) {
    return hillsWith(listOf(count, [](int i) {
        return fmt::format(
            R"({{"type": "rope", "name": "T{0}", "curve": "parabola", "radius": 0.1, "drag": 0.1, "bounces": 8,
                "points": [[-20,8,{0}], [0,6,{0}]]}})",
            i);
    }));
}

std::string jumpingCharacters(int count) {
    return hillsWith(listOf(count, [](int i) {
        return fmt::format(
            R"({{"type": "rope", "name": "J{0}", "curve": "parabola", "radius": 0.3, "body_height": 1.8,
                "points": [[-20,8,{0}], [0,8,{0}]]}})",
            i);
    }));
}

std::string swayingCords(int count) {
    const auto cord = [](int i) {
        return simulatedRope(fmt::format("C{}", i), fmt::format(R"("points": [[0,5,{0}], [8,5,{0}]])", i));
    };
    return sceneTextOf(listOf(count, cord), R"("wind": [0,0,4], "gust": 0.6,)");
}

/// Two seconds of ropes that fall across each other, in pairs.
Work fallingRopes(int pairs) {
    return [=](benchmark::State& state) {
        const auto pair = [](int i) {
            constexpr const char* keys =
                R"("collides": true, "slack": {}, "points": [[{},{},{}], [{},{},{}]])";
            return simulatedRope(fmt::format("A{}", i),
                                 fmt::format(keys, 0.01, 9 * i - 2, 2, 0, 9 * i + 2, 2, 0)) +
                   "," +
                   simulatedRope(fmt::format("B{}", i),
                                 fmt::format(keys, 0.1, 9 * i, 2.7, -2, 9 * i, 2.7, 2));
        };
        const Scene scene = parseScene(sceneTextOf(listOf(pairs, pair)), "a.json").scene;
        timeAndMemory(state, [&] {
            Evaluator evaluator;
            Simulation simulation;
            simulation.update({scene, evaluator});
            simulation.run(2);
        });
    };
}

Work importing(const std::string& name, const std::function<std::string()>& makeBytes) {
    return [=](benchmark::State& state) {
        const Sandbox box;
        const Path file = box.write(name, makeBytes());
        timeAndMemory(state, [&] { importFile({.source = file, .curves = file.extension() == ".svg"}); });
    };
}

std::string clippedDrawing(int shapes) {
    std::string svg = "<svg><style>g > .a {fill: red}</style><clipPath id='c'><circle r='30'/></clipPath><g>";
    for (int i = 0; i < shapes; ++i)
        svg += fmt::format(
            "<path class='a' clip-path='url(#c)' transform='translate({} 0)' d='M0 0C50 0 50 40 0 40z'/>",
            50 * i);
    return svg + "</g></svg>";
}

/// Discs, in a picture that is 500 pixels high.
std::string pictureOfDiscs(int width) {
    Image image{width, 500};
    image.pixels.resize(image.offsetOf(0, image.height));
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < width; ++x)
            image.pixels[image.offsetOf(x, y) + 3] = std::hypot(x % 100 - 50, y % 100 - 50) < 40 ? 255 : 0;
    }
    return encodePng(image);
}

/// A map whose one object layer holds `object(0)` to `object(count - 1)`.
Path writeObjects(const Sandbox& box, int count, const std::function<std::string(int)>& object) {
    std::string objects;
    for (int i = 0; i < count; ++i) objects += object(i);
    writeTileSheet(box);
    return box.write("a.tmx", mapWith(R"(<objectgroup id="1" name="Things">)" + objects + "</objectgroup>"));
}

/// Half of the objects have been moved and renamed in Tiled, and the other half replaced.
Work updatingFromMap(int count) {
    return [=](benchmark::State& state) {
        const Sandbox box;
        const auto writeVersion = [&](int version) {
            return writeObjects(box, count, [&](int i) {
                return fmt::format(R"(<object id="{}" name="Z{} v{}" x="{}" y="{}" width="4" height="4"/>)",
                                   1 + i + i % 2 * version * count, i, version, 5 * i, version);
            });
        };
        const Path map = writeVersion(0);
        Scene scene = importFile({map}).scene;
        const MapBaselines baselines(box / "baselines");
        baselines.startRecords(scene);
        writeVersion(1);
        timeAndMemory(state, [&] {
            MapUpdate update{scene};
            takeInMapObjects(update, importFile({map}).scene, Vec3(0),
                             baselines.changesIn(*mapsOf(scene)[0]->as<Picture>()));
        });
    };
}

Work exportingCoins(int count) {
    return [=](benchmark::State& state) {
        const Sandbox box;
        const Path map = writeObjects(box, count, [](int i) {
            return fmt::format(R"(<object id="{}" type="coin" gid="1" x="{}" y="{}" width="8" height="8"/>)",
                               i + 1, i % 100 * 8, i / 100 * 8);
        });
        const ExportSettings settings{
            .target = (box / "a.tscn").string(), .engine = Engine::Godot4, .artwork = true};
        timeAndMemory(state, [&] {
            Evaluator evaluator;
            exportScene(importFile({map}).scene, evaluator, settings);
        });
    };
}

Work outliningTiles(int tiles) {
    return [=](benchmark::State& state) {
        const Sandbox box;
        const std::shared_ptr<const TileMap> map =
            loadMap(writeLargeMap(box, "a.tmx", static_cast<int>(std::sqrt(tiles)))).map;
        timeAndMemory(state, [&] { tileOutline(*map, map->layers[0], TileOutline::Whole); });
    };
}

/// Of the platforms, every tenth has been given a ramp, and every seventh has moved in the map.
Work mergingColliders(int platforms) {
    return [=](benchmark::State& state) {
        Rings original;
        Rings edited;
        Rings changed;
        for (int i = 0; i < platforms; ++i) {
            const Vec2 corner(glm::ivec2(i % 100 * 96, i / 100 * 48));
            const Vec2 moved = corner + Vec2(i % 7 == 0 ? 16 : 0, 0);
            original.push_back(cornersOf({corner, corner + Vec2(48, 16)}));
            changed.push_back(cornersOf({moved, moved + Vec2(48, 16)}));
            edited.push_back(original.back());
            if (i % 10 == 0) edited.back()[0].x -= 8;
        }
        timeAndMemory(state,
                      [&] { mergedOutline(original, edited, changed, shiftBetween(original, changed)); });
    };
}

}  // namespace

void compareFeatures(Comparisons& comparisons) {
    const auto add = [&](const char* name, int usual, const std::function<Work(int)>& work) {
        comparisons.push_back({fmt::format("ten times: {} {}", 10 * usual, name),
                               std::to_string(usual),
                               work(10 * usual),
                               work(usual),
                               {{"time", 15}, {"memory", 15}}});
    };
    const auto addExport = [&](const char* name, int usual, std::string (*make)(int),
                               const ExportSettings& settings) {
        add(name, usual, [=](int size) { return exporting([=] { return make(size); }, settings); });
    };
    const ExportSettings gltf{.target = "a.glb", .colliders = true};
    addExport("zones with groups, classes and links", 1000, linkedZones,
              {.target = "a.tscn", .engine = Engine::Godot4});
    addExport("curved polygons", 100, curvedPolygons, gltf);
    addExport("points of a banked road", 50, bankedRoad, gltf);
    addExport("links of a chain", 1000, chainOfLinks, gltf);
    addExport("plank bridges", 5, plankBridges, gltf);
    addExport("metres of draped road", 20, drapedRoad, gltf);
    addExport("throws with 8 bounces", 10, bouncingThrows, {.target = "a.baked.json"});
    addExport("jumps of a character", 10, jumpingCharacters, {.target = "a.baked.json"});
    addExport("swaying cords", 3, swayingCords, {.target = "a.glb", .loopSeconds = 4});
    add("pairs of ropes that collide", 2, fallingRopes);
    add("clipped SVG shapes", 200,
        [](int size) { return importing("a.svg", [=] { return clippedDrawing(size); }); });
    add("columns of a traced picture", 500,
        [](int size) { return importing("a.png", [=] { return pictureOfDiscs(size); }); });
    add("tiles made colliders", 40'000, outliningTiles);
    add("platforms, merged with their edits", 1000, mergingColliders);
    add("objects updated from a map", 1000, updatingFromMap);
    add("tile objects with a class", 1000, exportingCoins);
}

}  // namespace ropewalk
