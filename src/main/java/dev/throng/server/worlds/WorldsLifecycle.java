package dev.throng.server.worlds;

import dev.throng.server.error.Refusal;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldServices;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/**
 * Realtime clocks start once the web server is up, and worlds stop before it does, so that no request or socket holds
 * a shutdown up.
 */
@Component
public final class WorldsLifecycle implements SmartLifecycle, AutoCloseable {
    /** For the last snapshots, which take turns. A world that misses it is replayed from its journal. */
    private static final Duration SAVING = Duration.ofSeconds(20);

    private final Worlds worlds;
    private volatile boolean running;

    /** The services are closed after this. */
    public WorldsLifecycle(Worlds worlds, @SuppressWarnings("unused") WorldServices services) {
        this.worlds = worlds;
    }

    @Override
    public void start() {
        running = true;
        worlds.startClocks();
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    @Override
    public boolean isPauseable() {
        return false;
    }

    /** Each durable world hands the store a last snapshot, unless it is still being restored. */
    @Override
    public void stop() {
        running = false;
        List<LiveWorld> all = worlds.closeToNew();
        List<CompletableFuture<Void>> stopped = all.stream()
                .map(world -> world.stop(new Refusal(Refusal.Kind.UNAVAILABLE, "the server is stopping")))
                .toList();
        awaitSaved(all, stopped);
    }

    /** Waits for worlds that were told to stop, and cuts short those that do not. */
    public static void awaitSaved(List<LiveWorld> all, List<CompletableFuture<Void>> stopped) {
        Worlds.awaitAll(stopped, Worlds.PATIENCE);
        all.forEach(LiveWorld::cancelWork);
        Worlds.awaitAll(stopped, SAVING);
    }

    @Override
    public void close() {
        stop();
    }
}
