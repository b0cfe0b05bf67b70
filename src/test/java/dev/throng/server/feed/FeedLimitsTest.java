package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.throng.server.TestServer;
import dev.throng.server.TestWorld;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Slow, stalled and surplus clients, on a server with short patience. */
class FeedLimitsTest {
    private static TestServer server;

    @BeforeAll
    static void start() {
        server = TestServer.start(
                "--throng.limits.feed-clients=3",
                "--throng.limits.memory=16MB",
                "--throng.feed.stall-timeout=1s",
                "--throng.feed.ticket-lifetime=2s");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static double clients() {
        return server.bean(MeterRegistry.class).find("throng.feed.clients").gauges().stream()
                .mapToDouble(Gauge::value)
                .sum();
    }

    private static void awaitClients(int count) {
        await().atMost(Duration.ofSeconds(30)).until(() -> clients() == count);
    }

    private static TestWorld world(TestServer host, String name, int walkers) {
        TestWorld world = new TestWorld(host.api(), name);
        String spawns = "[{archetype: %s, count: %d, spread: 100}]".formatted(world.define(Stage.WALKER), walkers);
        host.api()
                .yaml()
                .post("/worlds", "{name: %s, clock: manual, durable: false, spawns: %s}".formatted(name, spawns))
                .expect(201);
        return world;
    }

    @Test
    void aClientThatFallsBehindGetsFewerFramesAndTheSameState() {
        try (TestWorld world = world(TestServer.shared(), "feed-slow", 2000);
                Watcher json = new Watcher(world.http(), "");
                Watcher protobuf = new Watcher(world.http(), "format=protobuf")) {
            for (int i = 0; i < 40; i++) {
                world.step(10);
                world.http().yaml().post("/agents/1/damage", "amount: 1").expect(200);
            }
            world.step(1);
            for (Watcher watcher : List.of(json, protobuf)) {
                Replica seen = watcher.until(state -> state.tick == 401);
                seen.assertMirrors(world.read("/agents?limit=2000").get("agents"), 30);
                assertThat(seen.happenings()).hasSize(40).containsOnly("damaged 1");
            }
            assertThat(json.replica.frames).isLessThan(400);
        }
    }

    @Test
    void aStalledClientIsClosedAndDelaysNobody() throws IOException {
        try (TestWorld world = world(server, "stall", 3000);
                SilentClient stalled = new SilentClient(world.http(), "");
                Watcher healthy = new Watcher(world.http(), "follow=1&radius=5")) {
            await().atMost(Duration.ofSeconds(60))
                    .pollInterval(Duration.ofMillis(5))
                    .until(() -> {
                        healthy.stepAndCatchUp(world);
                        return clients() == 1;
                    });
            assertThat(healthy.replica.frames).isEqualTo(healthy.replica.tick + 1);
            assertThat(stalled.ending()).matches("1006|1008 .*");
            assertThat(stalled.replica.tick).isLessThan(healthy.replica.tick);
        }
    }

    @Test
    void aClientThatAsksWithoutReadingIsNotReadFromEither() {
        try (TestWorld world = world(server, "deaf", 1);
                Watcher deaf = new Watcher(world.http(), "")) {
            String faulty = "{'type': 'commands', 'commands': [" + "{'op': 'x'},".repeat(150) + "{}]}";
            int sent = 0;
            while (sent < 100_000
                    && deaf.socket()
                            .sendText(faulty.replace('\'', '"'), true)
                            .handle((open, closed) -> closed == null)
                            .join()) {
                sent++;
            }
            assertThat(sent).isLessThan(100_000);
            awaitClients(0);
        }
    }

    @Test
    void aClientPastTheLimitIsRefusedUntilAnotherLeaves() {
        try (TestWorld world = world(server, "full", 1)) {
            List<Watcher> watchers = Stream.generate(() -> new Watcher(world.http(), ""))
                    .limit(3)
                    .toList();
            assertThat(world.http().get("/feed").expect(429).detail()).contains("throng.limits.feed-clients");
            watchers.forEach(Watcher::close);
            awaitClients(0);
            new Watcher(world.http(), "").close();
        }
    }

    @Test
    void aClientThatFindsTheFeedFullAfterItsHandshakeIsToldWhy() {
        try (TestWorld world = world(server, "late", 1);
                TestWorld other = world(server, "early", 1);
                HeldWorld held = new HeldWorld(server, world)) {
            CompletableFuture<Watcher> late = held.connect();
            HeldWorld.awaitHandshakes(1);
            List<Watcher> early = Stream.generate(() -> new Watcher(other.http(), ""))
                    .limit(3)
                    .toList();
            held.release();

            assertThat(late.join().hello.get("status").asInt()).isEqualTo(429);
            assertThat(late.join().hello.get("message").asString()).contains("throng.limits.feed-clients");
            assertThat(late.join().ending()).startsWith("1013 the feed is full");
            early.forEach(Watcher::close);
        }
    }

    @Test
    void theLargestViewIsClosedWhenViewsOutgrowTheMemory() {
        try (TestWorld world = world(server, "heavy", 1);
                Watcher small = new Watcher(world.http(), "x=900&y=0&radius=1");
                Watcher large = new Watcher(world.http(), "format=protobuf&x=0&y=0&radius=200");
                Watcher largest = new Watcher(world.http(), "format=protobuf")) {
            String puppet = world.define("{}");
            world.http()
                    .yaml()
                    .post("/agents", "{archetype: " + puppet + ", position: {x: 500, y: 0}}")
                    .expect(201);
            world.http()
                    .yaml()
                    .post("/agents", "{archetype: " + puppet + ", count: 11000}")
                    .expect(201);
            JsonNode why = largest.reply();
            assertThat(why.get("status").asInt()).isEqualTo(409);
            assertThat(why.get("message").asString()).contains("throng.limits.memory");
            assertThat(largest.ending()).startsWith("1013").contains("throng.limits.memory");
            assertThat(large.stepAndCatchUp(world).agents).hasSize(11_001);
            assertThat(small.stepAndCatchUp(world).agents).isEmpty();
        }
    }

    @Test
    void anExpiredTicketOpensNothingAndClosesNothing() {
        try (TestWorld world = world(server, "expiry", 1)) {
            String query = TicketChecks.issue(world.http(), "{follow: 1, radius: 5}");
            try (Watcher holder = new Watcher(world.http(), query)) {
                await().until(() -> world.http().get("/feed?" + query).status() == 401);
                assertThat(holder.stepAndCatchUp(world).agents).containsOnlyKeys(1L);
                assertThat(holder.send("{'type': 'view'}").reply().get("status").asInt())
                        .isEqualTo(403);
            }
        }
    }

    @Test
    void stoppingTheServerClosesSocketsWithAReason() {
        try (TestServer own = TestServer.start();
                Watcher watcher = new Watcher(world(own, "last", 1).http(), "")) {
            own.close();
            assertThat(watcher.ending()).isEqualTo("1001 the server is stopping");
        }
    }
}
