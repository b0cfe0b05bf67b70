package dev.throng.server.feed.frame;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One WebSocket message: UTF-8 text, or binary. */
@SuppressWarnings("ArrayRecordComponent") // It is handed on once, and never compared.
public record Message(byte[] payload, boolean binary) {
    /** Godot drops messages that are larger than its 64 KiB buffer. */
    public static final int MOST_BYTES = 60_000;

    public static Message text(JsonNode json) {
        return new Message(JsonMapper.shared().writeValueAsBytes(json), false);
    }
}
