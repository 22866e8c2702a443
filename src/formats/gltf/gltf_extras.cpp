#include "formats/gltf/gltf_extras.h"

#include "base/text.h"
#include "formats/exporting/game_object.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

constexpr const char* ownKey = "ropewalk";

void writeThrow(JsonWriter& out, const ExportJob& job, const EngineLaunch& launch) {
    out.member("start", launch.start);
    // Only a file for a game engine is read by something that moves bodies in steps.
    for (const auto& [key, velocity] :
         launch.velocities(job.settings.colliders || job.settings.engine == Engine::Godot4))
        out.member(key, velocity);
    out.member("gravity", launch.gravity).member("time", launch.time).member("linear_damp", launch.drag);
}

void writeLine(JsonWriter& out, const SweptLine& sweep) {
    if (sweep.solid) out.member("solid", true);
    out.member("width", sweep.stroke.width)
        .member("closed", sweep.line.closed)
        .key("centre_line")
        .beginArray();
    for (const Station& station : sweep.line.stations) out.value(roundedTo(station.position, 1e-6));
    out.end();
}

void writeArc(JsonWriter& out, const ExportJob& job, const EvaluatedObject& arc,
              const std::vector<EngineLaunch>& throws) {
    out.member("focal", arc.flights()[0].curve.parabola.focal())
        .member("apex", arc.flights()[0].curve.apex());
    if (throws.empty()) return;
    writeThrow(out, job, throws[0]);
    for (const auto& [key, value] : ballValuesOf(arc.flights()[0].ball)) out.member(key, value);
    if (throws.size() < 2) return;
    out.key("launches").beginArray();
    for (const EngineLaunch& launch : throws) {
        writeThrow(out.beginObject(), job, launch);
        out.end();
    }
    out.end();
}

}  // namespace

void writeExtras(JsonWriter& out, const ExportJob& job, const EvaluatedObject& item) {
    const Properties properties = job.propertiesOf(*item.object);
    out.key("extras").beginObject();
    for (const auto& [key, value] : properties) {
        std::string name = key;
        if (key == ownKey) {
            while (properties.contains(name)) name.insert(0, "x-");
            job.warn(*item.object,
                     fmt::format("has a property {}, which is exported as {} because Ropewalk uses that name",
                                 inQuotes(key), inQuotes(name)));
        }
        out.key(name).property(value);
    }
    out.key(ownKey).beginObject().member("type", wordFor(roleOf(item)));
    if (item.object->objectClass) out.member("class", item.object->objectClass.name());
    if (const std::optional<Area> area = item.area())
        out.member("plane", wordFor(area->plane))
            .member("offset", area->offset)
            .member("height", area->thickness);
    if (item.area() && item.area()->ceiling) out.member("volume", true);
    const std::vector<EngineLaunch> throws = throwsOf(job, item, EngineStep::Godot);
    if (!item.flights().empty()) writeArc(out, job, item, throws);
    if (const SweptLine* sweep = item.sweep()) writeLine(out, *sweep);
    out.end().end();
}

void writePartExtras(JsonWriter& out, std::string_view type) {
    out.key("extras").beginObject().key(ownKey).beginObject().member("type", type).end().end();
}

}  // namespace ropewalk
