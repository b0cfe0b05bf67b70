package dev.throng.server.feed;

import static org.awaitility.Awaitility.await;

import dev.throng.server.TestServer;
import dev.throng.server.TestWorld;
import dev.throng.server.worlds.Worlds;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;

/** Keeps a world's thread busy, as a long tick does. */
final class HeldWorld implements AutoCloseable {
    private final TestWorld world;
    private final CompletableFuture<Void> released = new CompletableFuture<>();

    HeldWorld(TestServer server, TestWorld world) {
        this.world = world;
        CompletableFuture<Void> begun = new CompletableFuture<>();
        var unused = server.bean(Worlds.class).get(world.name()).read(state -> {
            begun.complete(null);
            released.join();
            return state.tick();
        });
        begun.join();
    }

    /** Starts a client on a thread of its own. */
    CompletableFuture<Watcher> connect() {
        return connect(world);
    }

    static CompletableFuture<Watcher> connect(TestWorld world) {
        return CompletableFuture.supplyAsync(() -> new Watcher(world.http(), ""), task -> new Thread(task).start());
    }

    /** Waits until so many of the web server's threads wait for a world's answer to a handshake. */
    static void awaitHandshakes(int count) {
        await().until(() -> Thread.getAllStackTraces().values().stream()
                        .map(Arrays::toString)
                        .filter(stack -> stack.contains("FeedController.admit") && stack.contains("LiveWorld.await"))
                        .count()
                == count);
    }

    void release() {
        released.complete(null);
    }

    @Override
    public void close() {
        release();
    }
}
