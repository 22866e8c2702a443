#include <fmt/format.h>

#include "formats/baked/measurements.h"
#include "formats/exporting/game_object.h"
#include "formats/godot/godot_text.h"
#include "formats/throw_scripts/throw_code.h"

namespace ropewalk {
namespace {

constexpr std::string_view gdScript = R"(extends RigidBody{dimensions}
## A throw from Ropewalk. Attach it to the body.{size}

var start := {start}
var launch_velocity := {velocity}
var launch_gravity := {gravity}
var launch_damp := {drag}
var flight_time := {time}


func _ready() -> void:{readCall}{collider}
	launch()


func launch() -> void:
	if Engine.physics_ticks_per_second != {rate}:
		push_warning("This throw is aimed for {rate} physics ticks a second.")
	global_position = start
	linear_velocity = launch_velocity
	linear_damp_mode = DAMP_MODE_REPLACE
	linear_damp = launch_damp
	# A force, so that the project's own gravity does not matter.
	gravity_scale = 0.0
	constant_force = launch_gravity * mass
{bounce}{read})";

constexpr std::string_view gdScriptCollider = R"(
	if get_shape_owners().is_empty():
		var collider := CollisionShape{}.new()
		collider.shape = {}.new()
		collider.shape.radius = {}
		add_child(collider))";

constexpr std::string_view gdScriptBounce = R"(	physics_material_override = PhysicsMaterial.new()
	physics_material_override.bounce = restitution
	physics_material_override.friction = 0.0
	max_contacts_reported = 1
	# Leaving the surface that it starts on is no bounce.
	steps_in_contact = 1


var restitution := {0}
var friction_share := {1}
var steps_in_contact := 0


# Godot's own friction would spin the ball. This takes a share of its speed along a surface, as Ropewalk does: once in a
# bounce, and again in each step while it slides.
func _integrate_forces(state: PhysicsDirectBodyState{2}) -> void:
	steps_in_contact = steps_in_contact + 1 if state.get_contact_count() > 0 else 0
	if steps_in_contact == 0:
		return
	var normal := state.get_contact_local_normal(0).normalized()
	var slides := absf(state.linear_velocity.dot(normal)) < launch_gravity.length() * state.step
	if steps_in_contact == 1 or slides:
		state.linear_velocity -= state.linear_velocity.slide(normal) * friction_share
)";

constexpr std::string_view gdScriptJumpPad = R"(extends Area{dimensions}
## A jump pad from Ropewalk. Attach it to a new Area{dimensions}: it goes to the arc's start by itself, and
## throws each CharacterBody{dimensions} that stands there. Give it a collision shape to choose its size.

signal launched(body: CharacterBody{dimensions})
signal landed(body: CharacterBody{dimensions})

var start := {start}
var launch_velocity := {velocity}
var launch_gravity := {gravity}
var launch_damp := {drag}
var flight_time := {time}

# For each character in the air: its time of flight, and how far it still is beside the arc.
var flights := {{}}


func _ready() -> void:{readCall}
	if Engine.physics_ticks_per_second != {rate}:
		push_warning("This throw is aimed for {rate} physics ticks a second.")
	global_position = start
	if get_shape_owners().is_empty():
		var collider := CollisionShape{dimensions}.new()
		collider.shape = {round}Shape{dimensions}.new()
		collider.shape.radius = {reach}
		add_child(collider)


func _physics_process(delta: float) -> void:
	for body in get_overlapping_bodies():
		if body is CharacterBody{dimensions} and body.is_on_floor() and not flights.has(body):
			launch(body)
	for body in flights.keys():
		if is_instance_valid(body):
			fly(body, delta)
		else:
			flights.erase(body)


func launch(body: CharacterBody{dimensions}) -> void:
	flights[body] = {{"time": 0.0, "offset": (start - body.global_position).slide(Vector{axes}.UP)}}
	body.velocity = launch_velocity
	# Most characters brake when no key is held, so the pad moves this one until it lands.
	body.set_physics_process(false)
	launched.emit(body)


func fly(body: CharacterBody{dimensions}, delta: float) -> void:
	var flight: Dictionary = flights[body]
	body.velocity = body.velocity * (1.0 - launch_damp * delta) + launch_gravity * delta
	body.move_and_slide()
	# This draws it onto the arc, from wherever it stood on the pad.
	body.move_and_collide(flight.offset * 0.25)
	flight.offset *= 0.75
	flight.time += delta
	if body.is_on_floor() or flight.time > flight_time + delta:
		flights.erase(body)
		body.set_physics_process(true)
		landed.emit(body)
{read})";

constexpr std::string_view gdScriptRead = R"(

# All that use this script share it, so that the tree is not searched for each.
static var exported_arc: Node


# If the exported level is in the tree, its arc replaces the figures above. Export again, and the throw follows.
func read_exported_arc() -> void:
	if not is_instance_valid(exported_arc) or not exported_arc.is_inside_tree():
		var arcs := get_tree().root.find_children("*", "{type}", true, false).filter(func(node): return node.name == {name} and {isArc})
		if arcs.is_empty():
			return
		exported_arc = arcs[0]
	start = exported_arc.global_position
{figures}{bounce})";

