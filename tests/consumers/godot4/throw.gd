# Throws the bodies of throws.json, and prints as JSON where each is after every physics step. A case has a "rate", a
# "radius", and either a "script" for its body, or the "arc" in level.tscn whose metadata launches it. With "level", the
# body collides with that, or without the file with a 3D ground. Any level.glb is added too.
# A "bare" body gets no collider.
extends Node

var paths = {}


func _ready():
	var cases = JSON.parse_string(FileAccess.get_file_as_string("res://throws.json"))
	var level = load("res://level.tscn").instantiate() if FileAccess.file_exists("res://level.tscn") else ground_3d()
	add_child(level)
	if FileAccess.file_exists("res://level.glb"):
		var document = GLTFDocument.new()
		var state = GLTFState.new()
		document.append_from_file("res://level.glb", state)
		add_child(document.generate_scene(state))
	var rates = {}
	for key in cases:
		rates[int(cases[key].rate)] = true
	for rate in rates:
		Engine.physics_ticks_per_second = rate
		await get_tree().process_frame
		await get_tree().process_frame
		await get_tree().physics_frame
		var bodies = {}
		var seconds = 0.0
		for key in cases:
			if int(cases[key].rate) == rate:
				bodies[key] = body_for(cases[key], level)
				add_child(bodies[key])
				paths[key] = []
				seconds = max(seconds, cases[key].seconds)
		for step in int(seconds * rate) + 4:
			await get_tree().physics_frame
			for key in bodies:
				var at = bodies[key].global_position
				paths[key].append([at.x / 100, -at.y / 100, 0] if at is Vector2 else [at.x, at.y, at.z])
		for key in bodies:
			bodies[key].queue_free()
	print("SEEN ", JSON.stringify(paths))
	get_tree().quit()


func body_for(case, level):
	var body
	if case.has("script"):
		var script = GDScript.new()
		script.source_code = case.script
		script.reload()
		body = script.new()
	else:
		var arc = level.get_node(case.arc)
		body = RigidBody2D.new()
		body.position = arc.get_meta("start")
		body.linear_velocity = arc.get_meta("velocity")
		body.linear_damp_mode = RigidBody2D.DAMP_MODE_REPLACE
		body.linear_damp = arc.get_meta("linear_damp")
		body.gravity_scale = arc.get_meta("gravity").y / ProjectSettings.get_setting("physics/2d/default_gravity")
	var flat = body is RigidBody2D
	var collider = CollisionShape2D.new() if flat else CollisionShape3D.new()
	collider.shape = CircleShape2D.new() if flat else SphereShape3D.new()
	collider.shape.radius = case.radius * (100 if flat else 1)
	if case.has("bare"):
		collider.free()
	else:
		body.add_child(collider)
	body.mass = 3
	body.collision_layer = 0
	body.collision_mask = 1 if case.has("level") else 0
	return body


func ground_3d():
	var ground = StaticBody3D.new()
	var collider = CollisionShape3D.new()
	collider.shape = BoxShape3D.new()
	collider.shape.size = Vector3(100, 2, 100)
	collider.position.y = -1
	ground.add_child(collider)
	return ground
