package dev.throng.server.cluster;

import static dev.throng.server.cluster.TestCluster.api;
import static dev.throng.server.cluster.TestCluster.settled;
import static dev.throng.server.cluster.TestCluster.world;
import static dev.throng.server.store.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.TestServer;
import dev.throng.server.feed.TicketChecks;
import dev.throng.server.feed.Watcher;
import dev.throng.server.store.Rig;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(180)
class MovingWorldsTest {
    private static final List<String> WORLDS = List.of("a", "b", "c", "d");

    private final TestCluster cluster = new TestCluster();

    @AfterEach
    void stop() {
        cluster.close();
    }

    @Test
    void aNewMemberTakesItsShareAndOneThatStopsHandsItsWorldsOver() {
        TestServer old = cluster.add();
        api(old).put("/archetypes/brawler", Rig.BRAWLER).expect(201);
        api(old).post("/worlds", "{name: passing, durable: false}").expect(201);
        for (String name : WORLDS) {
            api(old).post(
                            "/worlds",
                            "{name: " + name + ", clock: manual, spawns: [{archetype: brawler, count: 9, spread: 4}]}")
                    .expect(201);
            world(old, name).post("/step", "ticks: 500").expect(200);
        }
        List<String> before = checksums(old);

        TestServer next = cluster.add();
        eventually(() -> WORLDS.stream()
                        .filter(name -> cluster.ownerOf(name).equals(next))
                        .count()
                == 2);
        String leaving = WORLDS.stream()
                .filter(name -> cluster.ownerOf(name).equals(old))
                .findAny()
                .orElseThrow();
        String ticket = TicketChecks.issue(world(next, leaving), "{x: 0, y: 0, radius: 9}");
        try (Watcher relayed = new Watcher(world(next, leaving), "")) {
            cluster.stop(old);

            assertThat(relayed.ending()).startsWith("1001");
        }

        assertThat(checksums(next)).isEqualTo(before);
        assertThat(api(next).get("/worlds").json().findValuesAsString("name")).isEqualTo(WORLDS);
        TicketChecks.assertTheFirstEventsAreHidden(world(next, leaving), ticket);
    }

    private static List<String> checksums(TestServer member) {
        return WORLDS.stream()
                .map(name -> settled(world(member, name), "/checksum").text())
                .toList();
    }

    @Test
    void aMemberThatLacksTheMemoryDoesNotTakeAWorld() {
        TestServer large = cluster.add();
        TestServer small = cluster.add("--throng.limits.memory=1MB");
        api(small).post("/worlds", "{name: passing, durable: false}").expect(201);
        api(large).put("/archetypes/post", "{}").expect(201);
        for (String name : WORLDS) {
            api(large)
                    .post(
                            "/worlds",
                            "{name: " + name + ", clock: manual, spawns: [{archetype: post, count: 9000, spread: 99}]}")
                    .expect(201);
            assertThat(cluster.ownerOf(name)).isEqualTo(large);
        }

        cluster.stop(large);

        assertThat(world(small, "a").get("").expect(503).detail()).contains("memory");
        TestServer next = cluster.add();
        WORLDS.forEach(name -> assertThat(cluster.ownerOf(name)).isEqualTo(next));
    }
}
