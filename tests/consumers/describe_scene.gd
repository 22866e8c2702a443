# Instances res://level.tscn, lets the physics engine take it in, and writes what Godot sees to seen.json.
extends SceneTree

var level
var frames = 0


func _initialize():
	level = load("res://level.tscn").instance()
	root.add_child(level)


func _iteration(_delta):
	frames += 1
	if frames < 3:
		return
	var nodes = {}
	for node in level.get_children():
		nodes[node.name] = describe(node)
	var file = File.new()
	file.open("res://seen.json", File.WRITE)
	file.store_string(to_json(nodes))
	file.close()
	quit()


func plain(value):
	return [value.x, value.y] if value is Vector2 else value


func describe(node):
	var seen = {"class": node.get_class(), "groups": node.get_groups(), "meta": {}}
	for key in node.get_meta_list():
		seen.meta[key] = plain(node.get_meta(key))
	for key in ["position", "collision_layer", "collision_mask", "width", "joint_mode", "end_cap_mode", "texture_mode"]:
		seen[key] = plain(node.get(key))
	if node is Position2D:
		seen.holders = []
		for hit in level.get_world_2d().direct_space_state.intersect_point(node.position, 1000, [], 0x7FFFFFFF, true, true):
			seen.holders.append(hit.collider.name)
	elif node is Line2D:
		seen.color = node.default_color.to_html(false)
		seen.points = []
		for point in node.points:
			seen.points.append(plain(point))
		seen.texture = node.texture != null
		if node.width_curve:
			seen.taper = [node.width_curve.interpolate(0), node.width_curve.interpolate(0.25), node.width_curve.interpolate(1)]
	else:
		seen.one_way = node.get_child(0).one_way_collision
		seen.pieces = node.get_shape_owners().size()
	return seen
