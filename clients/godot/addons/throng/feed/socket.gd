extends RefCounted
## One connection to the feed: it numbers requests, joins the parts of frames and notices a lost message.

signal greeted(hello: Dictionary)
signal framed(parts: Array[Dictionary])
## [param code] is the server's close code, or -1.
signal ended(reason: String, code: int)

## All unread messages share the buffer, and the web export drops those that do not fit.
const _BUFFER_BYTES: int = 16 * 1024 * 1024
const _PATIENCE_SECONDS: float = 15.0

## False until the server's hello, so also after a refused handshake.
var is_greeted: bool = false

var _peer: WebSocketPeer = WebSocketPeer.new()
var _is_over: bool = false
var _waited: float = 0.0
var _last_number: int = 0
var _last_request: int = 0
var _last_error: String = ""
var _parts: Array[Dictionary] = []
var _requests: Dictionary[int, ThrongReply] = {}


func _init(address: String, token: String) -> void:
	_peer.inbound_buffer_size = _BUFFER_BYTES
	_peer.outbound_buffer_size = _BUFFER_BYTES
	_peer.heartbeat_interval = _PATIENCE_SECONDS
	if token and OS.has_feature("web"):
		_peer.supported_protocols = ["throng.v1", "bearer." + token]
	elif token:
		_peer.handshake_headers = ["Authorization: Bearer " + token]
	# A failure leaves the peer closed, which the first poll reports.
	_peer.connect_to_url(address)


func poll(seconds: float) -> void:
	_peer.poll()
	while not _is_over and _peer.get_available_packet_count() > 0:
		_receive(JSON.parse_string(_peer.get_packet().get_string_from_utf8()))
	_waited += seconds
	if _peer.get_ready_state() == WebSocketPeer.STATE_CLOSED:
		var reason: String = _last_error if _last_error else _peer.get_close_reason()
		_end(reason if reason else "the connection was lost", _peer.get_close_code())
	elif not is_greeted and _waited > _PATIENCE_SECONDS:
		_end("the server did not answer", -1)


func request(message: Dictionary) -> ThrongReply:
	if _is_over or _peer.get_ready_state() != WebSocketPeer.STATE_OPEN:
		return ThrongReply.failure("the feed is not connected")
	_last_request += 1
	# The id goes first, where the server finds it even in a message that is too large to read.
	var error: Error = _peer.send_text(JSON.stringify({id = _last_request}.merged(message), "", false))
	if error != OK:
		return ThrongReply.failure("the request could not be sent: " + error_string(error))
	var reply: ThrongReply = ThrongReply.new()
	_requests[_last_request] = reply
	await reply.finished
	return reply


## Fails the open requests. No signal follows.
func close(reason: String) -> void:
	_is_over = true
	_peer.close()
	var unanswered: Array[ThrongReply] = _requests.values()
	_requests.clear()
	for reply: ThrongReply in unanswered:
		reply.abandon(reason)


func _end(reason: String, code: int) -> void:
	if not _is_over:
		close(reason)
		ended.emit(reason, code)


func _receive(message: Dictionary) -> void:
	_last_number += 1
	if message.get("number") != _last_number:
		# Frames are differences, so none can be applied after a gap.
		_end("message %d of the feed was lost" % _last_number, -1)
	elif message.type == "hello":
		is_greeted = true
		greeted.emit(message)
	elif message.type == "frame":
		_parts.append(message)
		if message.last:
			var parts: Array[Dictionary] = _parts
			_parts = []
			framed.emit(parts)
	elif message.get("id") is float and _requests.has(int(message.id)):
		var reply: ThrongReply = _requests[int(message.id)]
		if message.get("last", true):
			_requests.erase(int(message.id))
		reply.take(message)
	elif message.type == "error":
		_last_error = message.message
