# Instances level.tscn, lets the characters of characters.json fall through it, and prints what Godot saw as JSON.
extends Node

const STEPS = 100
const GRAVITY = 980.0

var level: Node2D
var characters = {}
var reports = {}


func _ready():
	level = load("res://level.tscn").instantiate()
	for node in objects_in(level):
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
			body.velocity.x = body.get_meta("pace")
			body.move_and_slide()
	var seen = {}
	for node in objects_in(level):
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
	body.set_meta("pace", start[3] if start.size() > 3 else 0)
	for other in characters.values():
		body.add_collision_exception_with(other)
	add_child(body)
	characters[key] = body


# A plain Node2D is a group.
func objects_in(parent):
	var found = []
	for node in parent.get_children():
		found.append(node)
		if node.get_class() == "Node2D":
			found.append_array(objects_in(node))
	return found


func object_of(node):
	return node if node.get_parent().get_class() == "Node2D" else object_of(node.get_parent())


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
		if node.get_meta(key) is NodePath:
			var target = node.get_node_or_null(node.get_meta(key))
			seen.meta[key] = {"link": target.name if target else null}
	seen.path = level.get_path_to(node)
	for key in ["position", "visible", "collision_layer", "collision_mask", "monitorable", "width", "joint_mode",
			"end_cap_mode", "texture_mode", "points", "closed"]:
		seen[key] = plain(node.get(key))
	if node.has_node("Props"):
		seen.props = node.get_node("Props").get_children().map(func(prop): return [plain(prop.global_position), prop.polygons.size()])
	if node is Marker2D:
		var query = PhysicsPointQueryParameters2D.new()
		query.position = node.position
		query.collide_with_areas = true
		var hits = level.get_world_2d().direct_space_state.intersect_point(query, 1000)
		seen.holders = hits.map(func(hit): return object_of(hit.collider).name)
	elif node is Line2D:
		describe_line(node, seen)
	elif node is Path2D:
		if node.has_node("Line"):
			seen.line = describe(node.get_node("Line"))
		seen.samples = []
		for span in node.curve.point_count - 1:
			for share in [0, 0.25, 0.5, 1]:
				seen.samples.append(plain(node.position + node.curve.sample(span, share)))
	elif node is CollisionObject2D:
		var shape = node.get_child(0).shape
		seen.shape = [shape.get_class(), plain(shape.get("size")), shape.get("radius"), round(node.get_child(0).rotation_degrees)]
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
