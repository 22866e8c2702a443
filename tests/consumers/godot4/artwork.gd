# Instances level.tscn, and prints the colour that its sprites and polygons have at each position of points.json, or "" for none.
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
			var pixel = local - sprite.get_rect().position
			if sprite.get_rect().has_point(local) and sprite.texture.get_image().get_pixelv(pixel).a > 0:
				color = "#" + sprite.texture.get_image().get_pixelv(pixel).to_html(false)
		for fill in level.find_children("*", "Polygon2D"):
			for corners in fill.polygons:
				var triangle = PackedVector2Array(Array(corners).map(func(index): return fill.polygon[index]))
				if Geometry2D.is_point_in_polygon(fill.to_local(Vector2(point[0], point[1])), triangle):
					color = "#" + fill.color.to_html(false)
		colors.append(color)
	print("SEEN ", JSON.stringify({"colors": colors, "sprites": sprites.size()}))
	get_tree().quit()
