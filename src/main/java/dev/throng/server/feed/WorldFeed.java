package dev.throng.server.feed;

import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldObserver;
import dev.throng.server.settings.ServerLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.web.socket.CloseStatus;

/** One world's clients. It observes the world only while it has some. */
final class WorldFeed implements WorldObserver {
    static final CloseStatus DELETED = CloseStatus.NORMAL.withReason("the world was deleted");
    static final CloseStatus STOPPING = CloseStatus.GOING_AWAY.withReason("the server is stopping");

    private final LiveWorld live;
    private final long mostInView;
    private final List<Client> clients = new CopyOnWriteArrayList<>();
    private final AtomicBoolean refreshing = new AtomicBoolean();
    private volatile @Nullable CloseStatus closed;

    WorldFeed(LiveWorld live, ServerLimits limits) {
        this.live = live;
        mostInView = limits.feedMemory() / Subscription.BYTES_PER_AGENT_IN_VIEW;
    }

    List<Client> clients() {
        return clients;
    }

    void add(Client client) {
        clients.add(client);
        CloseStatus status = closed;
        if (status != null) {
            client.outbox().close(status);
        }
    }

    /** Keeps quiet sockets alive, and asks for the frames that are due. */
    void sweep(long now) {
        boolean due = anyClient(client -> {
            client.outbox().keepAlive(now);
            return client.subscription().isDue(now);
        });
        try {
            if (due) {
                refresh();
            }
        } catch (RuntimeException | Error e) {
            refreshing.set(false);
            failAll(e);
        }
    }

    /** Captures the frames that no tick may come to take: a first frame, a new view, the end of a manual step. */
    private void refresh() {
        if (refreshing.compareAndSet(false, true)) {
            var unused = live.read(this::capture).whenComplete((release, thrown) -> {
                refreshing.set(false);
                if (thrown == null) {
                    release.run();
                } else if (!(NestedExceptionUtils.getMostSpecificCause(thrown) instanceof Refusal)) {
                    // After a refusal the frames stay due, and the next sweep asks again.
                    failAll(thrown);
                }
            });
        }
    }

    @Override
    public @Nullable Runnable observe(World world, Cause cause, boolean manual) {
        if (cause == Cause.COMMANDS && !manual) {
            return null;
        }
        long now = System.nanoTime();
        return anyClient(client -> client.subscription().observe(world, cause, manual, now)) ? capture(world) : null;
    }

    @Override
    public void rolledBack() {
        forEachClient(client -> client.subscription().rollBack());
    }

    @Override
    public void closed(boolean deleted) {
        CloseStatus status = deleted ? DELETED : STOPPING;
        closed = status;
        forEachClient(client -> client.outbox().close(status));
    }

    /** Captures every view that is due, and returns what lets them out. */
    private Runnable capture(World world) {
        CaptureSource scene = new CaptureSource(world, mostInView);
        long now = System.nanoTime();
        List<Runnable> releases = new ArrayList<>();
        forEachClient(client -> client.subscription().announce(world, scene, now));
        forEachClient(client -> {
            Subscription.Waiting waiting = client.subscription().capture(world, scene, now);
            if (waiting != null) {
                releases.add(() -> {
                    waiting.release();
                    serve(client, released -> released.outbox().wake());
                });
            }
        });
        return () -> releases.forEach(Runnable::run);
    }

    private void failAll(Throwable cause) {
        clients.forEach(client -> client.outbox().fail(cause));
    }

    private void forEachClient(Consumer<Client> work) {
        clients.forEach(client -> serve(client, work));
    }

    /** Asks every client, and as {@link #serve} does closes one for which that throws. */
    private boolean anyClient(Predicate<Client> test) {
        boolean any = false;
        for (Client client : clients) {
            try {
                any |= test.test(client);
            } catch (RuntimeException | Error e) {
                client.outbox().fail(e);
            }
        }
        return any;
    }

    /** What throws for one client closes that client, and reaches neither the others nor the calling thread. */
    private static void serve(Client client, Consumer<Client> work) {
        try {
            work.accept(client);
        } catch (RuntimeException | Error e) {
            client.outbox().fail(e);
        }
    }
}
