package dev.throng.server.feed.frame;

import dev.throng.wire.FeedProto;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One WebSocket message: UTF-8 text, or binary. */
@SuppressWarnings("ArrayRecordComponent") // It is handed on once, and never compared.
public record Message(byte[] payload, boolean binary) {
    /** Godot drops messages that are larger than its 64 KiB buffer. Encoders leave room for the number. */
    public static final int MOST_BYTES = 60_000;

    public static Message text(JsonNode json) {
        return new Message(JsonMapper.shared().writeValueAsBytes(json), false);
    }

    /**
     * This message with its {@code number}, which is only known as it leaves. A JSON object takes one more field before
     * its brace, and protobuf merges messages that are joined.
     */
    public Message numbered(long number) {
        byte[] field = binary
                ? FeedProto.Frame.newBuilder().setNumber(number).build().toByteArray()
                : (",\"number\":" + number + "}").getBytes(StandardCharsets.UTF_8);
        int kept = binary ? payload.length : payload.length - 1;
        byte[] whole = Arrays.copyOf(payload, kept + field.length);
        System.arraycopy(field, 0, whole, kept, field.length);
        return new Message(whole, binary);
    }
}
