package dev.throng.server.cluster;

import static dev.throng.server.cluster.TestCluster.api;
import static dev.throng.server.cluster.TestCluster.world;
import static dev.throng.server.store.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.TestServer;
import dev.throng.server.cluster.forward.Forwarder;
import dev.throng.server.feed.TicketChecks;
import dev.throng.server.feed.Watcher;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;

/** A member's limits hold for what comes through another member, and for what it passes on. */
@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class MemberLimitsTest {
    private TestCluster cluster;
    private TestServer small;
    private TestServer large;

    @BeforeAll
    void start() {
        cluster = new TestCluster();
        small = cluster.add("--throng.limits.memory=8MB", "--throng.limits.feed-clients=2");
        large = cluster.add();
    }

    @AfterAll
    void stop() {
        if (cluster != null) {
            cluster.close();
        }
    }

    @Test
    void aReloadThatAnotherMembersWorldLacksTheMemoryForIsRefused() {
        api(small).put("/archetypes/base", "{}").expect(201);
        api(small).put("/archetypes/post", "extends: base").expect(201);
        api(small)
                .post(
                        "/worlds",
                        "{name: a, durable: false, clock: manual, spawns: [{archetype: post, count: 3000, spread: 99}]}")
                .expect(201);
        String heavy = IntStream.range(0, 400)
                .mapToObj(i -> "v" + i + ": 0")
                .collect(Collectors.joining(", ", "blackboard: {", "}"));

        assertThat(api(large).put("/archetypes/base", heavy).expect(409).detail())
                .contains("no memory left");

        assertThat(api(small).get("/archetypes/base").json().get("revision").asInt())
                .isEqualTo(1);
        api(large).put("/archetypes/base", "blackboard: {mood: 1}").expect(200);
        assertThat(world(small, "a").get("/agents/1").text()).contains("mood");
    }

    @Test
    void aMemberPassesOnOnlySoManySocketsAndKeepsRoomForTokens() {
        api(large)
                .post("/worlds", "{name: watched, durable: false, clock: manual}")
                .expect(201);
        Http far = world(small, "watched");
        Http anonymous = Http.at(far.base());
        String ticket = TicketChecks.issue(far, "{x: 0, y: 0, radius: 5}");

        try (Watcher unusedPlayer = new Watcher(anonymous, ticket)) {
            assertThat(Watcher.refusal(anonymous, ticket)).isEqualTo(429);
            try (Watcher unusedGame = new Watcher(far, "")) {
                assertThat(Watcher.refusal(far, "")).isEqualTo(429);
            }
        }

        eventually(() -> small.bean(Forwarder.class).openCalls().isEmpty());
        new Watcher(anonymous, ticket).close();
    }
}
