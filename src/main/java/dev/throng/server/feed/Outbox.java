package dev.throng.server.feed;

import dev.throng.server.feed.frame.Capture;
import dev.throng.server.feed.frame.Message;
import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.memory.MemoryBudget.Reservation;
import dev.throng.server.metrics.FeedMeters;
import dev.throng.server.web.Problem;
import jakarta.websocket.CloseReason;
import jakarta.websocket.SendResult;
import java.io.IOException;
import java.nio.BufferOverflowException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.tomcat.websocket.Constants;
import org.apache.tomcat.websocket.WsSession;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.socket.CloseStatus;

/**
 * Sends one client's replies and frames, one message at a time, and never waits for its socket. The next message is
 * only made once the last has left, and a client that owes too many replies is not read from until it takes them.
 *
 * <p>Thread-safe. Whichever sender thread set {@code busy} owns the mirror, the encoder, the parts under way and
 * their numbers.
 */
final class Outbox {
    private static final Logger LOG = LoggerFactory.getLogger(Outbox.class);
    private static final long MOST_BLOCKING_MILLIS = 100;
    /** Well inside the minute after which proxies drop a silent connection. */
    private static final long KEEP_ALIVE_NANOS = TimeUnit.SECONDS.toNanos(25);

    private static final long SHED_GRACE_NANOS = TimeUnit.SECONDS.toNanos(3);

    private final WsSession socket;
    private final Senders senders;
    private final MemoryBudget budget;
    private final Subscription subscription;
    private final Function<Capture, Iterator<Message>> frames;
    private final FeedMeters meters;
    private final long mostOpenBytes;
    private final int mostOpenRequests;

    private final Queue<Reply> replies = new ArrayDeque<>();
    private long openBytes;
    private boolean suspended;
    private boolean resumed;
    private boolean busy;
    private boolean hasLeft;
    private long quietSince = System.nanoTime();
    private @Nullable CloseReason closing;
    private volatile boolean disconnecting;
    private Iterator<Message> parts = Collections.emptyIterator();
    private boolean partsAreAFrame;
    private volatile @Nullable Long shedAt;
    private long lastNumber;

    private record Reply(long cost, Reservation memory, Supplier<List<Message>> messages) {}

    Outbox(
            WsSession socket,
            Senders senders,
            MemoryBudget budget,
            Subscription subscription,
            Function<Capture, Iterator<Message>> frames,
            FeedMeters meters,
            long mostOpenBytes,
            int mostOpenRequests) {
        this.socket = socket;
        this.senders = senders;
        this.budget = budget;
        this.subscription = subscription;
        this.frames = frames;
        this.meters = meters;
        this.mostOpenBytes = mostOpenBytes;
        this.mostOpenRequests = mostOpenRequests;
    }

    /** For one request and its answer. */
    Reservation newReservation() {
        return budget.open(MemoryBudget.Use.REQUEST);
    }

    /** Sends a small message that is ready. */
    void answer(Message message) {
        answer(0, newReservation(), CompletableFuture.completedFuture(() -> List.of(message)));
    }

    /** Sends a request's answer once there is one, and closes {@code memory}. The supplier runs on a sender thread. */
    void answer(long requestBytes, Reservation memory, CompletableFuture<Supplier<List<Message>>> answer) {
        long cost = Math.max(requestBytes, mostOpenBytes / mostOpenRequests);
        owe(cost);
        var unused = answer.whenComplete((messages, thrown) -> {
            if (thrown == null) {
                enqueue(new Reply(cost, memory, messages));
            } else {
                memory.close();
                fail(thrown);
            }
        });
    }

    /** Starts sending, if there is something to send and nothing is under way. */
    synchronized void wake() {
        if (!busy && (parts.hasNext() || closing != null || !replies.isEmpty() || subscription.hasReleased())) {
            start(senders.quick(), this::sendNext);
        }
    }

    /**
     * Pings a client that has heard nothing for long, which also finds one that vanished. So too once reading has
     * resumed: Tomcat can then leave messages in its buffer until more bytes arrive, and the pong brings some.
     */
    synchronized void keepAlive(long now) {
        if (!busy && (resumed || now - quietSince > KEEP_ALIVE_NANOS)) {
            resumed = false;
            start(senders.blocking(), () -> {
                blockBriefly(() -> socket.getAsyncRemote().sendPing(ByteBuffer.allocate(0)));
                rest();
            });
        }
    }

    /** Closes the socket after the frame under way and the replies that are ready. */
    synchronized void close(CloseStatus status) {
        if (closing == null) {
            closing = reasonOf(status);
            subscription.end();
            wake();
        }
    }

    /** Ends the connection at once, where {@link #close} leaves it to the client to take what is owed and to agree. */
    synchronized void disconnect(CloseStatus status) {
        disconnecting = true;
        closing = reasonOf(status);
        subscription.end();
        busy = true;
        hangUp(closing);
    }

    private static CloseReason reasonOf(CloseStatus status) {
        return new CloseReason(CloseReason.CloseCodes.getCloseCode(status.getCode()), status.getReason());
    }

