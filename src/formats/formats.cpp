#include "formats/formats.h"

#include "base/text.h"
#include "formats/exporting/animation.h"
#include "geometry/rounding.h"
#include "scene/hierarchy.h"
#include "scene/references.h"
#include "shaping/tracing.h"

namespace ropewalk {
namespace {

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
           "Pictures are left out; add your artwork as a sprite. A zone that touches a solid is not "
           "monitorable, so that it reports only what moves."},
    Format{".ropewalk",
           "Unity level",
           exportUnity,
           nullptr,
           {.flatView = true, .view3d = true, .textures = true, .tree = true},
           "Save it under Assets, where it becomes a prefab. First copy the folder unity, from Ropewalk's "
           "own folder or from share/ropewalk on Linux, into your project's Packages folder."},
    Format{".tmj",
           "Tiled map",
           exportTiled,
           nullptr,
           {.flatView = true, .tree = true},
           "Each group becomes a layer. Pictures are left out; copy the layers into your own map."},
    Format{".svg", "SVG drawing", exportSvg, importSvg, {.flatView = true, .pixelTolerance = 0.1}},
    Format{".geojson", "GeoJSON", exportGeoJson, importGeoJson, {.flatView = true}},
    Format{".png",
           "PNG picture",
           exportPng,
           importPng,
           {.flatView = true,
            .view3d = true,
            .size = true,
            .textures = true,
            .pixelTolerance = defaultTraceTolerance}},
    Format{".baked.json", "Baked JSON for any engine", exportBaked, nullptr, {.axes = true}},
    Format{".csv", "CSV points", nullptr, importCsv},
    Format{".json", "GeoJSON", nullptr, importGeoJson},
};

template <class Member>
const Format* findFormat(const Path& path, Member Format::*ability) {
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

InputFiles inputsOf(const Scene& scene, Evaluator& evaluator, const Path& scenePath) {
    InputFiles inputs(scene, scenePath);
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
    PreparedExport prepared{{settings.target, inputsOf(scene, evaluator, scenePath)}};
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
        if (std::optional<Problem> problem = job.scene[object].penetration())
            problems.push_back(std::move(*problem));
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
    const bool pixels = format.options.pixelTolerance.has_value();
    ImportJob job(settings, settings.scale.value_or(pixels ? 0.01 : 1),
                  settings.tolerance.value_or(format.options.pixelTolerance.value_or(0)), progress);
    format.read(job);
    LoadedScene imported = job.finish();
    if (pixels)
        imported.scene.settings.pixelsPerMetre =
            pixelsPerMetreRange.nearest(roundedToDigits(1 / job.scale(), 12));
    return imported;
}

}  // namespace ropewalk
