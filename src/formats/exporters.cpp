#include "formats/exporters.h"

#include <array>
#include <set>

#include "base/text.h"

namespace ropewalk {
namespace {

constexpr std::array exporterTable{
    Exporter{".obj", "Wavefront OBJ", exportObj},
};

std::vector<ObjectPtr> chooseObjects(const Scene& scene, const ExportRequest& request) {
    if (request.only.empty()) return scene.objects;
    std::set<std::string> wanted(request.only.begin(), request.only.end());
    std::vector<ObjectPtr> chosen;
    for (const ObjectPtr& object : scene.objects) {
        if (wanted.erase(object->name) > 0) chosen.push_back(object);
    }
    if (!wanted.empty())
        throw Error("{}: has no object named {}", request.scenePath.string(), inQuotes(*wanted.begin()));
    return chosen;
}

}  // namespace

std::span<const Exporter> exporters() {
    return exporterTable;
}

const Exporter& exporterFor(const Path& path) {
    std::vector<std::string> endings;
    for (const Exporter& exporter : exporters()) {
        if (lowerCase(path.filename().string()).ends_with(exporter.ending)) return exporter;
        endings.emplace_back(exporter.ending);
    }
    throw Error("{}: the ending names no export format; use {}", path.string(), listed(endings, "or"));
}

Warnings exportScene(const Scene& scene, Derived& derived, const ExportRequest& request) {
    if (sameFile(request.target, request.scenePath)) {
        throw Error("{}: is the scene itself; export to another file", request.target.string());
    }
    const Exporter& exporter = exporterFor(request.target);
    Warnings warnings;
    OutputSet output(request.target, request.scenePath);
    exporter.write({scene, chooseObjects(scene, request), derived, output, warnings});
    output.commit();
    return warnings;
}

}  // namespace ropewalk
