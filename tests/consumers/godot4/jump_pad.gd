# Gives each script of pads.json to an area, and drops a character beside the pad's middle. The character brakes as the one of
# Godot's template does. Prints as JSON where its feet are when it lands and a while later, in metres with y up.
extends Node

const CHARACTER = """extends CharacterBody%s
func _physics_process(delta):
	if not is_on_floor():
		velocity += get_gravity() * delta
	velocity *= %s
	move_and_slide()
"""


func _ready():
	var scripts = JSON.parse_string(FileAccess.get_file_as_string("res://pads.json"))
	var seen = {}
	for key in scripts:
		var flat = key.begins_with("2D")
		var level = Node.new()
		add_child(level)
		level.add_child(ground(flat))
		var body = character(flat)
		level.add_child(body)
		var pad = instance_of(scripts[key])
		level.add_child(pad)
		await pad.landed
		seen[key] = {"landed": feet_of(body)}
		for step in 10:
			await get_tree().physics_frame
		seen[key].later = feet_of(body)
		seen[key].in_control = body.is_physics_processing()
		level.queue_free()
		await get_tree().process_frame
	print("SEEN ", JSON.stringify(seen))
	get_tree().quit()


func instance_of(source):
	var script = GDScript.new()
	script.source_code = source
	script.reload()
	return script.new()


func character(flat):
	var body = instance_of(CHARACTER % (["2D", "Vector2(0, 1)"] if flat else ["3D", "Vector3(0, 1, 0)"]))
	body.position = Vector2(70, -70) if flat else Vector3(0.7, 0.7, 0.1)
	return with_box(body, Vector2(40, 100) if flat else Vector3(0.4, 1, 0.4))


func ground(flat):
	var body = StaticBody2D.new() if flat else StaticBody3D.new()
	body.position = Vector2(0, 100) if flat else Vector3(0, -1, 0)
	return with_box(body, Vector2(5000, 200) if flat else Vector3(50, 2, 50))


func with_box(body, size):
	var collider = CollisionShape2D.new() if size is Vector2 else CollisionShape3D.new()
	collider.shape = RectangleShape2D.new() if size is Vector2 else BoxShape3D.new()
	collider.shape.size = size
	body.add_child(collider)
	return body


func feet_of(body):
	var at = body.global_position
	return [at.x / 100, -at.y / 100 - 0.5, 0] if at is Vector2 else [at.x, at.y - 0.5, at.z]
