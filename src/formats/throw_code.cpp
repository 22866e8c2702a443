#include "formats/throw_code.h"

#include <fmt/format.h>

#include "formats/baked/measurements.h"
#include "formats/exporting/game_object.h"
#include "formats/godot/godot_text.h"

namespace ropewalk {
namespace {

bool isUpright(const EvaluatedObject& arc) {
    const std::optional<Plane> plane = traitsOf(arc.object->shape).plane;
    return plane ? plane == Plane::XY : isUprightLevel(arc.scene, arc.scene.scene.objects.all());
}

}  // namespace

std::string throwAsGdScript(const EvaluatedObject& arc, Vec3 start, const Launch& launch) {
    const Settings& settings = arc.scene.scene.settings;
    const bool upright = isUpright(arc);
    const auto vector = [&](Vec3 value) {
        if (!upright)
            return fmt::format("Vector3({}, {}, {})", godotReal(value.x), godotReal(value.y),
                               godotReal(value.z));
        const Vec2 pixels = flipForScreen(Plane::XY, Vec2(value)) * settings.pixelsPerMetre;
        return fmt::format("Vector2({}, {})", godotReal(pixels.x), godotReal(pixels.y));
    };
    return fmt::format(
        "var start := {}\nvar launch_velocity := {}\nvar launch_gravity := {}\nvar flight_time := {}\n",
        vector(start), vector(launch.velocity), vector(-unitY * settings.gravity), godotReal(launch.time));
}

std::string throwAsCSharp(const EvaluatedObject& arc, Vec3 start, const Launch& launch) {
    const Settings& settings = arc.scene.scene.settings;
    const bool upright = isUpright(arc);
    const auto vector = [&](Vec3 value) {
        // Unity's 2D camera looks along +Z, where our front view looks along -Z.
        const glm::vec3 floats(upright ? Vec3(value.x, value.y, -value.z) + 0.0 : inAxes(Axes::Unity, value));
        return fmt::format("new Vector3({}f, {}f, {}f)", floats.x, floats.y, floats.z);
    };
    return fmt::format(
        "Vector3 start = {};\nVector3 launchVelocity = {};\nVector3 launchGravity = {};\nfloat flightTime = "
        "{}f;\n",
        vector(start), vector(launch.velocity), vector(-unitY * settings.gravity),
        static_cast<float>(launch.time));
}

}  // namespace ropewalk
