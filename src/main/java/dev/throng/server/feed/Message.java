package dev.throng.server.feed;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One WebSocket message: UTF-8 text, or binary. */
@SuppressWarnings("ArrayRecordComponent") // It is handed on once, and never compared.
record Message(byte[] payload, boolean binary) {
    /** Godot drops messages that are larger than its 64 KiB buffer. */
    static final int MOST_BYTES = 60_000;

    static Message text(JsonNode json) {
        return new Message(JsonMapper.shared().writeValueAsBytes(json), false);
    }
}
