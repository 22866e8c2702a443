#include "formats/exporting/export_job.h"

#include <algorithm>

#include "base/text.h"
#include "evaluate/area_mesh.h"
#include "formats/exporting/surface_stack.h"
#include "scene/points/points.h"

namespace ropewalk {

void ExportJob::forEachObject(const std::function<void(const EvaluatedObject&)>& visit) const {
    std::size_t total = 0;
    for (const ObjectPtr& object : objects) total += pointCount(object->shape);
    total = std::max<std::size_t>(total, 1);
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

void ExportJob::forEachMesh(BackFaces backFaces,
                            const std::function<void(const EvaluatedObject&, const MeshView*)>& visit) const {
    SurfaceStack stack(objects);
    std::size_t index = 0;
    forEachObject([&](const EvaluatedObject& item) {
        const auto offer = [&](MeshView mesh) {
            if (mesh.triangles.empty()) return warn(*item.object, "has no triangles, and is left out");
            std::vector<Vertex> moved;
            if (const Vec3 shift = stack.shiftFor(index, item); shift != Vec3(0)) {
                moved.assign(mesh.vertices.begin(), mesh.vertices.end());
                for (Vertex& vertex : moved) vertex.position += shift;
                mesh.vertices = moved;
            }
            visit(item, &mesh);
        };
        if (const std::optional<Area> area = item.area()) offer(viewOf(areaMesh(*area, item.fill())));
        const SweptLine* sweep = item.sweep();
        const bool path = sweep != nullptr && sweep->isPath() && sweep->line.segmentCount() > 0;
        if (sweep != nullptr && !path) {
            const bool omit = backFaces == BackFaces::Omit && sweep->stroke.hasBackFaces();
            offer(omit ? withoutBackFaces(sweep->mesh) : viewOf(sweep->mesh));
        }
        if (path || (sweep == nullptr && !item.area())) visit(item, nullptr);
        ++index;
    });
}

void ExportJob::warn(const Object& object, std::string_view remark) const {
    warnings.push_back(fmt::format("{} {}", inQuotes(object.name), remark));
}

}  // namespace ropewalk
