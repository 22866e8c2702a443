#include "formats/import_job.h"

#include "base/text.h"
#include "geometry/rounding.h"
#include "scene/checks/scene_limits.h"
#include "scene/hierarchy.h"
#include "scene/inheritance.h"
#include "scene/points/points.h"
#include "scene/references.h"

namespace ropewalk {

Vec2 ImportJob::scaled(Vec2 units) const {
    const Vec2 metres = units * scale_;
    if (!(std::abs(metres.x) <= limits::coordinate && std::abs(metres.y) <= limits::coordinate)) {
        throw Error("{}: the point ({}, {}) would be past the limit of ±{:g} m; use a smaller scale",
                    source(), units.x, units.y, limits::coordinate);
    }
    return scale_ == 1 ? metres : tidied(metres);
}

std::optional<Polygon> ImportJob::polygonOf(Rings rings) const {
    for (Ring& ring : rings) dropRepeats(ring, true);
    std::erase_if(rings, [](const Ring& ring) { return ring.size() < 3; });
    if (rings.empty()) return {};
    return Polygon{std::move(rings), plane()};
}

std::optional<Rope> ImportJob::ropeOf(std::vector<Vec2> points, bool closed, Stroke stroke) const {
    dropRepeats(points, closed);
    if (points.size() < 2) return {};
    stroke.plane = ropePlane(plane());
    Rope rope{{.closed = closed}, stroke};
    for (Vec2 point : points) rope.path.points.push_back({fromPlane(plane(), point, 0)});
    return rope;
}

void ImportJob::expectPoints(std::size_t count) const {
    if (points_ + count > limits::points)
        throw Error("{}: holds more than the limit of {}", source(), counted(limits::points, "point"));
}

void ImportJob::expectObjects(std::size_t count) const {
    if (objects_.size() + count > limits::objects)
        throw Error("{}: holds more than the limit of {}", source(), counted(limits::objects, "object"));
}

void ImportJob::noteFault(const std::function<std::string()>& describe) {
    constexpr std::size_t mostTold = 10;
    if (++faultCount_ > 10 * mostTold || faults_.size() == mostTold) return;
    // A faulty element may be used many times.
    if (std::string fault = describe(); std::ranges::count(faults_, fault) == 0) {
        faults_.push_back(std::move(fault));
    }
}

ObjectId ImportJob::add(Object object) {
    expectPoints(pointCount(object.shape));
    points_ += pointCount(object.shape);
    expectObjects(1);
    if (trimmed(object.name).empty()) object.name = settings_.source.stem();
    // Names go into formats that take only UTF-8.
    object.name = validUtf8(object.name);
    objects_.push_back(std::move(object));
    return static_cast<ObjectId>(objects_.size());
}

LoadedScene ImportJob::finish() {
    std::vector<std::string> kinds;
    kinds.reserve(leftOut_.size());
    for (const auto& [kind, count] : leftOut_)
        kinds.push_back(count > 1 ? fmt::format("{} ({})", kind, count) : kind);
    const std::string omissions = "left out: " + listed(kinds, "and");
    if (objects_.empty() && !faults_.empty())
        throw Error("{}, and nothing else is left to import", faults_[0]);
    if (objects_.empty())
        throw Error("{}: holds nothing to import{}", source(), kinds.empty() ? "" : "; " + omissions);
    warnings_.insert(warnings_.begin(), faults_.begin(), faults_.end());
    if (faultCount_ > faults_.size() && faults_.size() > 1)
        warn(fmt::format("{}: has {} in all", source(), counted(faultCount_, "such fault")));
    if (!kinds.empty()) warn(fmt::format("{}: {}", source(), omissions));

    NameAllocator names;
    std::vector<Object*> repeated;
    for (Object& object : objects_) {
        if (!names.reserve(object.name)) repeated.push_back(&object);
    }
    for (Object* object : repeated) {
        const std::string wanted = std::exchange(object->name, names.claim(object->name));
        if (object->tiled) object->tiled->noteRenamed(wanted, object->name);
    }
    LoadedScene imported{{std::move(sceneSettings_)}, std::move(warnings_)};
    for (Object& object : objects_) imported.scene.add(std::move(object));
    bindReferences(imported.scene, {});
    if (const auto fault = hierarchyError(imported.scene)) throw Error("{}: {}", source(), *fault);
    if (const auto excess = classLimitError(imported.scene.settings.classes))
        throw Error("{}: {}", source(), *excess);
    if (const auto excess = limitError(imported.scene)) throw Error("{}: {}", source(), *excess);
    return imported;
}

}  // namespace ropewalk
