extends "suite.gd"
## ThrongWorld and ThrongPuppet against a server, whose address and token are the arguments. Worlds are stepped.

var _url: String = OS.get_cmdline_user_args()[0]
var _token: String = OS.get_cmdline_user_args()[1]
var _worlds: int = 0


class Dice:
	extends Node

	var asked: Array[int] = []

	func _task_roll(agent_id: int, args: Dictionary) -> Dictionary:
		asked.append(agent_id)
		await get_tree().process_frame
		return {rolled = args.sides, spot = Vector2(64, 32)}


func test_it_says_what_is_wrong_with_its_settings() -> void:
	var world: ThrongWorld = await _world()
	world.failed.connect(print)
	world.url = "ftp://" + _url.get_slice("://", 1)
	says(await world.open(), "is no server's address")
	var vacated: TCPServer = TCPServer.new()
	vacated.listen(0, "127.0.0.1")
	world.url = "127.0.0.1:%d" % vacated.get_local_port()
	vacated.stop()
	says(await world.open(), "no server answers at http://127.0.0.1")
	world.close.call_deferred()
	same(await world.open(), "the feed was closed")
	world.url = " %s/ " % _url.replace("http", "WS")
	same(await world.open(), "")
	world.view_around(Vector2.ZERO, 5.0)
	says((await world.view_around(Vector2.ZERO, -1.0)).error, "radius")
	world.token = ""
	says(await world.open(), "refused the token")
	world.ticket = "stale"
	says(await world.open(), "refused the ticket")
	same((await world.spawn("godot-hero", Vector2.ZERO)).error, "the feed is not connected")


func test_a_ticket_is_asked_for_and_gives_its_view() -> void:
	var game: ThrongWorld = await _world()
	await game.spawn("godot-hero", Vector2.ZERO)
	await game.spawn("godot-hero", Vector2(3200, 0))
	var player: ThrongWorld = _node_for(game.world)
	player.token = ""
	player.ticket = func() -> String:
		return (await game.call_route(HTTPClient.METHOD_POST, "/tickets", {follow = 2, radius = 5})).body.ticket
	same(await player.open(), "")
	same(player.agents.keys(), [2])
	same((await player.damage(2, 1.0)).status, 403)


func test_a_puppet_sends_its_place_takes_damage_and_leaves() -> void:
	var world: ThrongWorld = await _world()
	var body: Node2D = Node2D.new()
	var puppet: ThrongPuppet = ThrongPuppet.new()
	var heard: Array = []
	puppet.archetype = "godot-hero"
	puppet.view_radius = 10.0
	puppet.damaged.connect(func(amount: float, hp: float, _source: int) -> void: heard.append([amount, hp]))
	puppet.died.connect(func(_source: int) -> void: heard.append("died"))
	puppet.revived.connect(heard.append.bind("revived"))
	body.add_child(puppet)
	root.add_child(body)
	await puppet.spawned
	body.transform = Transform2D(1.0, Vector2(3200, -64))
	await until(func() -> bool: return puppet.agent and puppet.agent.position == Vector3(100, 0, -2))
	near(puppet.agent.facing, 1.0, 0.05)
	same(puppet.agent.node, body)
	await world.damage(puppet.agent_id, 100.0)
	await puppet.revive(40.0)
	await until(func() -> bool: return heard.size() == 3)
	same(heard, [[100.0, 0.0], "died", "revived"])
	await process_frame
	same(world.get_child_count(), 0)

	var other: ThrongWorld = _node_for(world.world)
	await other.open()
	same(other.agents.size(), 1)
	world.close()
	await until(func() -> bool: return other.agents.is_empty())


func test_a_method_answers_each_task_once_also_one_asked_before_it_connected() -> void:
	var world: ThrongWorld = await _world()
	var dice: Dice = Dice.new()
	root.add_child(dice)
	await world.spawn("godot-gambler", Vector2.ZERO)
	world.close()
	await _step(world, 1)
	world.task_handler = dice
	await world.open()
	await world.spawn("godot-gambler", Vector2.ZERO)
	for attempt: int in 200:
		await _step(world, 1)
		if world.agents.has(2) and world.agents[1].published.rolled and world.agents[2].published.rolled:
			break
	dice.asked.sort()
	same(dice.asked, [1, 2])
	same(world.agents[2].published, {"rolled": 6.0, "spot": {"x": 2.0, "y": 1.0}})


func test_a_late_joiner_sees_the_shots_that_cross_its_view() -> void:
	var world: ThrongWorld = await _world()
	var heard: Array = []
	await world.spawn("godot-hero", Vector2(640, 0))
	for y: float in [3200.0, 0.0]:
		await world.send([{op = "shoot", position = Vector2(0, y), velocity = Vector2(960, 0), kind = "arrow"}])
	world.close()
	await _step(world, 5)
	world.projectile_fired.connect(func(shot: ThrongProjectile) -> void: heard.append([shot.id, shot.kind]))
	world.projectile_ended.connect(func(shot: ThrongProjectile) -> void: heard.append(roundf(shot.drawn_position().x)))
	world.view_following(1, 3.0)
	await world.open()
	await until(func() -> bool: return world.projectiles.has(2))
	near(world.projectiles[2].drawn_position().x, 5.0)
	await _step(world, 20)
	await until(func() -> bool: return world.projectiles.is_empty())
	same(heard[0], [2, "arrow"])
	near(heard[1], 19.5, 0.5)
	same(heard.size(), 2)


