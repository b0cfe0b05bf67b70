package dev.throng.server.worlds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.throng.server.Reply;
import dev.throng.server.TestServer;
import dev.throng.server.TestWorld;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A world that is deleted while it is being made, as the console's fork is when its page closes. */
class WorldsTest {
    private final Worlds worlds = TestServer.shared().bean(Worlds.class);
    private final TestWorld original = TestWorld.create();
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();

    @AfterEach
    void release() {
        released.complete(true);
    }

    @Test
    void aWorldThatIsBeingMadeIsDeletedOnceItExists() throws Exception {
        CompletableFuture<Reply> fork = startHeldFork(0);
        FutureTask<Void> deletion = startDeletingTheFork();

        release();

        deletion.get();
        fork.join().expect(201);
        original.api().get("/worlds/fork").expect(404);
    }

    @Test
    void oneThatCannotBeMadeIsNotFound() {
        CompletableFuture<Reply> fork = startHeldFork(99);
        FutureTask<Void> deletion = startDeletingTheFork();

        release();

        assertThatThrownBy(deletion::get).hasRootCauseMessage("there is no world 'fork'");
        assertThat(fork.join().detail()).contains("outside the history");
    }

    /** The fork waits for the original's thread, which is busy until it is released. */
    private CompletableFuture<Reply> startHeldFork(int tick) {
        var unused = worlds.get(original.name()).read(world -> released.join());
        String request = "{name: fork, from: {world: %s, tick: %d}, temporary: true}".formatted(original.name(), tick);
        CompletableFuture<Reply> fork = CompletableFuture.supplyAsync(
                () -> original.api().yaml().post("/worlds", request), task -> new Thread(task).start());
        await().until(() -> worlds.exists("fork"));
        return fork;
    }

    private FutureTask<Void> startDeletingTheFork() {
        FutureTask<Void> deletion = new FutureTask<>(() -> worlds.delete("fork"), null);
        Thread thread = new Thread(deletion);
        thread.start();
        await().until(() -> deletion.isDone() || thread.getState() == Thread.State.WAITING);
        return deletion;
    }
}
