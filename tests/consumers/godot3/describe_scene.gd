# Instances level.tscn, lets the characters of characters.json fall through it, and prints what Godot saw as JSON.
extends SceneTree

const STEPS = 100
const GRAVITY = 980.0

var level
var characters = {}
var velocities = {}
var reports = {}
var steps = 0


func _initialize():
	level = load("res://level.tscn").instance()
	for node in objects_in(level):
		if node is Area2D:
			reports[node] = []
			node.connect("body_entered", self, "report", [node])
	root.add_child(level)
	var file = File.new()
	file.open("res://characters.json", File.READ)
	var starts = parse_json(file.get_as_text())
	for key in starts:
		add_character(key, starts[key])


func report(body, zone):
	reports[zone].append(body.name)


# A default body, 20 pixels wide and 30 high, whose position is at its feet.
func add_character(key, start):
	var body = KinematicBody2D.new()
	var shape = CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.extents = Vector2(10, 15)
	shape.position.y = -15
	body.add_child(shape)
	body.name = key
	body.position = Vector2(start[0], start[1])
	for other in characters.values():
		body.add_collision_exception_with(other)
	root.add_child(body)
	characters[key] = body
	velocities[key] = Vector2(0, start[2])
	body.set_meta("pace", start[3] if start.size() > 3 else 0)


func _iteration(_delta):
	steps += 1
	# Until its first step has ended, Godot takes a step to last a whole second.
	if steps == 1:
		return
	for key in characters:
		velocities[key].x = characters[key].get_meta("pace")
		velocities[key] = characters[key].move_and_slide(velocities[key] + Vector2(0, GRAVITY / 60), Vector2.UP, true)
	if steps != (STEPS if characters else 3):
		return
	var seen = {}
	for node in objects_in(level):
		seen[node.name] = describe(node)
	for key in characters:
		seen[key] = {"position": plain(characters[key].position), "on_floor": characters[key].is_on_floor()}
	print("SEEN ", to_json(seen))
	quit()


# A plain Node2D is a group.
func objects_in(parent):
	var found = []
	for node in parent.get_children():
		found.append(node)
		if node.get_class() == "Node2D":
			found += objects_in(node)
	return found


func object_of(node):
	return node if node.get_parent().get_class() == "Node2D" else object_of(node.get_parent())


func plain(value):
	return [value.x, value.y] if value is Vector2 else value


func describe(node):
	var seen = {"class": node.get_class(), "groups": node.get_groups(), "meta": {}}
	for key in node.get_meta_list():
		seen.meta[key] = plain(node.get_meta(key))
		if node.get_meta(key) is NodePath:
			var target = node.get_node_or_null(node.get_meta(key))
			seen.meta[key] = {"link": target.name if target else null}
	seen.path = level.get_path_to(node)
	for key in ["position", "collision_layer", "collision_mask", "monitorable", "width", "joint_mode", "end_cap_mode",
			"texture_mode"]:
		seen[key] = plain(node.get(key))
	if node.has_node("Props"):
		seen.props = []
		for prop in node.get_node("Props").get_children():
			seen.props.append([plain(prop.global_position), prop.polygons.size()])
	if node is Position2D:
		seen.holders = []
		for hit in level.get_world_2d().direct_space_state.intersect_point(node.position, 1000, [], 0x7FFFFFFF, true, true):
			seen.holders.append(object_of(hit.collider).name)
	elif node is Line2D:
		describe_line(node, seen)
	elif node is Path2D:
		seen.samples = []
		for span in node.curve.get_point_count() - 1:
			for share in [0, 0.25, 0.5, 1]:
				seen.samples.append(plain(node.position + node.curve.interpolate(span, share)))
	elif node is CollisionObject2D:
		var shape = node.get_child(0).get("shape")
		if shape:
			var size = plain(2 * shape.extents) if shape is RectangleShape2D else null
			seen.shape = [shape.get_class(), size, shape.get("radius"), round(node.get_child(0).rotation_degrees)]
		seen.one_way = node.get_child(0).one_way_collision
		seen.pieces = node.get_shape_owners().size()
		seen.first_piece = [node.get_child(0).name, node.get_child(0).get_class()]
		seen.parts = []
		for part in node.get_children():
			if part is StaticBody2D:
				seen.parts.append(describe(part))
		seen.reports = reports.get(node, [])
	return seen


func describe_line(line, seen):
	seen.color = line.default_color.to_html(false)
	seen.points = []
	for point in line.points:
		seen.points.append(plain(point))
	if line.width_curve:
		seen.taper = [line.width_curve.interpolate(0), line.width_curve.interpolate(0.25), line.width_curve.interpolate(1)]
	if line.texture:
		seen.texture = {"id": line.texture.resource_path, "mipmaps": line.texture.flags & Texture.FLAG_MIPMAPS != 0}
