package dev.throng.bench.feed;

import com.google.protobuf.InvalidProtocolBufferException;
import dev.throng.wire.FeedProto;
import java.io.ByteArrayOutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.json.JsonMapper;

/** A client on a real socket, which parses every message and counts what is in it. */
final class Viewer implements WebSocket.Listener, AutoCloseable {
    /** Runs listeners on its selector thread, so that the clients take as little of the machine as they can. */
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().executor(Runnable::run).build();

    private final StringBuilder text = new StringBuilder();
    private final ByteArrayOutputStream binary = new ByteArrayOutputStream();
    private final WebSocket socket;
    private long frames;
    private long bytes;
    private long moves;
    private long held;
    private long sightings;
    private long tick = -1;
    private boolean open = true;

    /**
     * Running totals.
     *
     * @param moves changes of a held agent's position, in protobuf frames
     * @param sightings the agents in view, summed over frames
     */
    record Tally(long frames, long bytes, long moves, long sightings) {
        static Tally of(List<Viewer> viewers) {
            return viewers.stream().map(Viewer::tally).reduce(new Tally(0, 0, 0, 0), (sum, one) -> sum.plus(one, 1));
        }

        Tally since(Tally earlier) {
            return plus(earlier, -1);
        }

        private Tally plus(Tally other, int times) {
            return new Tally(
                    frames + times * other.frames,
                    bytes + times * other.bytes,
                    moves + times * other.moves,
                    sightings + times * other.sightings);
        }
    }

    Viewer(URI feed) {
        socket = CLIENT.newWebSocketBuilder().buildAsync(feed, this).join();
    }

    synchronized Tally tally() {
        requireOpen();
        return new Tally(frames, bytes, moves, sightings);
    }

    synchronized void awaitTick(long wanted) throws InterruptedException {
        while (tick < wanted) {
            requireOpen();
            wait();
        }
    }

    private void requireOpen() {
        if (!open) {
            throw new IllegalStateException("a client lost its connection");
        }
    }

    @Override
    public void onOpen(WebSocket from) {
        from.request(Long.MAX_VALUE);
    }

    @Override
    public synchronized @Nullable CompletionStage<?> onText(WebSocket from, CharSequence piece, boolean last) {
        text.append(piece.toString());
        if (last) {
            // Every name in these worlds is ASCII.
            bytes += text.length();
            readJson(text.toString());
            text.setLength(0);
        }
        return null;
    }

    @Override
    public synchronized @Nullable CompletionStage<?> onBinary(WebSocket from, ByteBuffer piece, boolean last) {
        byte[] copy = new byte[piece.remaining()];
        piece.get(copy);
        binary.writeBytes(copy);
        if (last) {
            bytes += binary.size();
            readProtobuf(binary.toByteArray());
            binary.reset();
        }
        return null;
    }

    private void readJson(String message) {
        long frameTick = 0;
        try (JsonParser json = JsonMapper.shared().createParser(message)) {
            json.nextToken();
            for (String name = json.nextName(); name != null; name = json.nextName()) {
                JsonToken value = json.nextToken();
                if (name.equals("tick")) {
                    frameTick = json.getLongValue();
                } else if (name.equals("agents")) {
                    countArrivals(json);
                } else if (name.equals("gone")) {
                    while (json.nextToken() != JsonToken.END_ARRAY) {
                        held--;
                    }
                } else if (name.equals("last") && value == JsonToken.VALUE_TRUE) {
                    finishFrame(frameTick);
                } else {
                    json.skipChildren();
                }
            }
        }
    }

    /** An agent names its archetype only as it enters the view. */
    private void countArrivals(JsonParser json) {
        while (json.nextToken() == JsonToken.START_OBJECT) {
            for (String name = json.nextName(); name != null; name = json.nextName()) {
                held += name.equals("archetype") ? 1 : 0;
                json.nextToken();
                json.skipChildren();
            }
        }
    }

    private void readProtobuf(byte[] message) {
        try {
            FeedProto.Frame frame = FeedProto.Frame.parseFrom(message);
            moves += frame.getPositions().getDeltasCount() / 2;
            held += frame.getAgentsList().stream()
                            .filter(FeedProto.Agent::hasMotion)
                            .count()
                    - frame.getGoneCount();
            if (frame.getLast()) {
                finishFrame(frame.getTick());
            }
        } catch (InvalidProtocolBufferException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A manual world also sends a frame after commands. Its bytes count toward the next tick's. */
    private void finishFrame(long frameTick) {
        if (frameTick != tick) {
            frames++;
            sightings += held;
        }
        tick = frameTick;
        notifyAll();
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket from, int code, String reason) {
        lose();
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        lose();
    }

    private synchronized void lose() {
        open = false;
        notifyAll();
    }

    @Override
    public void close() {
        socket.sendClose(WebSocket.NORMAL_CLOSURE, "").join();
    }
}
