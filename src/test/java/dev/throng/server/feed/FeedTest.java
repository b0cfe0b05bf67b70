package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.TestServer;
import dev.throng.server.TestWorld;
import dev.throng.server.store.Rig;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Frames, views and reconnection, over real sockets. */
class FeedTest {
    private final TestWorld world = TestWorld.create();

    @AfterEach
    void deleteWorld() {
        world.close();
    }

    private void spawn(String archetype, String more) {
        world.http()
                .yaml()
                .post("/agents", "{archetype: " + archetype + ", " + more + "}")
                .expect(201);
    }

    private void move(int agent, double x) {
        world.http()
                .yaml()
                .patch("/agents/" + agent, "position: {x: " + x + ", y: 0}")
                .expect(200);
    }

    private void damage(int agent, int amount) {
        world.http()
                .yaml()
                .post("/agents/" + agent + "/damage", "amount: " + amount)
                .expect(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "protobuf"})
    void aChangeOfTheLevelReachesAViewFarAway(String format) {
        try (Watcher watcher = new Watcher(world.http(), "x=500&y=500&radius=1&format=" + format)) {
            world.http().yaml().post("/commands", """
                    commands: [{op: set_obstacle, obstacle: gate, points: [{x: 0, y: 0}, {x: 1.5, y: 0}, {x: 0, y: 1}]}]
                    """).expect(200);
            watcher.stepAndCatchUp(world);

            JsonNode events = Replica.JSON.valueToTree(watcher.replica.events);
            assertThat(watcher.replica.happenings()).containsExactly("level_changed 0");
            assertThat(events.equals(Replica.BY_VALUE, world.read("/events").get("events")))
                    .as(events.toString())
                    .isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "protobuf"})
    void aFightArrivesAsRestTellsIt(String format) {
        try (Watcher watcher = new Watcher(world.http(), "format=" + format)) {
            assertThat(watcher.hello.toString())
                    .isEqualTo(
                            "{\"type\":\"hello\",\"protocol\":1,\"world\":\"%s\",\"instance\":%s,\"tick\":0,\"tick_rate\":10,\"number\":1}",
                            world.name(), world.read("").get("instance"));
            spawn(world.define(Stage.FIGHTER), "team: monsters");
            spawn(world.define("{}"), "position: {x: 6, y: 0}");
            Set<String> actions = new HashSet<>();
            for (int tick = 1; tick <= 60; tick++) {
                if (tick == 25 || tick == 45) {
                    damage(1, 20);
                } else if (tick == 24) {
                    move(2, 500);
                }
                Replica seen = watcher.stepAndCatchUp(world);
                seen.assertMirrors(world.read("/agents").get("agents"), 10);
                seen.agents
                        .values()
                        .forEach(agent -> actions.add(agent.get("action").asString("")));
            }
            assertThat(actions).contains("Walk", "Attack", "Hit", "Death");
            assertThat(watcher.replica.happenings())
                    .containsSubsequence("spawned 1", "damaged 2", "damaged 1", "died 1", "despawned 1");
            JsonNode events = Replica.JSON.valueToTree(watcher.replica.events);
            assertThat(events.equals(Replica.BY_VALUE, world.read("/events").get("events")))
                    .as(events.toString())
                    .isTrue();
            assertThat(watcher.replica.resets).isOne();
        }
    }

    @Test
    void aCommandInAManualWorldYieldsAFrameWhateverTheRate() {
        try (Watcher watcher = new Watcher(world.http(), "rate=0.001")) {
            world.spawn("{}");
            assertThat(watcher.until(seen -> !seen.agents.isEmpty()).tick).isZero();
        }
    }

    @Test
    void aRateThinsFramesButTheEndOfAStepStillArrives() {
        try (Watcher watcher = new Watcher(world.http(), "rate=2")) {
            world.step(33);
            assertThat(watcher.until(seen -> seen.tick == 33).frames).isBetween(2, 12);
        }
    }

    @Test
    void aWorldThatIsFrozenSendsItsLastTickWhateverTheRate() {
        world.http().yaml().patch("", "clock: realtime").expect(200);
        try (Watcher watcher = new Watcher(world.http(), "rate=0.001")) {
            Rig.eventually(() -> world.http().get("").json().get("tick").asLong() > watcher.replica.tick);
            watcher.untilTick(world.http()
                    .yaml()
                    .patch("", "clock: manual")
                    .json()
                    .get("tick")
                    .asLong());
        }
    }

    @Test
    void aRealtimeWorldSendsByItself() {
        try (Watcher watcher = new Watcher(world.http(), "")) {
            world.http().yaml().patch("", "clock: realtime").expect(200);
            assertThat(watcher.until(seen -> seen.frames > 3).tick).isGreaterThanOrEqualTo(3);
        }
    }