    /** Sends an error first, since some clients never see a close frame's reason, and one code may have two. */
    synchronized void close(CloseStatus status, Problem why) {
        if (closing == null) {
            replies.add(new Reply(0, newReservation(), () -> List.of(Replies.error(null, why))));
            close(status);
        }
    }

    /** Closes a client for its memory, without the rest of its frame. One that then takes nothing is disconnected. */
    synchronized void shed(CloseStatus status, Problem why, long now) {
        Long since = shedAt;
        if (since == null) {
            close(status, why);
            shedAt = now;
        } else if (!disconnecting && now - since > SHED_GRACE_NANOS) {
            disconnect(status);
        }
    }

    /** Work for this client threw, so that what it holds may be wrong. It has to connect again. */
    synchronized void fail(Throwable cause) {
        if (closing == null) {
            LOG.error("A feed client is closed after a failure", cause);
            close(CloseStatus.SERVER_ERROR.withReason("the server failed; its log has the cause"));
        }
    }

    /** Gives back all memory, since the socket is closed or about to be. */
    synchronized void left() {
        hasLeft = true;
        replies.forEach(reply -> reply.memory().close());
        subscription.close();
    }

    private interface Step {
        void run() throws IOException;
    }

    private synchronized void start(Executor threads, Step step) {
        busy = true;
        threads.execute(() -> {
            try {
                step.run();
            } catch (IOException | RuntimeException | Error e) {
                if (socket.isOpen() && !(e instanceof IOException)) {
                    LOG.error("Could not send to a feed client", e);
                } else {
                    LOG.debug("A feed client left before a message was sent", e);
                }
                hangUp(new CloseReason(CloseReason.CloseCodes.UNEXPECTED_CONDITION, "the server could not send"));
            }
        });
    }

    private void sendNext() throws IOException {
        if (!parts.hasNext() || (partsAreAFrame && shedAt != null)) {
            // In this order, so that the error which explains a close is not overtaken by it.
            CloseReason reason = closeReason();
            Reply reply = pollReply();
            partsAreAFrame = reply == null;
            if (reply != null) {
                try (Reservation unused = reply.memory()) {
                    parts = reply.messages().get().iterator();
                }
                owe(-reply.cost());
            } else if (reason != null) {
                hangUp(reason);
                return;
            } else {
                Capture capture = subscription.poll();
                parts = capture == null ? Collections.emptyIterator() : frames.apply(capture);
            }
        }
        if (!parts.hasNext()) {
            rest();
            return;
        }
        Message message = parts.next().numbered(++lastNumber);
        meters.sent(message.payload().length);

        handOver(() -> {
            if (message.binary()) {
                socket.getAsyncRemote().sendBinary(ByteBuffer.wrap(message.payload()), this::sent);
            } else {
                socket.getAsyncRemote().sendText(new String(message.payload(), StandardCharsets.UTF_8), this::sent);
            }
        });
    }

    /** If the client goes in the middle of a write, Tomcat reuses that write's buffers to close, which fails the write. */
    private static void handOver(Step send) throws IOException {
        try {
            send.run();
        } catch (IllegalStateException
                | IllegalArgumentException
                | BufferOverflowException
                | BufferUnderflowException e) {
            throw new IOException("the client has gone", e);
        }
    }

    private void sent(SendResult result) {
        if (result.isOK()) {
            rest();
        } else {
            hangUp(new CloseReason(CloseReason.CloseCodes.VIOLATED_POLICY, "the client stopped reading"));
        }
    }

    private synchronized void rest() {
        if (!parts.hasNext()) {
            parts = Collections.emptyIterator(); // or it would keep its frame in the heap
            subscription.sent();
        }
        busy = disconnecting;
        quietSince = System.nanoTime();
        wake();
    }

    /** Leaves {@code busy} set, so nothing is sent afterwards. */
    private void hangUp(CloseReason reason) {
        senders.blocking().execute(() -> {
            try {
                if (socket.isOpen()) {
                    blockBriefly(() -> socket.doClose(reason, reason, disconnecting));
                }
            } catch (IOException alreadyGone) {
                LOG.debug("A feed client left before it was closed", alreadyGone);
            }
        });
    }

    /** Pings and close frames can only be sent by blocking, by default for 20 seconds. */
    private void blockBriefly(Step send) throws IOException {
        Map<String, Object> properties = socket.getUserProperties();
        properties.put(Constants.BLOCKING_SEND_TIMEOUT_PROPERTY, MOST_BLOCKING_MILLIS);
        handOver(send);
        properties.remove(Constants.BLOCKING_SEND_TIMEOUT_PROPERTY);
    }

    private synchronized void enqueue(Reply reply) {
        if (hasLeft) {
            reply.memory().close();
        }
        replies.add(reply);
        wake();
    }

    private synchronized @Nullable Reply pollReply() {
        return replies.poll();
    }

    private synchronized @Nullable CloseReason closeReason() {
        return closing;
    }

    private synchronized void owe(long bytes) {
        openBytes += bytes;
        if (suspended != (openBytes >= mostOpenBytes)) {
            suspended = !suspended;
            if (suspended) {
                socket.suspend();
            } else {
                socket.resume();
                resumed = true;
            }
        }
    }
}
