#include "formats/formats.h"

#include "assets/maps/tile_map.h"
#include "base/text.h"
#include "evaluate/outdated_colliders.h"
#include "formats/exporting/animation.h"
#include "geometry/rounding.h"
#include "scene/hierarchy.h"
#include "scene/references.h"
#include "shaping/tracing.h"

namespace ropewalk {
namespace {

using Source = FormatOptions::Source;

constexpr FormatOptions tiledOptions{.flatView = true, .tree = true, .merges = true, .source = Source::Map};
constexpr std::string_view tiledHint =
    "Each group becomes a layer. A map that exists keeps its tiles, its tile objects and its other layers.";
constexpr FormatOptions jpegOptions{.source = Source::Picture, .pixelTolerance = defaultTraceTolerance};

constexpr std::array formatTable{
    Format{".glb",
           "glTF binary, for Godot 3D, Blender or three.js",
           exportGlb,
           nullptr,
           {.colliders = true, .animation = true, .textures = true, .tree = true}},
    Format{".gltf",
           "glTF text",
           exportGltf,
           nullptr,
           {.colliders = true, .animation = true, .textures = true, .tree = true}},
    Format{".obj", "Wavefront OBJ", exportObj, nullptr, {.textures = true}},
    Format{".tscn",
           "Godot 2D scene",
           exportGodot,
           nullptr,
           {.flatView = true, .engine = true, .animation = true, .textures = true, .tree = true},
           "A zone that touches a solid is not monitorable, so that it ignores that solid. To find a hurtbox "
           "in it, connect the zone's own area_entered."},
    Format{".ropewalk",
           "Unity level",
           exportUnity,
           nullptr,
           {.flatView = true, .view3d = true, .textures = true, .tree = true},
           "Save it under Assets, where it becomes a prefab. First copy the folder unity, from Ropewalk's "
           "own folder or from share/ropewalk on Linux, into your project's Packages folder."},
    Format{".tmx", "Tiled map", exportTiled, importTiled, tiledOptions, tiledHint},
    Format{".tmj", "Tiled map in JSON", exportTiled, importTiled, tiledOptions, tiledHint},
    Format{".svg",
           "SVG drawing",
           exportSvg,
           importSvg,
           {.flatView = true, .source = Source::Drawing, .pixelTolerance = 0.1}},
    Format{
        ".geojson", "GeoJSON", exportGeoJson, importGeoJson, {.flatView = true, .source = Source::Geography}},
    Format{".png",
           "PNG picture",
           exportPng,
           importPicture,
           {.flatView = true,
            .view3d = true,
            .size = true,
            .textures = true,
            .source = Source::Picture,
            .pixelTolerance = defaultTraceTolerance}},
    Format{".jpg", "JPEG picture", nullptr, importPicture, jpegOptions},
    Format{".jpeg", "JPEG picture", nullptr, importPicture, jpegOptions},
    Format{".baked.json", "Baked JSON for any engine", exportBaked, nullptr, {.axes = true}},
    Format{".csv", "CSV points", nullptr, importCsv},
    Format{".json", "GeoJSON", nullptr, importGeoJson, {.source = Source::Geography}},
};

template <class Member>
const Format* findFormat(const Path& path, Member Format::*ability) {
    // Tiled before 1.8 saved its maps as .json.
    if (lowerCase(path.extension()) == ".json" && isMapFile(path)) return formatWithEnding(".tmj");
    const auto* found = std::ranges::find_if(formatTable, [&](const Format& format) {
        return format.*ability != nullptr && lowerCase(path.filename()).ends_with(format.ending);
    });
    return found == formatTable.end() ? nullptr : found;
}

template <class Member>
const Format& formatFor(const Path& path, Member Format::*ability, std::string_view purpose) {
    if (const Format* format = findFormat(path, ability)) return *format;
    std::vector<std::string> endings;
    for (const Format& format : formats()) {
        if (format.*ability != nullptr) endings.emplace_back(format.ending);
    }
    throw Error("{}: the ending names no {} format; use {}", path.string(), purpose, listed(endings, "or"));
}

/// A named group brings its members, and a named object the groups that it is in.
std::vector<ObjectPtr> chooseObjects(const Scene& scene, const std::vector<std::string>& only,
                                     const Path& scenePath) {
    std::set<ObjectId> named;
    std::set<ObjectId> around;
    for (const std::string& name : only) {
        const ObjectPtr object = scene.find(name);
        if (!object)
            throw Error("{}: has no object named {}", scenePath.empty() ? "the scene" : scenePath.string(),
                        inQuotes(name));
        named.insert(object->id);
        for (const Object* group = scene.parentOf(*object); group != nullptr; group = scene.parentOf(*group))
            around.insert(group->id);
    }
    std::vector<ObjectPtr> chosen;
    for (const ObjectPtr& object : scene.objects) {
        bool asked = only.empty() || around.contains(object->id);
        for (const Object* next = object.get(); !asked && next != nullptr; next = scene.parentOf(*next))
            asked = named.contains(next->id);
        if (asked && !isBackdrop(*object)) chosen.push_back(object);
    }
    return chosen;
}

InputFiles inputsOf(const Scene& scene, Evaluator& evaluator, const Path& scenePath, const Path& target) {
    InputFiles inputs(scene, scenePath);
    for (const ObjectPtr& map : mapsOf(scene)) {
        const std::string& source = map->as<Picture>()->path;
        for (const auto& [file, stamp] : evaluator.images.map(source).files)
            inputs.add(file, "a part of the map " + inQuotes(Path(source).filename()));
    }
    if (findMap(scene, target) && isMapFile(target)) inputs.remove(target);
    for (const std::string& source : modelsOf(scene.objects)) {
        for (const auto& [file, stamp] : evaluator.models.get(source).files)
            inputs.add(file, "a part of the model " + inQuotes(Path(source).filename()));
    }
    return inputs;
}

/// Models are not exported, but draped ropes and the hits of arcs come out differently without them.
void warnOfMissingModels(const ExportJob& job) {
    for (const ObjectPtr& object : job.scene.scene.objects) {
        if (isModel(*object) && !job.scene[object].surface() && !job.scene[object].problems().empty())
            job.warnings.push_back(
                fmt::format("{}: {}", inQuotes(object->name), job.scene[object].problems()[0].sentence));
    }
}

/// Warns of a prop that is left out. If that is for a limit, it is an `Error`.
void checkProps(const ExportJob& job) {
    for (const ObjectPtr& object : job.objects) {
        const std::shared_ptr<const PlacedProps> props = job.scene[object].props();
        for (const Problem& problem : props ? std::span(props->problems) : std::span<const Problem>()) {
            if (problem.serious)
                throw Error("{}: {}: {}", job.settings.target, inQuotes(object->name), problem.sentence);
            job.warnings.push_back(fmt::format("{}: {}", inQuotes(object->name), problem.sentence));
        }
    }
}

void requireRoomForTextures(const ExportJob& job) {
    const std::size_t pixels = job.scene.evaluator.images.keepOnly(imagesOf(job.objects));
    if (pixels <= limits::imagePixels) return;
    throw Error(
        "{}: the textures have {}, more than the limit of {}; use smaller ones, or export fewer ropes",
        job.settings.target, counted(pixels, "pixel"), counted(limits::imagePixels, "pixel"));
}

}  // namespace

bool canAnimate(const Format& format, Engine engine) {
    return format.options.animation && (!format.options.engine || engine == Engine::Godot4);
}

std::span<const Format> formats() {
    return formatTable;
}

const Format* formatWithEnding(std::string_view ending) {
    const auto* found = std::ranges::find(formatTable, ending, &Format::ending);
    return found == formatTable.end() ? nullptr : found;
}

const Format& exporterFor(const Path& path) {
    return formatFor(path, &Format::write, "export");
}

const Format& importerFor(const Path& path) {
    if (isModelFile(path))
        throw Error(
            "{}: is a 3D model, which a scene refers to by its path; add an object of type \"model\", or use "
            "File > Add Model",
            path.string());
    return formatFor(path, &Format::read, "import");
}

const Format* findExporter(const Path& path) {
    return findFormat(path, &Format::write);
}

PreparedExport prepareExport(const Scene& scene, Evaluator& evaluator, const ExportSettings& settings,
                             const Path& scenePath, const Progress& progress) {
    PreparedExport prepared{{settings.target, inputsOf(scene, evaluator, scenePath, settings.target)}};
    const Path target = settings.target;
    const Format& format = exporterFor(target);
    if (format.options.flatView && !format.options.view3d && settings.view == View::Perspective) {
        throw Error("{}: has no 3D view; use top or front", settings.target);
    }
    std::vector<ObjectPtr> objects = chooseObjects(scene, namesOf(settings.only, scene), scenePath);
    const std::optional<Animation> animation =
        settings.loopSeconds > 0 && canAnimate(format, settings.engine)
            ? recordAnimation({scene, evaluator}, objects, settings.loopSeconds, prepared.warnings,
                              progress.part(0, 0.8))
            : std::nullopt;
    const Scene& shown = animation ? animation->start : scene;
    for (std::size_t i = 0; animation && i < objects.size(); ++i) objects[i] = shown.find(objects[i]->id);
    if (format.options.tree) objects = inTreeOrder(shown, objects);
    const Progress writing = progress.part(animation ? 0.8 : 0, 1);
    const ExportJob job{{shown, evaluator},
                        std::move(objects),
                        settings,
                        prepared.output,
                        prepared.warnings,
                        writing,
                        animation ? &*animation : nullptr};
    if (format.options.textures) requireRoomForTextures(job);
    warnOfMissingModels(job);
    checkProps(job);
    for (const ObjectPtr& object : job.objects) {
        std::vector<Problem> problems = job.scene[object].propertyProblems();
        for (const std::optional<Problem>& problem :
             {job.scene[object].penetration(), outdatedColliderProblem(job.scene[object])}) {
            if (problem) problems.push_back(*problem);
        }
        for (const Problem& problem : problems)
            prepared.warnings.push_back(fmt::format("{}: {}", inQuotes(object->name), problem.sentence));
    }
    format.write(job);
    prepared.output.flush();
    progress.reach(1);
    return prepared;
}

Warnings exportScene(const Scene& scene, Evaluator& evaluator, const ExportSettings& settings,
                     const Path& scenePath, const Progress& progress, bool force) {
    PreparedExport prepared = prepareExport(scene, evaluator, settings, scenePath, progress);
    for (const OutputSet::File& file : prepared.output.files()) {
        if (force || !file.replacesForeignFile()) continue;
        throw Error(
            "{}: would be replaced, but is not Ropewalk's own or has been edited; "
            "export under another name, or give --force",
            file.path.string());
    }
    prepared.output.commit();
    return std::move(prepared.warnings);
}

LoadedScene importFile(const ImportSettings& settings, const Progress& progress) {
    const Format& format = importerFor(settings.source);
    const bool pixels = format.options.importsPixels();
    ImportJob job(settings,
                  settings.plane.value_or(format.options.source == Source::Map ? Plane::XY : Plane::XZ),
                  settings.scale.value_or(pixels ? 0.01 : 1),
                  settings.tolerance.value_or(format.options.pixelTolerance.value_or(0)), progress);
    format.read(job);
    LoadedScene imported = job.finish();
    if (pixels)
        imported.scene.settings.pixelsPerMetre =
            pixelsPerMetreRange.nearest(roundedToDigits(1 / job.scale(), 12));
    return imported;
}

}  // namespace ropewalk
