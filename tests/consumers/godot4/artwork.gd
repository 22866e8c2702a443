# Instances level.tscn, and prints the colour that its sprites have at each position of points.json, or "" for none.
extends Node


func _ready():
	var level = load("res://level.tscn").instantiate()
	add_child(level)
	var sprites = level.find_children("*", "Sprite2D")
	var colors = []
	for point in JSON.parse_string(FileAccess.get_file_as_string("res://points.json")):
		var color = ""
		for sprite in sprites:
			var local = sprite.to_local(Vector2(point[0], point[1]))
			if sprite.get_rect().has_point(local) and sprite.texture.get_image().get_pixelv(local).a > 0:
				color = "#" + sprite.texture.get_image().get_pixelv(local).to_html(false)
		colors.append(color)
	print("SEEN ", JSON.stringify({"colors": colors, "sprites": sprites.size()}))
	get_tree().quit()
