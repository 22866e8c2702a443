#pragma once

#include "formats/exporting/export_job.h"
#include "geometry/ballistics/engine_step.h"

namespace ropewalk {

// What an object is to a game. The exports for engines all decide that here, so that they agree.

enum class Role { Solid, Zone, Rope, Arc, Probe, Group, Path };

constexpr std::array<std::string_view, 7> choiceWords(Role /*any*/) {
    return {"solid", "zone", "rope", "arc", "probe", "group", "path"};
}

Role roleOf(const EvaluatedObject& item);
/// Whether bodies collide with it: it is a solid polygon, or a solid rope.
bool isSolid(const EvaluatedObject& item);

/// What a solid rope and its props cover as seen along a plane's normal, which is its collider in a 2D
/// export.
Fill flatColliderOf(const EvaluatedObject& rope, Plane plane);
/// Whether it is an arc that arches. That is a path to throw something along, and a game does not show it.
/// One that sags is scenery, like any rope.
bool isArch(const EvaluatedObject& item);

/// The launch along one span of an arc, in metres and seconds.
struct EngineLaunch {
    Vec3 start;
    /// For a flight that is exact.
    Vec3 idealVelocity;
    /// For a body that the engine moves in steps. It is the ideal one if no launch would arrive.
    Vec3 engineVelocity;
    Vec3 gravity;
    double time;
    double drag;

    /// Both velocities by their keys. "velocity" is the engine's if `stepped`, and otherwise the ideal one.
    std::array<std::pair<const char*, Vec3>, 2> velocities(bool stepped) const {
        if (stepped) return {{{"velocity", engineVelocity}, {"ideal_velocity", idealVelocity}}};
        return {{{"velocity", idealVelocity}, {"engine_velocity", engineVelocity}}};
    }
};

/// The curve must be thrown.
EngineLaunch throwAlong(const ArcCurve& curve, EngineStep step, double physicsRate);
/// Warns of an arc that arches but has none.
std::vector<EngineLaunch> throwsOf(const ExportJob& job, const EvaluatedObject& item, EngineStep step);

/// The keys of an arc's ball that differ from a point that does not bounce. Its radius is scaled by
/// `perMetre`.
std::vector<std::pair<const char*, double>> ballValuesOf(const Ball& ball, double perMetre = 1);

/// Whether the objects make a 2D level that is seen from the front: most are upright, and no solid stands on
/// the ground.
bool isUprightLevel(const EvaluatedScene& scene, std::span<const ObjectPtr> objects);

// A group's node stands at the origin, so that its members' positions are the world's.

/// Where its node stands in 3D: at a throw's start, and otherwise in the middle of the bottom of its box.
Vec3 pivotOf(const EvaluatedObject& item);
/// Where its node stands in 2D: at a throw's start, and otherwise in the middle of the box around its points.
Vec3 flatPivotOf(const EvaluatedObject& item);

/// A property as the user would type it, whatever its type. It may come from the object's class.
std::optional<std::string> propertyText(const Object& object, const std::string& key);
/// Reads the property `one_way`, and warns of a value that is neither true nor false.
bool isOneWay(const ExportJob& job, const Object& object);

/// For a link whose target is in the scene, but not among what the format can point at.
void warnOfLostLink(const ExportJob& job, const Object& owner, const std::string& key, const Object& target);

}  // namespace ropewalk
