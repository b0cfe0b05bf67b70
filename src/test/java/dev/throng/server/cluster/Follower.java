package dev.throng.server.cluster;

import dev.throng.server.Http;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One connection to a world's feed, which passes on each part of a frame as it arrives. */
final class Follower implements WebSocket.Listener, AutoCloseable {
    private static final HttpClient CLIENT = HttpClient.newHttpClient();

    /** Completes when the socket has closed, or could not be opened. */
    final CompletableFuture<Void> ended = new CompletableFuture<>();

    private final Consumer<JsonNode> frames;
    private final StringBuilder message = new StringBuilder();
    private final CompletableFuture<WebSocket> socket;

    Follower(Http api, String world, String query, Consumer<JsonNode> frames) {
        this.frames = frames;
        WebSocket.Builder builder = CLIENT.newWebSocketBuilder().connectTimeout(Duration.ofSeconds(20));
        api.headers().forEach(builder::header);
        String address = api.base().toString().replace("http:", "ws:") + "/worlds/" + world + "/feed?" + query;
        socket = builder.buildAsync(URI.create(address), this);
        socket.exceptionally(refused -> {
            ended.complete(null);
            return null;
        });
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence piece, boolean isLast) {
        message.append(piece);
        if (isLast) {
            JsonNode whole = JsonMapper.shared().readTree(message.toString());
            message.setLength(0);
            if (whole.get("type").asString().equals("frame")) {
                frames.accept(whole);
            }
        }
        from.request(1);
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
        ended.complete(null);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        ended.complete(null);
    }

    @Override
    public void close() {
        var unused = socket.thenAccept(WebSocket::abort);
    }
}
