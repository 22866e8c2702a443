# Instances level.tscn, walks a character from x = 50 to 200, and prints as JSON the coins that it collects and leaves,
# and those that an area of its own finds.
extends Node


func _ready():
	add_child(load("res://level.tscn").instantiate())
	var collected = []
	for coin in get_tree().get_nodes_in_group("coin"):
		coin.body_entered.connect(func(body):
			collected.append([coin.name, coin.get_meta("value"), body.name])
			coin.queue_free())
	var player = CharacterBody2D.new()
	player.name = "Player"
	player.position = Vector2(50, -11)
	var collider = CollisionShape2D.new()
	collider.shape = CircleShape2D.new()
	player.add_child(collider)
	var found = []
	var magnet = Area2D.new()
	var reach = CollisionShape2D.new()
	reach.shape = CircleShape2D.new()
	reach.shape.radius = 40
	magnet.add_child(reach)
	magnet.area_entered.connect(func(area): found.append(area.name))
	player.add_child(magnet)
	add_child(player)
	for step in 30:
		await get_tree().physics_frame
		player.velocity = Vector2(300, 0)
		player.move_and_slide()
	var left = get_tree().get_nodes_in_group("coin").map(func(coin): return [coin.name, coin.get_meta("value")])
	print("SEEN ", JSON.stringify({"collected": collected, "left": left, "found": found}))
	get_tree().quit()
