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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class RelayMemoryTest {
    /** The feed has 4 MB. Two views of 5,000 agents fit in it, but leave less than a relayed socket takes. */
    @Test
    void aRelayedTicketHoldsMemoryUntilTheGamesOwnViewsNeedIt() {
        try (TestCluster cluster = new TestCluster()) {
            TestServer small = cluster.add("--throng.limits.memory=8MB");
            TestServer large = cluster.add();
            api(small).put("/archetypes/post", "{}").expect(201);
            api(small)
                    .post(
                            "/worlds",
                            "{name: a, durable: false, clock: manual, spawns: [{archetype: post, count: 5000}]}")
                    .expect(201);
            api(large)
                    .post("/worlds", "{name: watched, durable: false, clock: manual}")
                    .expect(201);
            Http far = world(small, "watched");
            MemoryBudget budget = small.bean(MemoryBudget.class);
            Forwarder forwarder = small.bean(Forwarder.class);

            try (Watcher unusedPlayer =
                    new Watcher(Http.at(far.base()), TicketChecks.issue(far, "{x: 0, y: 0, radius: 5}"))) {
                assertThat(budget.reserved(MemoryBudget.Use.VIEW)).isPositive();

                try (Watcher unusedGame = new Watcher(world(small, "a"), "format=protobuf");
                        Watcher unusedOther = new Watcher(world(small, "a"), "format=protobuf")) {
                    await().until(() -> forwarder.sizes().isEmpty());
                    assertThat(budget.reserved(MemoryBudget.Use.VIEW)).isGreaterThan(4_000_000);
                }
                await().until(() -> budget.reserved(MemoryBudget.Use.VIEW) == 0);
            }
        }
    }
}
