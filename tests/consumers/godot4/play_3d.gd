# Plays the animation of level.glb, and prints as JSON its length and, at each eighth of that, where each skinned mesh
# has its vertices and each other mesh its origin.
extends Node


func _ready():
	var document = GLTFDocument.new()
	var state = GLTFState.new()
	document.append_from_file("res://level.glb", state)
	var level = document.generate_scene(state)
	add_child(level)
	var player = level.get_node("AnimationPlayer")
	player.play(player.get_animation_list()[0])
	player.speed_scale = 0
	var animation = player.get_animation(player.current_animation)
	var moments = []
	for eighth in 8:
		player.seek(animation.length * eighth / 8, true)
		for frame in 2:
			await get_tree().process_frame
		var moment = {}
		for node in level.find_children("*", "MeshInstance3D", true, false):
			moment[node.name] = points_of(node).map(func(point): return [point.x, point.y, point.z])
		moments.append(moment)
	var loops = animation.loop_mode == Animation.LOOP_LINEAR
	print("SEEN ", JSON.stringify({"seconds": animation.length, "loops": loops, "moments": moments}))
	get_tree().quit()


# Godot skins on the graphics card, and there is none here, so this does it with Godot's own bones and weights.
func points_of(node):
	if not node.skin:
		return [node.global_position]
	var skeleton = node.get_node(node.skeleton)
	var arrays = node.mesh.surface_get_arrays(0)
	var points = []
	for index in arrays[Mesh.ARRAY_VERTEX].size():
		var point = Vector3.ZERO
		for slot in range(4 * index, 4 * index + 4):
			var bind = arrays[Mesh.ARRAY_BONES][slot]
			var bone = node.skin.get_bind_bone(bind)
			if bone < 0:
				bone = skeleton.find_bone(node.skin.get_bind_name(bind))
			var pose = skeleton.get_bone_global_pose(bone) * node.skin.get_bind_pose(bind)
			point += pose * arrays[Mesh.ARRAY_VERTEX][index] * arrays[Mesh.ARRAY_WEIGHTS][slot]
		points.append(skeleton.global_transform * point)
	return points
