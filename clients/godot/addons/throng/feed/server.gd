extends Node
## One world's addresses on a server, and REST calls to them.

const _PATIENCE_SECONDS: float = 10.0

var url: String
var world: String
var token: String


## Takes an address as people paste it: with spaces, a last slash, the socket's scheme or none.
func aim(typed_url: String, typed_world: String, typed_token: String) -> void:
	url = typed_url.strip_edges().trim_suffix("/").trim_suffix("/api/v1")
	var scheme: String = url.get_slice("://", 0).to_lower() if url.contains("://") else "http"
	url = scheme.replace("ws", "http") + "://" + url.get_slice("://", 1)
	world = typed_world.strip_edges()
	token = typed_token.strip_edges()


## What is wrong with the settings, or nothing.
func fault() -> String:
	if not RegEx.create_from_string("^https?://[^/\\s]+\\S*$").search(url):
		return "'%s' is no server's address: write it like http://127.0.0.1:8080" % url
	return "" if world else "no world is named: set the ThrongWorld's 'world'"


func socket_address(query: Dictionary) -> String:
	return "ws" + _address(_feed_path(query)).trim_prefix("http")


## Godot hides why a handshake failed, but a plain request to the same address gets the same refusal.
func explain_refusal(query: Dictionary) -> ThrongReply:
	var reply: ThrongReply = await call_route(HTTPClient.METHOD_GET, _feed_path(query), null)
	if reply.status == 401 or reply.status == 403:
		reply.error = "the server refused the %s: %s" % ["ticket" if query.has("ticket") else "token", reply.error]
	elif reply.ok:
		reply.error = "%s answers, but not as a Throng server does" % url
	return reply


func call_route(method: HTTPClient.Method, path: String, body: Variant) -> ThrongReply:
	var http: HTTPRequest = HTTPRequest.new()
	http.timeout = _PATIENCE_SECONDS
	add_child(http)
	var headers: PackedStringArray = ["Content-Type: application/json"]
	if token:
		headers.append("Authorization: Bearer " + token)
	var answer: Array = [HTTPRequest.RESULT_CANT_CONNECT]
	if http.request(_address(path), headers, method, "" if body == null else JSON.stringify(body)) == OK:
		answer = await http.request_completed
	http.queue_free()
	if answer[0] == HTTPRequest.RESULT_TLS_HANDSHAKE_ERROR:
		return ThrongReply.failure("no secure connection to %s: check its certificate, or use http://" % url)
	if answer[0] != HTTPRequest.RESULT_SUCCESS:
		return ThrongReply.failure("no server answers at %s: check the address, and that Throng is running" % url)

	var reply: ThrongReply = ThrongReply.new()
	var json: JSON = JSON.new()
	reply.status = answer[1]
	if json.parse(answer[3].get_string_from_utf8()) == OK and json.data is Dictionary:
		reply.body = json.data
	if reply.status >= 400:
		reply.error = reply.body.get("detail", "%s answers %d, and not as a Throng server does" % [url, reply.status])
	return reply


## Ends the calls under way, whose callers would otherwise wait for ever once this node is freed.
func cancel_calls() -> void:
	for http: HTTPRequest in get_children():
		http.cancel_request()
		http.request_completed.emit(HTTPRequest.RESULT_NO_RESPONSE, 0, [], [])


func _feed_path(query: Dictionary) -> String:
	return "/feed?" + HTTPClient.new().query_string_from_dict(query)


func _address(path: String) -> String:
	return "%s/api/v1/worlds/%s%s" % [url, world.uri_encode(), path]
