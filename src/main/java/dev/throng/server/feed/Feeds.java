package dev.throng.server.feed;

import dev.throng.engine.document.Limits;
import dev.throng.server.feed.frame.FrameEncoder;
import dev.throng.server.feed.frame.JsonEncoder;
import dev.throng.server.feed.frame.Message;
import dev.throng.server.feed.frame.Mirror;
import dev.throng.server.feed.frame.ProtobufEncoder;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldStatus;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.web.Problem;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntFunction;
import org.apache.tomcat.websocket.WsSession;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.SmartLifecycle;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.socket.CloseStatus;

/** All feed clients, and the threads that send to them. Thread-safe, and never waits for a world. */
@Component
@EnableConfigurationProperties(FeedSettings.class)
class Feeds implements SmartLifecycle, AutoCloseable {
    private static final long STOP_NANOS = TimeUnit.SECONDS.toNanos(2);
    private static final long BYTES_PER_AGENT_IN_VIEW = 400;
    private static final String TOO_LARGE =
            "the clients' views are too large for the server's memory (throng.limits.memory)";

    private final ServerLimits limits;
    private final FeedSettings settings;
    private final Map<LiveWorld, WorldFeed> byWorld = new ConcurrentHashMap<>();
    private final Senders senders = new Senders();
    private final Sweeper sweeper;
    private int clients;
    private long joined;
    private boolean running = true;

    Feeds(ServerLimits limits, FeedSettings settings) {
        this.limits = limits;
        this.settings = settings;
        sweeper = new Sweeper(this::sweep);
    }

    /** Throws a 429 if the server can take no more clients, or a 503 if it is stopping. */
    synchronized void checkRoom() {
        if (!running) {
            throw new Problem(HttpStatus.SERVICE_UNAVAILABLE, "the server is stopping");
        }
        if (clients >= limits.feedClients()) {
            throw new Problem(
                    HttpStatus.TOO_MANY_REQUESTS,
                    "the feed is full: " + Limits.past(limits.feedClients(), "clients", "feed-clients"));
        }
    }

    /** Greets a client and starts its frames. Throws as {@link #checkRoom} does. */
    synchronized Client join(Admission admission, WsSession socket) {
        checkRoom();
        LiveWorld world = admission.world();
        socket.getAsyncRemote().setSendTimeout(settings.stallTimeout().toMillis());
        Subscription subscription =
                new Subscription(admission.view(), admission.rate(), admission.after(), admission.tickRate(), joined++);
        Mirror mirror = new Mirror(admission.tickRate(), admission.role());
        FrameEncoder encoder =
                admission.encoding() == Admission.Encoding.JSON ? new JsonEncoder() : new ProtobufEncoder();
        Outbox outbox = new Outbox(
                socket,
                senders,
                subscription,
                capture -> encoder.encode(mirror.update(capture)),
                world.feedMeters(),
                limits.feedBuffer().toBytes());
        WorldStatus status = world.status();
        Message hello = Replies.hello(status.name(), status.instance(), status.tick(), admission.tickRate());
        outbox.answer(0, CompletableFuture.completedFuture(() -> List.of(hello)));

        Client client = new Client(world, subscription, outbox);
        WorldFeed feed = byWorld.computeIfAbsent(world, WorldFeed::new);
        feed.add(client);
        clients++;
        world.feedMeters().joined();
        if (feed.clients().size() == 1) {
            world.addObserver(feed);
        }
        return client;
    }

    synchronized void leave(Client client) {
        WorldFeed feed = byWorld.get(client.world());
        if (feed != null && feed.clients().remove(client)) {
            clients--;
            client.world().feedMeters().left();
            if (feed.clients().isEmpty()) {
                byWorld.remove(client.world());
                client.world().removeObserver(feed);
            }
            notifyAll();
        }
    }

    List<Client> clients() {
        return byWorld.values().stream()
                .flatMap(feed -> feed.clients().stream())
                .toList();
    }

    @Override
    public synchronized void start() {
        running = true;
    }

    /** Runs before the web server stops, and gives clients a moment to take their close frames. */
    @Override
    public synchronized void stop() {
        running = false;
        byWorld.values().forEach(feed -> feed.closed(false));
        long deadline = System.nanoTime() + STOP_NANOS;
        try {
            for (long left = STOP_NANOS; clients > 0 && left > 0; left = deadline - System.nanoTime()) {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public synchronized boolean isRunning() {
        return running;
    }

    @Override
    public void close() {
        sweeper.close();
        senders.stop();
    }

    private void sweep() {
        long now = System.nanoTime();
        byWorld.values().forEach(feed -> feed.sweep(now));
        shedLargestView();
    }

    /** Views change and worlds grow, so no check at the handshake could keep all views within the heap. */
    private void shedLargestView() {
        List<Client> all = clients();
        ToIntFunction<Client> size = client -> client.subscription().agentsInView();
        long bytes = all.stream().mapToLong(size::applyAsInt).sum() * BYTES_PER_AGENT_IN_VIEW;
        if (bytes > limits.memory().toBytes() / 2) {
            Collections.max(all, Comparator.comparingInt(size))
                    .outbox()
                    .close(
                            CloseStatus.SERVICE_OVERLOAD.withReason(TOO_LARGE),
                            new Problem(HttpStatus.CONFLICT, TOO_LARGE));
        }
    }
}
