package dev.throng.server.feed;

import dev.throng.server.feed.FeedCapacity.SocketSize;
import dev.throng.server.feed.frame.FrameEncoder;
import dev.throng.server.feed.frame.JsonEncoder;
import dev.throng.server.feed.frame.Mirror;
import dev.throng.server.feed.frame.ProtobufEncoder;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldStatus;
import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.web.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.apache.tomcat.websocket.WsSession;
import org.jspecify.annotations.Nullable;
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
    private static final String TOO_LARGE =
            "the clients' views are too large for the server's memory (half of throng.limits.memory)";
    private static final CloseStatus SHED = CloseStatus.SERVICE_OVERLOAD.withReason(TOO_LARGE);
    private static final CloseStatus REPLACED =
            CloseStatus.POLICY_VIOLATION.withReason("a newer socket of the same ticket has taken this one's place");
    private static final int MOST_OPEN_REQUESTS = 64;
    /** A ticket may only ping, and each unsent error can hold some 30 kB of faults. */
    private static final int MOST_OPEN_TICKET_REQUESTS = 4;

    private final ServerLimits limits;
    private final FeedSettings settings;
    private final MemoryBudget budget;
    private final List<RelayedSockets> relayed;
    private final FeedCapacity capacity;
    private final Map<LiveWorld, WorldFeed> byWorld = new ConcurrentHashMap<>();
    private final Senders senders = new Senders();
    private final Sweeper sweeper;
    /** Oldest first. */
    private final List<Client> clients = new CopyOnWriteArrayList<>();

    private long joined;
    private boolean running = true;

    Feeds(ServerLimits limits, FeedSettings settings, MemoryBudget budget, List<RelayedSockets> relayed) {
        this.relayed = relayed;
        this.budget = budget;
        this.limits = limits;
        this.settings = settings;
        capacity = new FeedCapacity(limits);
        sweeper = new Sweeper(this::sweep);
    }

    /**
     * Throws a 429 if the server cannot take this client, or a 503 if it is stopping.
     *
     * @param ticket null for a token holder
     */
    synchronized void requireSocketFor(@Nullable Grant ticket) {
        var unused = displacedBy(ticket);
    }

    private @Nullable Client displacedBy(@Nullable Grant ticket) {
        if (!running) {
            throw new Problem(HttpStatus.SERVICE_UNAVAILABLE, "the server is stopping");
        }
        return capacity.displacedBy(ticket, clients);
    }

    private void freeSocketFor(@Nullable Grant ticket) {
        Client displaced = displacedBy(ticket);
        if (displaced == null) {
            return;
        }
        leave(displaced);
        if (ticket == null) {
            Problem full = capacity.full();
            displaced.outbox().close(CloseStatus.SERVICE_OVERLOAD.withReason(full.detail()), full);
        } else {
            displaced.outbox().disconnect(REPLACED);
        }
    }

    /** Greets a client and starts its frames. Throws as {@link #requireSocketFor} does. */
    synchronized Client join(Admission admission, WsSession socket) {
        freeSocketFor(admission.ticket());
        LiveWorld world = admission.world();
        socket.getAsyncRemote().setSendTimeout(settings.stallTimeout().toMillis());
        Subscription subscription = new Subscription(
                admission.view(),
                admission.rate(),
                admission.after(),
                admission.lastHidden(),
                admission.isGame(),
                admission.tickRate(),
                joined++,
                budget.open(MemoryBudget.Use.VIEW));
        Mirror mirror = new Mirror(admission.tickRate(), admission.role());
        FrameEncoder encoder =
                admission.encoding() == Admission.Encoding.JSON ? new JsonEncoder() : new ProtobufEncoder();
        Outbox outbox = new Outbox(
                socket,
                senders,
                budget,
                subscription,
                capture -> encoder.encode(mirror.update(capture)),
                world.feedMeters(),
                limits.feedBuffer().toBytes(),
                admission.ticket() == null ? MOST_OPEN_REQUESTS : MOST_OPEN_TICKET_REQUESTS);
        WorldStatus status = world.status();
        outbox.answer(Replies.hello(status.name(), status.instance(), status.tick(), admission.tickRate()));

        Client client = new Client(admission, subscription, outbox);
        WorldFeed feed = byWorld.computeIfAbsent(world, watched -> new WorldFeed(watched, limits));
        feed.add(client);
        clients.add(client);
        world.feedMeters().joined();
        if (feed.clients().size() == 1) {
            world.addObserver(feed);
        }
        return client;
    }

    synchronized void leave(Client client) {
        WorldFeed feed = byWorld.get(client.world());
        if (feed != null && feed.clients().remove(client)) {
            clients.remove(client);
            client.outbox().left();
            client.world().feedMeters().left();
            if (feed.clients().isEmpty()) {
                byWorld.remove(client.world());
                client.world().removeObserver(feed);
            }
            notifyAll();
        }
    }

    List<Client> clients() {
        return List.copyOf(clients);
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
            for (long left = STOP_NANOS; !clients.isEmpty() && left > 0; left = deadline - System.nanoTime()) {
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
        shedViews(now);
    }

    /** Views change and worlds grow, so no check at the handshake could keep all views within the heap. */
    private void shedViews(long now) {
        List<SocketSize> sockets = new ArrayList<>(clients.size());
        for (Client client : clients) {
            sockets.add(sizeOf(client, now));
        }
        relayed.forEach(others -> others.open().forEach(relay -> sockets.add(sizeOf(relay))));
        capacity.pastMemory(sockets).forEach(socket -> socket.shed().run());
    }

    private static SocketSize sizeOf(Client client, long now) {
        return new SocketSize(
                client.admission().role(),
                client.subscription().lastingBytes(now),
                () -> client.outbox().shed(SHED, tooLarge(), now));
    }

    private static SocketSize sizeOf(RelayedSockets.Socket relay) {
        return new SocketSize(relay.role(), relay.bytes(), () -> relay.shed(SHED, Replies.error(null, tooLarge())));
    }

    private static Problem tooLarge() {
        return new Problem(HttpStatus.CONFLICT, TOO_LARGE);
    }
}
