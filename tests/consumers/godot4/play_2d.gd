# Instances level.tscn, and prints as JSON whether it plays by itself, the length of its animation and, at each eighth
# of that, where each line has its points and each prop its origin, in metres with y up.
extends Node


func _ready():
	var level = load("res://level.tscn").instantiate()
	add_child(level)
	var player = level.get_node("AnimationPlayer")
	var first = moment_of(level)
	await get_tree().create_timer(0.3).timeout
	var plays = moment_of(level) != first
	var animation = player.get_animation(player.current_animation)
	var moments = []
	for eighth in 8:
		player.seek(animation.length * eighth / 8, true)
		moments.append(moment_of(level))
	var loops = animation.loop_mode == Animation.LOOP_LINEAR
	print("SEEN ", JSON.stringify({"seconds": animation.length, "plays": plays, "loops": loops, "moments": moments}))
	get_tree().quit()


func moment_of(level):
	var moment = {}
	for line in level.find_children("*", "Line2D"):
		var key = line.get_parent().name if line.name == "Line" else line.name
		moment[key] = Array(line.points).map(func(point): return in_metres(line.to_global(point)))
	for prop in level.find_children("Prop*", "Polygon2D"):
		moment["%s %s" % [prop.get_node("../..").name, prop.name]] = [in_metres(prop.global_position)]
	return moment


func in_metres(pixel):
	return [pixel.x / 100, -pixel.y / 100, 0]
