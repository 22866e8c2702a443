#include "formats/exporting/export_job.h"

#include <functional>
#include <string_view>

#include <fmt/core.h>

#include "base/text.h"
#include "scene/points.h"

namespace ropewalk {

void ExportJob::forEachObject(const std::function<void(const ObjectPtr&)>& visit) const {
    std::size_t total = 0;
    for (const ObjectPtr& object : objects) total += pointCount(object->shape);
    std::size_t done = 0;
    for (const ObjectPtr& object : objects) {
        const double from = static_cast<double>(done) / static_cast<double>(total);
        done += pointCount(object->shape);
        progress.reach(from);
        // Every format fills a polygon, and that is about half of the work on it.
        if (object->as<Polygon>() != nullptr)
            evaluator.fill(
                object,
                progress.part(from, static_cast<double>(done) / static_cast<double>(total)).part(0, 0.5));
        visit(object);
    }
}

void ExportJob::forEachMesh(const std::function<void(const Object&, const Mesh*)>& visit) const {
    forEachObject([&](const ObjectPtr& object) {
        const auto offer = [&](const Mesh& mesh) {
            mesh.triangles.empty() ? warn(*object, "has no triangles, and is left out")
                                   : visit(*object, &mesh);
        };
        if (const auto* polygon = object->as<Polygon>()) offer(polygonMesh(*polygon, evaluator.fill(object)));
        if (object->as<Rope>() != nullptr) offer(evaluator.shapes.rope(object).mesh);
        if (object->as<Probe>() != nullptr) visit(*object, nullptr);
    });
}

void ExportJob::warn(const Object& object, std::string_view remark) const {
    warnings.push_back(fmt::format("{} {}", inQuotes(object.name), remark));
}

}  // namespace ropewalk
