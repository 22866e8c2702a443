#include "formats/exporting/export_job.h"

#include "base/text.h"
#include "evaluate/area_mesh.h"
#include "scene/points.h"

namespace ropewalk {

void ExportJob::forEachObject(const std::function<void(const EvaluatedObject&)>& visit) const {
    std::size_t total = 0;
    for (const ObjectPtr& object : objects) total += pointCount(object->shape);
    std::size_t done = 0;
    for (const ObjectPtr& object : objects) {
        const double from = static_cast<double>(done) / static_cast<double>(total);
        done += pointCount(object->shape);
        progress.reach(from);
        // Every format fills a polygon, and that is about half of the work on it.
        if (scene[object].area())
            scene[object].fill(
                progress.part(from, static_cast<double>(done) / static_cast<double>(total)).part(0, 0.5));
        visit(scene[object]);
        scene.evaluator.release(object);
    }
}

void ExportJob::forEachMesh(const std::function<void(const EvaluatedObject&, const MeshView*)>& visit) const {
    forEachObject([&](const EvaluatedObject& item) {
        const auto offer = [&](const MeshView& mesh) {
            if (mesh.triangles.empty()) return warn(*item.object, "has no triangles, and is left out");
            visit(item, &mesh);
        };
        if (const std::optional<Area> area = item.area()) offer(viewOf(areaMesh(*area, item.fill())));
        if (const SweptLine* sweep = item.sweep())
            offer(sweep->stroke.hasBackFaces() ? withoutBackFaces(sweep->mesh) : viewOf(sweep->mesh));
        if (item.marker()) visit(item, nullptr);
    });
}

void ExportJob::warn(const Object& object, std::string_view remark) const {
    warnings.push_back(fmt::format("{} {}", inQuotes(object.name), remark));
}

}  // namespace ropewalk
