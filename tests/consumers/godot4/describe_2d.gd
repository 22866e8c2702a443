# Instances level.tscn, lets the characters of characters.json fall through it, and prints what Godot saw as JSON.
extends Node

const STEPS = 100
const GRAVITY = 980.0

var level: Node2D
var characters = {}
var reports = {}


func _ready():
	level = load("res://level.tscn").instantiate()
	for node in level.get_children():
		if node is Area2D:
			reports[node] = []
			node.body_entered.connect(func(body): reports[node].append(body.name))
	add_child(level)
	var starts = JSON.parse_string(FileAccess.get_file_as_string("res://characters.json"))
	for key in starts:
		add_character(key, starts[key])
	for step in STEPS if starts else 3:
		await get_tree().physics_frame
		for body in characters.values():
			body.velocity.y += GRAVITY / 60
			body.move_and_slide()
	var seen = {}
	for node in level.get_children():
		seen[node.name] = describe(node)
	for key in characters:
		seen[key] = {"position": plain(characters[key].position), "on_floor": characters[key].is_on_floor()}
	print("SEEN ", JSON.stringify(seen))
	get_tree().quit()


# A default body, 20 pixels wide and 30 high, whose position is at its feet.
func add_character(key, start):
	var body = CharacterBody2D.new()
	var shape = CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = Vector2(20, 30)
	shape.position.y = -15
	body.add_child(shape)
	body.name = key
	body.position = Vector2(start[0], start[1])
	body.velocity.y = start[2]
	for other in characters.values():
		body.add_collision_exception_with(other)
	add_child(body)
	characters[key] = body


func plain(value):
	if value is Vector2:
		return [value.x, value.y]
	if value is Array or value is PackedVector2Array:
		return Array(value).map(plain)
	if value is Dictionary:
		var copy = {}
		for key in value:
			copy[key] = plain(value[key])
		return copy
	return value


func describe(node):
	var seen = {"class": node.get_class(), "groups": node.get_groups(), "meta": {}}
	for key in node.get_meta_list():
		seen.meta[key] = plain(node.get_meta(key))
	for key in ["position", "visible", "collision_layer", "collision_mask", "monitorable", "width", "joint_mode",
			"end_cap_mode", "texture_mode", "points", "closed"]:
		seen[key] = plain(node.get(key))
	if node is Marker2D:
		var query = PhysicsPointQueryParameters2D.new()
		query.position = node.position
		query.collide_with_areas = true
		var hits = level.get_world_2d().direct_space_state.intersect_point(query, 1000)
		seen.holders = hits.map(func(hit): return level.get_path_to(hit.collider).get_name(0))
	elif node is Line2D:
		describe_line(node, seen)
	elif node is Path2D:
		seen.line = describe(node.get_node("Line"))
		seen.samples = []
		for span in node.curve.point_count - 1:
			for share in [0, 0.25, 0.5, 1]:
				seen.samples.append(plain(node.position + node.curve.sample(span, share)))
	else:
		seen.one_way = node.get_child(0).one_way_collision
		seen.pieces = node.get_shape_owners().size()
		seen.parts = []
		for part in node.get_children():
			if part is StaticBody2D:
				seen.parts.append(describe(part))
		seen.reports = reports.get(node, [])
	return seen


func describe_line(line, seen):
	seen.color = line.default_color.to_html(false)
	if line.width_curve:
		seen.taper = [0, 0.25, 1].map(line.width_curve.sample)
	if not line.texture:
		return
	var image = line.texture.get_image()
	var scale = line.material.get_shader_parameter("uv_scale") if line.material else Vector2.ONE
	seen.texture = {
		"id": line.texture.resource_path,
		"mipmaps": image.has_mipmaps() and line.texture_filter == CanvasItem.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS,
		"top_left": image.get_pixel(0, 0).to_html(false),
		"repeat_length": line.width * image.get_width() / image.get_height() / scale.x,
		"repeats_across": scale.y,
	}
