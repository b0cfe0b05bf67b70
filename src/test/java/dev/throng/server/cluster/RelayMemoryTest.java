package dev.throng.server.cluster;

import static dev.throng.server.cluster.TestCluster.api;
import static dev.throng.server.cluster.TestCluster.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.throng.server.Http;
import dev.throng.server.TestServer;
import dev.throng.server.cluster.forward.Forwarder;
import dev.throng.server.feed.TicketChecks;
import dev.throng.server.feed.Watcher;
import dev.throng.server.memory.MemoryBudget;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class RelayMemoryTest {
    private static final String VIEW = "{x: 0, y: 0, radius: 5}";

    private final TestCluster cluster = new TestCluster();
    private TestServer small;
    private TestServer large;
    private Http far;

    /** The small member's feed has 4 MB. */
    private void start(int agents) {
        small = cluster.add("--throng.limits.memory=8MB");
        large = cluster.add("--throng.feed.stall-timeout=10m");
        api(small).put("/archetypes/post", "{}").expect(201);
        api(small)
                .post(
                        "/worlds",
                        "{name: a, durable: false, clock: manual, spawns: [{archetype: post, count: %d}]}"
                                .formatted(agents))
                .expect(201);
        api(large)
                .post("/worlds", "{name: watched, durable: false, clock: manual}")
                .expect(201);
        far = world(small, "watched");
    }

    @AfterEach
    void stop() {
        cluster.close();
    }

    /** Two views of 5,000 agents leave less than a relayed socket takes. */
    @Test
    void aRelayedTicketHoldsMemoryUntilTheGamesOwnViewsNeedIt() {
        start(5000);
        try (Watcher player = player()) {
            assertThat(reserved()).isPositive();

            try (Watcher unusedGame = game();
                    Watcher unusedOther = game()) {
                assertShedForMemory(player);
                assertThat(reserved()).isGreaterThan(4_000_000);
            }
            await().until(() -> reserved() == 0);
        }
    }

    /** Two views of 4,700 agents leave room for two relayed sockets. */
    @Test
    void theNewestOfEqualTicketsGivesWay() {
        start(4700);
        try (Watcher first = player();
                Watcher second = player();
                Watcher third = player();
                Watcher fourth = player();
                Watcher unusedGame = game();
                Watcher unusedOther = game()) {
            assertShedForMemory(fourth);
            assertShedForMemory(third);
            for (Watcher older : List.of(first, second)) {
                assertThat(older.send("{'type': 'ping'}").reply().get("type").asString())
                        .isEqualTo("pong");
            }
        }
    }

    /** The watcher checks that no message's number is skipped or repeated. */
    @Test
    void theErrorIsTheLastMessageOfAClientThatIsShedAmidTraffic() {
        start(5000);
        api(large).put("/archetypes/stroller", "{tree: {wander: {}}}").expect(201);
        api(large)
                .post("/worlds/watched/agents", "{archetype: stroller, count: 500, spread: 4}")
                .expect(201);
        api(large).patch("/worlds/watched", "{clock: realtime}").expect(200);
        try (Watcher unusedGame = game()) {
            for (int round = 0; round < 5; round++) {
                try (Watcher player = player();
                        Watcher unusedOther = game()) {
                    assertShedForMemory(player);
                }
                await().until(() -> reserved() < 3_000_000);
            }
        }
    }

    @Test
    void aClientThatTakesNothingIsShedToo() {
        start(5000);
        api(large)
                .post("/worlds/watched/agents", "{archetype: post, count: 60000}")
                .expect(201);
        WebSocket stalled = Watcher.connect(
                        Http.at(far.base()), TicketChecks.issue(far, VIEW), new WebSocket.Listener() {
                            @Override
                            public void onOpen(WebSocket readsNothing) {}
                        })
                .join();
        awaitStall();

        try (Watcher unusedGame = game();
                Watcher unusedOther = game()) {
            await().until(() -> small.bean(Forwarder.class).openCalls().isEmpty());
        } finally {
            stalled.abort();
        }
    }

    @Test
    void aTicketThatIsRefusedKeepsNoMemory() {
        start(1);
        assertThat(Watcher.refusal(Http.at(far.base()), "ticket=junk")).isEqualTo(401);
        await().until(() -> reserved() == 0);
    }

    /** The first frame is larger than a socket buffers, so the relay is stuck once the sent bytes stand still. */
    private void awaitStall() {
        Counter sent = large.bean(MeterRegistry.class)
                .get("throng.feed.bytes")
                .tag("world", "watched")
                .counter();
        AtomicLong before = new AtomicLong();
        await().during(Duration.ofMillis(500)).atMost(Duration.ofMinutes(1)).until(() -> {
            long now = (long) sent.count();
            return before.getAndSet(now) == now && now > 1_000_000;
        });
    }

    private static void assertShedForMemory(Watcher client) {
        assertThat(client.reply().get("status").asInt()).isEqualTo(409);
        assertThat(client.ending()).startsWith("1013 the clients' views are too large");
    }

    private Watcher player() {
        return new Watcher(Http.at(far.base()), TicketChecks.issue(far, VIEW));
    }

    private Watcher game() {
        return new Watcher(world(small, "a"), "format=protobuf");
    }

    private long reserved() {
        return small.bean(MemoryBudget.class).reserved(MemoryBudget.Use.VIEW);
    }
}
