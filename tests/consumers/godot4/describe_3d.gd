# Loads level.glb, lets the characters of characters.json walk through it, and prints what Godot saw as JSON.
extends Node

const STEPS = 120
const GRAVITY = 9.8

var level: Node3D
var characters = {}
var reports = {}


func _ready():
	var document = GLTFDocument.new()
	var state = GLTFState.new()
	document.append_from_file("res://level.glb", state)
	level = document.generate_scene(state)
	for node in objects_in(level):
		if node is Area3D:
			reports[node] = []
			node.body_entered.connect(func(body): reports[node].append(body.name))
	add_child(level)
	var starts = JSON.parse_string(FileAccess.get_file_as_string("res://characters.json"))
	for key in starts:
		add_character(key, starts[key])
	for step in STEPS if starts else 3:
		await get_tree().physics_frame
		for key in characters:
			var body = characters[key]
			body.velocity = Vector3(starts[key][3], body.velocity.y - GRAVITY / 60, 0)
			body.move_and_slide()
	var seen = {}
	for node in objects_in(level):
		seen[node.name] = describe(node)
	for key in characters:
		seen[key] = {"position": plain(characters[key].position), "on_floor": characters[key].is_on_floor()}
	print("SEEN ", JSON.stringify(seen))
	get_tree().quit()


# A default body with the default capsule, 1 m wide and 2 m high, whose position is at its feet.
func add_character(key, start):
	var body = CharacterBody3D.new()
	var shape = CollisionShape3D.new()
	shape.shape = CapsuleShape3D.new()
	shape.position.y = 1
	body.add_child(shape)
	body.name = key
	body.position = Vector3(start[0], start[1], start[2])
	add_child(body)
	characters[key] = body


func objects_in(parent):
	var found = []
	for node in parent.get_children():
		found.append(node)
		if node.get_meta("extras").ropewalk.type == "group":
			found.append_array(objects_in(node))
	return found


func plain(value: Vector3):
	return [value.x, value.y, value.z]


func describe(node):
	var seen = {"class": node.get_class(), "position": plain(node.position), "extras": node.get_meta("extras")}
	seen.drawn = node is MeshInstance3D or not node.find_children("*", "MeshInstance3D", true, false).is_empty()
	seen.reports = reports.get(node, [])
	seen.path = level.get_path_to(node)
	seen.shapes = node.find_children("*", "CollisionShape3D", false, false).map(func(child): return child.shape.get_class())
	if seen.extras.ropewalk.type != "probe":
		return seen
	# A probe tells which triggers hold it, and which body is within 2 m below it.
	var space = level.get_world_3d().direct_space_state
	var point = PhysicsPointQueryParameters3D.new()
	point.position = node.position
	point.collide_with_areas = true
	point.collide_with_bodies = false
	seen.holders = space.intersect_point(point).map(func(hit): return hit.collider.name)
	var below = space.intersect_ray(PhysicsRayQueryParameters3D.create(node.position, node.position + 2 * Vector3.DOWN))
	seen.below = below.collider.name if below else ""
	return seen
