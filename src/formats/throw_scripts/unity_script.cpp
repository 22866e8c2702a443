#include <fmt/format.h>

#include "formats/baked/measurements.h"
#include "formats/throw_scripts/throw_code.h"

namespace ropewalk {
namespace {

constexpr std::string_view cSharp = R"(using UnityEngine;

// A throw from Ropewalk. Save it as RopewalkThrow.cs, and add it to the body.{size}
[RequireComponent(typeof(Rigidbody{suffix}))]
public class RopewalkThrow : MonoBehaviour
{{
    public Vector3 start = {start};
    public Vector3 launchVelocity = {velocity};
    public Vector3 launchGravity = {gravity};
    public float launchDamping = {drag}f;
    public float flightTime = {time}f;

    Rigidbody{suffix} body;

    void Awake() => body = GetComponent<Rigidbody{suffix}>();
    void Start() => Launch();

    public void Launch()
    {{
        if (Mathf.Abs(Time.fixedDeltaTime * {rate}f - 1) > 0.01f)
            Debug.LogWarning("This throw is aimed for {rate} physics steps a second.");
        transform.position = start;
        body.position = start;
        body.{usesGravity};
#if UNITY_6000_0_OR_NEWER
        body.linearDamping = launchDamping;
        body.linearVelocity = launchVelocity;
#else
        body.drag = launchDamping;
        body.velocity = launchVelocity;
#endif
    }}

    // This makes up for any other gravity in the project's settings.
    void FixedUpdate() => body.AddForce((launchGravity - (Vector3)Physics{suffix}.gravity) * body.mass);
}}
)";

}  // namespace

std::string throwAsCSharp(const EvaluatedObject& arc, const ArcCurve& curve) {
    const double rate = arc.scene.scene.settings.physicsRate;
    const bool upright = isUpright(arc);
    const auto vector = [&](Vec3 value) {
        // Unity's 2D camera looks along +Z, where our front view looks along -Z.
        const glm::vec3 floats(upright ? Vec3(value.x, value.y, -value.z) + 0.0 : inAxes(Axes::Unity, value));
        return fmt::format("new Vector3({}f, {}f, {}f)", floats.x, floats.y, floats.z);
    };
    const EngineLaunch launch = arrivingThrow(curve, upright ? EngineStep::Box2D : EngineStep::PhysX, rate);
    return fmt::format(
        cSharp, fmt::arg("suffix", upright ? "2D" : ""),
        fmt::arg("size", sizeNote("//", arc.flights()[0].ball.radius)),
        fmt::arg("start", vector(launch.start)), fmt::arg("velocity", vector(launch.engineVelocity)),
        fmt::arg("gravity", vector(launch.gravity)), fmt::arg("drag", static_cast<float>(launch.drag)),
        fmt::arg("time", static_cast<float>(launch.time)), fmt::arg("rate", static_cast<float>(rate)),
        fmt::arg("usesGravity", upright ? "gravityScale = 1" : "useGravity = true"));
}

}  // namespace ropewalk
