package dev.throng.server.feed;

import dev.throng.engine.world.World;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldObserver;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.springframework.web.socket.CloseStatus;

/** One world's clients. It observes the world only while it has some. */
final class WorldFeed implements WorldObserver {
    static final CloseStatus DELETED = CloseStatus.NORMAL.withReason("the world was deleted");
    static final CloseStatus STOPPING = CloseStatus.GOING_AWAY.withReason("the server is stopping");

    private final LiveWorld live;
    private final List<Client> clients = new CopyOnWriteArrayList<>();
    private final AtomicBoolean refreshing = new AtomicBoolean();
    private volatile @Nullable CloseStatus closed;

    WorldFeed(LiveWorld live) {
        this.live = live;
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

    /** Captures the frames that no tick may come to take: a first frame, a new view, the end of a manual step. */
    void refresh() {
        long now = System.nanoTime();
        if (clients.stream().anyMatch(client -> client.subscription().isDue(now))
                && refreshing.compareAndSet(false, true)) {
            // If the read is refused, the frames stay due and the next sweep asks again.
            var unused = live.read(this::capture).whenComplete((release, refusal) -> {
                refreshing.set(false);
                if (release != null) {
                    release.run();
                }
            });
        }
    }

    @Override
    public @Nullable Runnable observe(World world, Cause cause, boolean manual) {
        if (cause == Cause.COMMANDS && !manual) {
            return null;
        }
        for (Client client : clients) {
            if (cause == Cause.TICK) {
                client.subscription().ticked(world.tick(), manual);
            } else if (cause == Cause.COMMANDS) {
                client.subscription().hurry();
            }
        }
        return capture(world);
    }

    @Override
    public void rolledBack() {
        clients.forEach(client -> client.subscription().rollBack());
    }

    @Override
    public void closed(boolean deleted) {
        CloseStatus status = deleted ? DELETED : STOPPING;
        closed = status;
        clients.forEach(client -> client.outbox().close(status));
    }

    /** Captures every view that is due, and returns what lets them out. */
    private Runnable capture(World world) {
        CaptureSource scene = new CaptureSource(world);
        long now = System.nanoTime();
        List<Runnable> releases = new ArrayList<>();
        for (Client client : clients) {
            Subscription.Waiting waiting = client.subscription().capture(world, scene, now);
            if (waiting != null) {
                releases.add(() -> {
                    waiting.release();
                    client.outbox().wake();
                });
            }
        }
        return () -> releases.forEach(Runnable::run);
    }
}
