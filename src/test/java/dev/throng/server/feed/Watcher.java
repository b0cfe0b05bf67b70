package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.InvalidProtocolBufferException;
import dev.throng.server.Http;
import dev.throng.server.TestWorld;
import dev.throng.server.feed.frame.Message;
import dev.throng.wire.FeedProto;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** A feed client on a real socket. It reads from the socket only while a test waits for something. */
public final class Watcher implements WebSocket.Listener, AutoCloseable {
    private static final HttpClient CLIENT = HttpClient.newHttpClient();
    private static final Message END = new Message(new byte[0], false);

    final Replica replica = new Replica();
    final JsonNode hello;
    long bytes;

    private final BlockingQueue<Message> inbox = new LinkedBlockingQueue<>();
    private final Queue<JsonNode> replies = new ArrayDeque<>();
    private final ByteArrayOutputStream pieces = new ByteArrayOutputStream();
    private final WebSocket socket;
    private final CompletableFuture<Void> pinged = new CompletableFuture<>();
    private volatile String ending;
    private long lastNumber;

    /** Connects to the world that {@code world} points at, with its token, and reads any first frame. */
    public Watcher(Http world, String query, String... subprotocols) {
        socket = connect(world, query, this, subprotocols).join();
        hello = reply();
        if (hello.get("type").asString().equals("hello")) {
            until(state -> state.frames > 0);
        }
    }

    /** The status of a handshake that must fail. */
    public static int refusal(Http world, String query) {
        Throwable thrown = connect(world, query, new WebSocket.Listener() {})
                .handle((opened, failure) -> failure)
                .join();
        assertThat(thrown).as(query).hasCauseInstanceOf(WebSocketHandshakeException.class);
        return ((WebSocketHandshakeException) thrown.getCause()).getResponse().statusCode();
    }

    public static CompletableFuture<WebSocket> connect(
            Http world, String query, WebSocket.Listener listener, String... subprotocols) {
        WebSocket.Builder builder = CLIENT.newWebSocketBuilder();
        world.headers().forEach(builder::header);
        if (subprotocols.length > 0) {
            builder.subprotocols(subprotocols[0], Arrays.copyOfRange(subprotocols, 1, subprotocols.length));
        }
        return builder.buildAsync(
                URI.create(world.base().toString().replace("http:", "ws:") + "/feed?" + query), listener);
    }

    WebSocket socket() {
        return socket;
    }

    /** Sends JSON that is written with single quotes. */
    public Watcher send(String json) {
        socket.sendText(json.replace('\'', '"'), true).join();
        return this;
    }

    /** The next message that is not a frame. */
    public JsonNode reply() {
        while (replies.isEmpty()) {
            assertThat(read()).as(() -> "open, not " + ending).isTrue();
        }
        return replies.remove();
    }

    Replica until(Predicate<Replica> condition) {
        while (!replica.whole || !condition.test(replica)) {
            assertThat(read()).as(() -> "open, not " + ending).isTrue();
        }
        return replica;
    }

    public void untilTick(long tick) {
        until(state -> state.tick == tick);
    }

    /** Steps the world once and reads up to that tick, so that all that came before has arrived. */
    Replica stepAndCatchUp(TestWorld world) {
        long tick = world.step(1).get("tick").asLong();
        return until(state -> state.tick == tick);
    }

    /** Reads until the socket closes, and gives "code reason". */
    public String ending() {
        while (ending == null) {
            read();
        }
        return ending;
    }

    /** Reads on until the server's first ping, which must come well before the one that keeps a socket alive. */
    void awaitPing() {
        socket.request(1);
        assertThat(pinged).succeedsWithin(Duration.ofSeconds(15));
    }

    private boolean read() {
        socket.request(1);
        Message message;
        try {
            message = inbox.poll(30, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
        assertThat(message).as("a message within 30 seconds").isNotNull();
        if (message.payload().length == 0) {
            return false;
        }
        bytes += message.payload().length;
        assertThat(message.payload().length).isLessThanOrEqualTo(60_000);
        assertThat(numberOf(message)).as("the message's number").isEqualTo(++lastNumber);
        if (message.binary()
                || new String(message.payload(), StandardCharsets.UTF_8).startsWith("{\"type\":\"frame\"")) {
            replica.read(message);
        } else {
            replies.add(Replica.JSON.readTree(message.payload()));
        }
        return true;
    }

    private static long numberOf(Message message) {
        try {
            return message.binary()
                    ? FeedProto.Frame.parseFrom(message.payload()).getNumber()
                    : Replica.JSON.readTree(message.payload()).get("number").asLong();
        } catch (InvalidProtocolBufferException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void onOpen(WebSocket opened) {}

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        return take(from, text.toString().getBytes(StandardCharsets.UTF_8), false, last);
    }

    @Override
    public CompletionStage<?> onBinary(WebSocket from, ByteBuffer data, boolean last) {
        byte[] piece = new byte[data.remaining()];
        data.get(piece);
        return take(from, piece, true, last);
    }

    @Override
    public CompletionStage<?> onPing(WebSocket from, ByteBuffer data) {
        pinged.complete(null);
        from.request(1);
        return null;
    }

    private CompletionStage<?> take(WebSocket from, byte[] piece, boolean binary, boolean last) {
        pieces.writeBytes(piece);
        if (last) {
            Message message = new Message(pieces.toByteArray(), binary);
            pieces.reset();
            inbox.add(message);
        } else {
            from.request(1);
        }
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
        ending = code + " " + reason;
        inbox.add(END);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        ending = error.toString();
        inbox.add(END);
    }

    @Override
    public void close() {
        socket.abort();
    }
}
