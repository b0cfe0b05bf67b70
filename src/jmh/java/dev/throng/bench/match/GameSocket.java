package dev.throng.bench.match;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A game server's socket to one world. It sends commands, and watches an empty view. */
final class GameSocket implements WebSocket.Listener {
    static final String EMPTY_VIEW = "rate=1&x=-1000&y=-1000&radius=1";

    private static final int MOST_UNANSWERED = 3;

    private static final HttpClient CLIENT =
            HttpClient.newBuilder().executor(Runnable::run).build();

    private final StringBuilder text = new StringBuilder();
    private final AtomicReference<@Nullable String> failure = new AtomicReference<>();
    private final WebSocket socket;
    private volatile long tick;
    private volatile int answered;
    private int sent;

    GameSocket(URI feed) {
        socket = CLIENT.newWebSocketBuilder().buildAsync(feed, this).join();
    }

    /** The world's, as of the last result. */
    long tick() {
        return tick;
    }

    /** Does not wait for the result, and drops the batch if the server is behind. Throws if an earlier one failed. */
    void send(JsonNode commands) {
        if (failure.get() != null) {
            throw new IllegalStateException("the players could not be moved: " + failure.get());
        }
        if (sent - answered >= MOST_UNANSWERED) {
            return;
        }
        socket.sendText("{\"type\":\"commands\",\"id\":" + ++sent + ",\"commands\":" + commands + "}", true)
                .join();
    }

    void abort() {
        socket.abort();
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence piece, boolean last) {
        text.append(piece);
        if (last) {
            read(JsonMapper.shared().readTree(text.toString()));
            text.setLength(0);
        }
        from.request(1);
        return null;
    }

    private void read(JsonNode message) {
        String type = message.get("type").asString();
        if (type.equals("error")
                || message.path("results")
                        .valueStream()
                        .anyMatch(result -> !result.get("ok").asBoolean())) {
            failure.set(message.toString());
        } else if (type.equals("result")) {
            tick = message.get("tick").asLong();
            answered = message.get("id").asInt();
        }
    }
}