func test_a_lost_message_makes_it_reconnect_and_keep_its_scenes() -> void:
	var world: ThrongWorld = await _world()
	var heard: Array = []
	var spawned: ThrongReply = await world.spawn("godot-hero", Vector2.ZERO, {count = 400, spread = 20})
	same(spawned.ids.size(), 400)
	await until(func() -> bool: return world.agents.size() == 400)
	var scene: Node = world.agents[7].node
	world.interrupted.connect(heard.append)
	world.damaged.connect(func(agent_id: int, _amount: float, _source: int) -> void: heard.append(agent_id))

	# Takes a frame from under the addon, as a full buffer would.
	var peer: WebSocketPeer = world._session._socket._peer
	world._session.set_process(false)
	await world.call_route(HTTPClient.METHOD_POST, "/agents/7/damage", {amount = 5})
	await until(func() -> bool:
		peer.poll()
		return heard.is_empty() and peer.get_available_packet_count() > 0)
	peer.get_packet()
	world._session.set_process(true)
	await _step(world, 1)

	await until(func() -> bool: return heard.size() == 2)
	says(heard[0], "of the feed was lost")
	same(heard[1], 7)
	same(world.agents[7].hp, 95.0)
	same(world.agents[7].node, scene)


func test_a_scene_glides_and_a_deleted_world_ends_it() -> void:
	var world: ThrongWorld = await _world()
	var reasons: Array[String] = []
	await world.spawn("godot-hero", Vector2.ZERO)
	await until(func() -> bool: return world.agents.has(1))
	var agent: ThrongAgent = world.agents[1]
	world.clock.begin_frame({reset = false, tick = 15, game_tick = 15, paused = false})
	agent.update({position = {x = 4.0, y = 0.0}})
	world.clock.advance(0.125)
	world._process(0.0)
	same(agent.node.position, Vector2(32, 0))
	near(world.clock.drawn_tick, 3.75)

	world.failed.connect(reasons.append)
	await world.call_route(HTTPClient.METHOD_DELETE, "")
	await until(func() -> bool: return not reasons.is_empty())
	says(reasons[0], "deleted")
	same(world.agents.size(), 0)


func test_another_world_of_the_same_name_is_noticed() -> void:
	var world: ThrongWorld = await _world()
	var heard: Array = []
	await world.spawn("godot-hero", Vector2.ZERO, {count = 3})
	await until(func() -> bool: return world.agents.has(3))
	world.replaced.connect(heard.append.bind("replaced"))
	world.event_received.connect(func(event: Dictionary) -> void: heard.append(event.seq))
	world._session._socket._end("the cable was pulled", -1)
	world._session.set_process(false)
	await world.call_route(HTTPClient.METHOD_DELETE, "")
	await _create({name = world.world, spawns = [{archetype = "godot-gambler"}]})
	world._session.set_process(true)
	await until(func() -> bool: return heard.size() == 2)
	same(heard, ["replaced", 1])
	same(world.agents.values().map(func(agent: ThrongAgent) -> String: return agent.archetype), ["godot-gambler"])


func test_a_3d_scene_stands_at_its_agents_height_which_a_flat_world_ignores() -> void:
	var flat: ThrongWorld = await _world()
	var floors: ThrongWorld = _node_for("godot-floors")
	var slope: Dictionary = {vertices = [[0, 0, 0], [8, 0, 0], [8, 8, 4], [0, 8, 4]], polygons = [[0, 1, 2, 3]]}
	await _create({name = floors.world, navmesh = slope})
	same(await floors.open(), "")
	for world: ThrongWorld in [flat, floors]:
		world.default_scene = preload("res://demo/fighter_3d.tscn")
		same((await world.spawn("godot-gambler", Vector3(1, 2, 4))).error, "")
		await until(func() -> bool: return world.agents.has(1))
	same(flat.agents[1].node.position, Vector3(1, 0, 4))
	same(floors.agents[1].node.position, Vector3(1, 2, 4))


func _world() -> ThrongWorld:
	_worlds += 1
	var world: ThrongWorld = _node_for("godot-%d" % _worlds)
	await _create({name = world.world})
	same(await world.open(), "")
	return world


func _node_for(name: String) -> ThrongWorld:
	var world: ThrongWorld = ThrongWorld.new()
	world.auto_open = false
	world.url = _url
	world.token = _token
	world.world = name
	world.default_scene = preload("res://demo/fighter_2d.tscn")
	root.add_child(world)
	return world


func _create(document: Dictionary) -> void:
	var http: HTTPRequest = HTTPRequest.new()
	root.add_child(http)
	var body: String = JSON.stringify(document.merged({clock = "manual", durable = false}))
	http.request(_url + "/api/v1/worlds", ["Authorization: Bearer " + _token], HTTPClient.METHOD_POST, body)
	same((await http.request_completed)[1], 201)


func _step(world: ThrongWorld, ticks: int) -> void:
	same((await world.call_route(HTTPClient.METHOD_POST, "/step", {ticks = ticks})).error, "")
