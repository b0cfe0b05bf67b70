package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.throng.server.TestServer;
import dev.throng.server.TestWorld;
import dev.throng.server.worlds.RestoringWorld;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Neither a failure nor a world that does not answer reaches other clients. */
class FeedIsolationTest {
    private final TestServer server = TestServer.shared();

    private TestWorld world(String name) {
        server.api()
                .yaml()
                .post("/worlds", "{name: %s, clock: manual, durable: false}".formatted(name))
                .expect(201);
        return new TestWorld(server.api(), name);
    }

    @Test
    void sweepsGoOnAfterOneThrows() {
        AtomicInteger sweeps = new AtomicInteger();
        Runnable sweep = () -> {
            switch (sweeps.incrementAndGet()) {
                case 1 -> throw new IllegalStateException("on purpose");
                case 2 -> throw new StackOverflowError("on purpose");
                default -> {}
            }
        };
        try (Sweeper unused = new Sweeper(sweep)) {
            await().until(() -> sweeps.get() > 2);
        }
    }

    @Test
    void aClientWhoseFrameCannotBeMadeIsClosedAlone() {
        try (TestWorld world = world("feed-failure");
                Watcher broken = new Watcher(world.http(), "");
                Watcher sound = new Watcher(world.http(), "")) {
            Client first = server.bean(Feeds.class).clients().stream()
                    .filter(client -> client.world().name().equals(world.name()))
                    .findFirst()
                    .orElseThrow();
            first.subscription().watch(null, null);

            assertThat(sound.stepAndCatchUp(world).tick).isEqualTo(1);
            assertThat(broken.ending()).isEqualTo("1011 the server failed; its log has the cause");
            assertThat(sound.stepAndCatchUp(world).tick).isEqualTo(2);
        }
    }

    @Test
    void aWorldThatDoesNotAnswerHoldsOnlyAFewHandshakes() {
        try (TestWorld stuck = world("feed-stuck");
                TestWorld other = world("feed-unstuck");
                HeldWorld held = new HeldWorld(server, stuck)) {
            List<CompletableFuture<Watcher>> waiting = Stream.generate(held::connect)
                    .limit(Handshakes.MOST_WAITING)
                    .toList();
            HeldWorld.awaitHandshakes(Handshakes.MOST_WAITING);

            assertThat(stuck.http().get("/feed").expect(503).detail()).contains("long tick");
            try (Watcher watcher = new Watcher(other.http(), "")) {
                assertThat(watcher.stepAndCatchUp(other).tick).isEqualTo(1);
            }

            stuck.http().get("/feed?ticket=made-up").expect(401);

            held.release();
            for (CompletableFuture<Watcher> connecting : waiting) {
                try (Watcher watcher = connecting.join()) {
                    assertThat(watcher.replica.frames).isEqualTo(1);
                }
            }
        }
    }

    @Test
    void aSocketOnAWorldThatIsBeingRestoredOpensOnceItIs() {
        try (RestoringWorld world = new RestoringWorld(server, "feed-restoring")) {
            CompletableFuture<Watcher> connecting = HeldWorld.connect(new TestWorld(server.api(), "feed-restoring"));
            HeldWorld.awaitHandshakes(1);
            world.finish();
            try (Watcher watcher = connecting.join()) {
                assertThat(watcher.hello.get("tick_rate").asInt()).isEqualTo(10);
                assertThat(watcher.replica.frames).isEqualTo(1);
            }
        }
    }

    @Test
    void aStoppingServerLetsGoOfTheClientsOfAWorldThatDoesNotAnswer() {
        TestServer own = TestServer.start();
        own.api()
                .yaml()
                .post("/worlds", "{name: stuck, clock: manual, durable: false}")
                .expect(201);
        TestWorld stuck = new TestWorld(own.api(), "stuck");
        Watcher watcher = new Watcher(stuck.http(), "");
        CompletableFuture<Void> stopped;
        try (watcher;
                HeldWorld held = new HeldWorld(own, stuck)) {
            CompletableFuture<Watcher> connecting = held.connect();
            HeldWorld.awaitHandshakes(1);
            stopped = CompletableFuture.runAsync(own::close, task -> new Thread(task).start());

            assertThat(watcher.ending()).isEqualTo("1001 the server is stopping");
            await().until(connecting::isCompletedExceptionally);
        }
        stopped.join();
    }

    @Test
    void aBurstOfHandshakesWithASoundWorldAllSucceed() {
        try (TestWorld world = world("feed-burst")) {
            List<CompletableFuture<Watcher>> burst;
            try (HeldWorld held = new HeldWorld(server, world)) {
                burst = Stream.generate(held::connect)
                        .limit(3 * Handshakes.MOST_WAITING)
                        .toList();
            }
            assertThat(burst.stream().map(CompletableFuture::join)).allSatisfy(watcher -> {
                assertThat(watcher.replica.frames).isEqualTo(1);
                watcher.close();
            });
        }
    }
}