    @Test
    void aViewHasOnlyItsOwnAgentsAndEvents() {
        String puppet = world.define("{}");
        spawn(puppet, "position: {x: 103, y: 0}");
        spawn(puppet, "position: {x: 0, y: 0}");
        try (Watcher watcher = new Watcher(world.http(), "x=100&y=0&radius=5")) {
            assertThat(watcher.replica.agents).containsOnlyKeys(1L);
            damage(1, 1);
            damage(2, 1);
            move(1, 106);
            move(2, 98);
            damage(1, 1);
            Replica seen = watcher.stepAndCatchUp(world);
            assertThat(seen.agents).containsOnlyKeys(2L);
            assertThat(seen.agents.get(2L).get("hp").asInt()).isEqualTo(99);
            assertThat(seen.happenings()).containsExactly("damaged 1");

            watcher.send("{'type': 'view'}").until(all -> all.agents.size() == 2);
            assertThat(seen.resets).isOne();
        }
    }

    @Test
    void aViewFollowsItsAgentAndStaysWhereItDespawned() {
        String puppet = world.define("{}");
        spawn(puppet, "count: 2");
        spawn(puppet, "position: {x: 50, y: 0}");
        try (Watcher watcher = new Watcher(world.http(), "follow=1&radius=5")) {
            assertThat(watcher.replica.agents).containsOnlyKeys(1L, 2L);
            move(1, 48);
            assertThat(watcher.stepAndCatchUp(world).agents).containsOnlyKeys(1L, 3L);
            world.http().delete("/agents/1").expect(204);
            assertThat(watcher.stepAndCatchUp(world).agents).containsOnlyKeys(3L);
            assertThat(watcher.replica.happenings()).containsExactly("despawned 1");
        }
    }

    @Test
    void reconnectingWithAfterGivesTheEventsInBetween() {
        world.spawn("{}");
        long after;
        try (Watcher first = new Watcher(world.http(), "")) {
            assertThat(first.replica.events).isEmpty();
            damage(1, 1);
            after = first.stepAndCatchUp(world).next;
        }
        damage(1, 500);
        try (Watcher second = new Watcher(world.http(), "after=" + after)) {
            assertThat(second.replica.happenings()).containsExactly("damaged 1", "died 1");
            assertThat(second.replica.missed).isFalse();
        }
    }

    @Test
    void eventsThatTheWorldNoLongerHasAreReportedAsMissed() {
        spawn(world.define("{}"), "count: 1000, invulnerable: true");
        String blast = "{op: area_damage, amount: 1, center: {x: 0, y: 0}, radius: 1},";
        world.http()
                .yaml()
                .post("/commands", "commands: [" + blast.repeat(101) + "]")
                .expect(200);
        for (long after : new long[] {1, 5_000_000}) {
            try (Watcher watcher = new Watcher(world.http(), "x=90&y=0&radius=1&after=" + after)) {
                assertThat(watcher.replica.missed).isTrue();
                assertThat(watcher.replica.next).isEqualTo(102_000);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "format=xml, 400",
        "rate=0, 400",
        "rate=NaN, 400",
        "radius=5, 400",
        "x=1&y=1, 400",
        "radius=-1&x=0&y=0, 400",
        "radius=5&x=1&y=1&follow=1, 400",
        "after=-1, 400",
        "raduis=5, 400",
        "follow=9&radius=5, 404",
        "ticket=made-up, 401"
    })
    void aBadHandshakeGetsAProblem(String query, int status) {
        assertThat(Watcher.refusal(world.http(), query)).isEqualTo(status);
        world.http().get("/feed?" + query).expect(status);
    }

    @Test
    void aPlainRequestIsToldWhatTheFeedIs() {
        assertThat(world.http().get("/feed").expect(400).detail()).contains("WebSocket");
        world.api().get("/worlds/nowhere/feed").expect(404);
    }

    @Test
    void metricsCountClientsAndBytesAndGoWithTheWorld() {
        TestWorld doomed = TestWorld.create();
        String tag = "{world=\"" + doomed.name() + "\"} ";
        Supplier<String> metrics =
                () -> TestServer.shared().root().get("/actuator/prometheus").text();
        assertThat(metrics.get()).contains("throng_feed_clients" + tag + "0");
        try (Watcher watcher = new Watcher(doomed.http(), "")) {
            assertThat(metrics.get())
                    .contains("throng_feed_clients" + tag + "1", "throng_feed_bytes_total" + tag + watcher.bytes);
            assertThat(doomed.read("/stats").toString())
                    .contains("\"feed_clients\":1,\"feed_bytes\":" + watcher.bytes + ",");
            doomed.close();
            assertThat(watcher.ending()).isEqualTo("1000 the world was deleted");
            assertThat(metrics.get()).doesNotContain(tag);
        }
    }
}