constexpr std::string_view gdScriptFigures2D = R"(	launch_velocity = exported_arc.get_meta("velocity")
	launch_gravity = exported_arc.get_meta("gravity")
	launch_damp = exported_arc.get_meta("linear_damp")
	flight_time = exported_arc.get_meta("time")
)";

constexpr std::string_view gdScriptFigures3D =
    R"(	var throw: Dictionary = exported_arc.get_meta("extras").ropewalk
	launch_velocity = Vector3(throw.velocity[0], throw.velocity[1], throw.velocity[2])
	launch_gravity = Vector3(throw.gravity[0], throw.gravity[1], throw.gravity[2])
	launch_damp = throw.linear_damp
	flight_time = throw.time
)";

/// The function `read_exported_arc`. A glTF export has the engine's velocity only if it lists the ideal one
/// apart.
std::string arcReaderFor(const Object& arc, bool upright, bool bounces) {
    const std::string bounce = fmt::format(
        "\trestitution = {0}(\"restitution\", restitution)\n\tfriction_share = {0}(\"friction\", "
        "friction_share)\n",
        upright ? "exported_arc.get_meta" : "throw.get");
    return fmt::format(
        gdScriptRead, fmt::arg("type", upright ? "Path2D" : "Node3D"),
        fmt::arg("name", godotString(godotNodeName(arc.name))),
        fmt::arg("isArc", upright
                              ? R"(node.has_meta("velocity"))"
                              : R"(node.get_meta("extras", {}).get("ropewalk", {}).has("ideal_velocity"))"),
        fmt::arg("figures", upright ? gdScriptFigures2D : gdScriptFigures3D),
        fmt::arg("bounce", bounces ? bounce : ""));
}

double godotUnitsPerMetre(const EvaluatedObject& arc) {
    return isUpright(arc) ? arc.scene.scene.settings.pixelsPerMetre : 1;
}

/// Fills in a script's launch, and the named arguments in `more`.
template <class... More>
std::string filledForGodot(std::string_view script, const EvaluatedObject& arc, const ArcCurve& curve,
                           const More&... more) {
    const Settings& settings = arc.scene.scene.settings;
    const bool upright = isUpright(arc);
    const auto vector = [&](Vec3 value) {
        if (!upright)
            return fmt::format("Vector3({}, {}, {})", godotReal(value.x), godotReal(value.y),
                               godotReal(value.z));
        const Vec2 pixels = flipForScreen(Plane::XY, Vec2(value)) * settings.pixelsPerMetre;
        return fmt::format("Vector2({}, {})", godotReal(pixels.x), godotReal(pixels.y));
    };
    const EngineLaunch launch = arrivingThrow(curve, EngineStep::Godot, settings.physicsRate);
    // An export's own keys are those of the first span, and a solid arc's node is its body.
    const bool follows = curve.path.start == arc.flights()[0].curve.path.start && !isSolid(arc);
    return fmt::format(
        fmt::runtime(script), fmt::arg("dimensions", upright ? "2D" : "3D"),
        fmt::arg("start", vector(launch.start)), fmt::arg("velocity", vector(launch.engineVelocity)),
        fmt::arg("gravity", vector(launch.gravity)), fmt::arg("drag", godotReal(launch.drag)),
        fmt::arg("time", godotReal(launch.time)), fmt::arg("rate", std::round(settings.physicsRate)),
        fmt::arg("readCall", follows ? "\n\tread_exported_arc()" : ""),
        fmt::arg("read", follows ? arcReaderFor(*arc.object, upright,
                                                script == gdScript && arc.flights()[0].ball.bounces > 0)
                                 : ""),
        more...);
}

}  // namespace

std::string throwAsGdScript(const EvaluatedObject& arc, const ArcCurve& curve) {
    const Ball& ball = arc.flights()[0].ball;
    const std::string bounce = ball.bounces > 0
                                   ? fmt::format(gdScriptBounce, godotReal(ball.restitution),
                                                 godotReal(ball.friction), isUpright(arc) ? "2D" : "3D")
                                   : "";
    const std::string collider = fmt::format(
        gdScriptCollider, isUpright(arc) ? "2D" : "3D", isUpright(arc) ? "CircleShape2D" : "SphereShape3D",
        godotReal(std::max(ball.radius, 0.01) * godotUnitsPerMetre(arc)));
    return filledForGodot(gdScript, arc, curve, fmt::arg("collider", collider), fmt::arg("bounce", bounce),
                          fmt::arg("size", sizeNote("##", ball.radius * godotUnitsPerMetre(arc))));
}

std::string jumpPadAsGdScript(const EvaluatedObject& arc, const ArcCurve& curve) {
    const bool upright = isUpright(arc);
    const double reach = std::max(arc.flights()[0].ball.radius, 0.25) * godotUnitsPerMetre(arc);
    return filledForGodot(gdScriptJumpPad, arc, curve, fmt::arg("axes", upright ? 2 : 3),
                          fmt::arg("round", upright ? "Circle" : "Sphere"),
                          fmt::arg("reach", godotReal(reach)));
}

}  // namespace ropewalk
