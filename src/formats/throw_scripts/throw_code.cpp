#include "formats/throw_scripts/throw_code.h"

#include <fmt/format.h>

#include "formats/exporting/game_object.h"

namespace ropewalk {

bool isUpright(const EvaluatedObject& arc) {
    const std::optional<Plane> plane = traitsOf(arc.object->shape).plane;
    return plane ? plane == Plane::XY : isUprightLevel(arc.scene, arc.scene.scene.objects.all());
}

EngineLaunch arrivingThrow(const ArcCurve& curve, EngineStep step, double rate) {
    if (!engineVelocity(curve.path, curve.duration, step, rate))
        throw Error("The drag is too high for the ball to arrive. Keep it below the physics rate, {}.", rate);
    return throwAlong(curve, step, rate);
}

std::string sizeNote(std::string_view commentMark, double radius) {
    return radius > 0 ? fmt::format("\n{} It is aimed for a round collider with a radius of {:g}.",
                                    commentMark, radius)
                      : "";
}

}  // namespace ropewalk
