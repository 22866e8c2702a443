#include "formats/formats.h"

#include <array>
#include <set>
#include <string>
#include <vector>

#include "base/error.h"
#include "base/text.h"
#include "geometry/rounding.h"
#include "regions/tracing.h"
#include "scene/fields.h"

namespace ropewalk {
namespace {

constexpr std::array formatTable{
    Format{".glb", "glTF binary", exportGlb, nullptr},
    Format{".gltf", "glTF text", exportGltf, nullptr},
    Format{".obj", "Wavefront OBJ", exportObj, nullptr},
    Format{".tscn", "Godot 2D scene", exportGodot, nullptr, {.flatView = true}},
    Format{".tmj", "Tiled map", exportTiled, nullptr, {.flatView = true}},
    Format{".svg", "SVG drawing", exportSvg, importSvg, {.flatView = true, .pixelTolerance = 0.1}},
    Format{".geojson", "GeoJSON", exportGeoJson, importGeoJson, {.flatView = true}},
    Format{".png",
           "PNG picture",
           exportPng,
           importPng,
           {.flatView = true, .picture = true, .pixelTolerance = defaultTraceTolerance}},
    Format{".baked.json", "Baked JSON for any engine", exportBaked, nullptr, {.axes = true}},
    Format{".csv", "CSV points", nullptr, importCsv},
    Format{".json", "GeoJSON", nullptr, importGeoJson},
};

template <class Member>
const Format& formatFor(const Path& path, Member Format::*ability, std::string_view purpose) {
    std::vector<std::string> endings;
    for (const Format& format : formats()) {
        if (format.*ability == nullptr) continue;
        if (lowerCase(path.filename().string()).ends_with(format.ending)) return format;
        endings.emplace_back(format.ending);
    }
    throw Error("{}: the ending names no {} format; use {}", path.string(), purpose, listed(endings, "or"));
}

std::vector<ObjectPtr> chooseObjects(const Scene& scene, const std::vector<std::string>& only,
                                     const Path& scenePath) {
    std::set<std::string> wanted(only.begin(), only.end());
    std::vector<ObjectPtr> chosen;
    for (const ObjectPtr& object : scene.objects) {
        const bool asked = only.empty() || wanted.erase(object->name) > 0;
        if (asked && object->as<Picture>() == nullptr) chosen.push_back(object);
    }
    if (!wanted.empty())
        throw Error("{}: has no object named {}", scenePath.empty() ? "the scene" : scenePath.string(),
                    inQuotes(*wanted.begin()));
    return chosen;
}

}  // namespace

std::span<const Format> formats() {
    return formatTable;
}

const Format& exporterFor(const Path& path) {
    return formatFor(path, &Format::write, "export");
}

const Format& importerFor(const Path& path) {
    return formatFor(path, &Format::read, "import");
}

Warnings exportScene(const Scene& scene, Derived& derived, const ExportSettings& settings,
                     const Path& scenePath, const Progress& progress) {
    if (sameFile(settings.target, scenePath))
        throw Error("{}: is the scene itself; export to another file", settings.target);
    const Format& format = exporterFor(settings.target);
    if (format.options.flatView && !format.options.picture && settings.view == View::Perspective) {
        throw Error("{}: has no 3D view; use top or front", settings.target);
    }
    Warnings warnings;
    OutputSet output(settings.target, scenePath);
    format.write({scene, chooseObjects(scene, settings.only, scenePath), settings, derived, output, warnings,
                  progress});
    progress.reach(1);
    output.commit();
    return warnings;
}

LoadedScene importFile(const ImportSettings& settings, const Progress& progress) {
    const Format& format = importerFor(settings.source);
    const bool pixels = format.options.pixelTolerance.has_value();
    ImportJob job(settings, settings.scale.value_or(pixels ? 0.01 : 1),
                  settings.tolerance.value_or(format.options.pixelTolerance.value_or(0)), progress);
    format.read(job);
    LoadedScene imported = job.finish();
    if (pixels)
        imported.scene.settings.pixelsPerMetre =
            fields::pixelsPerMetre.range.nearest(roundedToDigits(1 / job.scale(), 12));
    return imported;
}

}  // namespace ropewalk
