package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.TestServer;
import dev.throng.server.TestWorld;
import java.io.IOException;
import java.net.URI;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What each token and a ticket may see and do. */
class FeedAccessTest {
    private static final String COMMAND = "{'type': 'commands', 'commands': [{'op': 'heal', 'agent': 1, 'amount': 1}]}";

    private final TestWorld world =
            new TestWorld(TestServer.guarded().api().withToken(TestServer.ADMIN), "feed-access");
    private final Http stranger = Http.at(world.http().base());

    /** Agent 1 stands at the origin and agent 2 far away. Both ask for a task on the first tick. */
    @BeforeEach
    void createWorld() {
        String asker = world.define("tree: {remote_task: {task: think, timeout: 100}}");
        world.api().yaml().post("/worlds", """
                name: feed-access
                clock: manual
                spawns: [{archetype: %s}, {archetype: %s, position: {x: 50, y: 0}}]
                """.formatted(asker, asker)).expect(201);
    }

    @AfterEach
    void deleteWorld() {
        world.close();
    }

    private String ticket() {
        JsonNode issued = stranger.withToken(TestServer.GAME)
                .yaml()
                .post("/tickets", "{follow: 1, radius: 5}")
                .expect(200)
                .json();
        assertThat(issued.get("expires_in").asInt()).isEqualTo(60);
        return issued.get("ticket").asString();
    }

    @Test
    void theGameHearsOfEveryTaskAndAViewerOfThoseInView() {
        String view = "follow=1&radius=5";
        try (Watcher game = new Watcher(stranger, view, "throng.v1", "bearer." + TestServer.GAME);
                Watcher viewer = new Watcher(stranger.withToken(TestServer.VIEWER), view)) {
            assertThat(game.socket().getSubprotocol()).isEqualTo("throng.v1");
            assertThat(game.stepAndCatchUp(world).happenings()).containsExactly("task_requested 1", "task_requested 2");
            assertThat(viewer.stepAndCatchUp(world).happenings()).containsExactly("task_requested 1");
            assertThat(game.send(COMMAND).reply().at("/results/0/ok").asBoolean())
                    .isTrue();
            assertThat(viewer.send(COMMAND).reply().get("status").asInt()).isEqualTo(403);
        }
        assertThat(Watcher.refusal(stranger, "")).isEqualTo(401);
    }

    @Test
    void onlyTheGameGetsTheOpenTasksAndOnlyInItsFirstFrame() {
        world.step(1);
        String view = "follow=1&radius=5";
        try (Watcher game = new Watcher(stranger.withToken(TestServer.GAME), view);
                Watcher viewer = new Watcher(stranger.withToken(TestServer.VIEWER), view);
                Watcher holder = new Watcher(stranger, "ticket=" + ticket())) {
            assertThat(game.stepAndCatchUp(world).taskLists).hasSize(1);
            assertThat(game.replica.taskLists.get(0))
                    .map(task -> task.get("agent").asInt())
                    .containsExactly(1, 2);
            assertThat(game.replica.events).isEmpty();
            assertThat(viewer.stepAndCatchUp(world).taskLists).isEmpty();
            assertThat(holder.stepAndCatchUp(world).taskLists).isEmpty();
        }
    }

    @Test
    void aTicketWatchesItsViewAndNoMore() {
        try (Watcher holder = new Watcher(stranger, "after=0&x=50&y=0&radius=1000&ticket=" + ticket())) {
            assertThat(holder.send("{'type': 'view'}").reply().get("status").asInt())
                    .isEqualTo(403);
            assertThat(holder.send(COMMAND).reply().get("status").asInt()).isEqualTo(403);
            Replica seen = holder.stepAndCatchUp(world);
            assertThat(seen.agents).containsOnlyKeys(1L);
            assertThat(seen.happenings()).containsExactly("spawned 1");
        }
    }

    @Test
    void thoseWhoMaySendNoCommandsMaySendOnlySmallMessages() {
        TicketChecks.assertLargeMessagesAreRefusedUnread(world.http());
        try (Watcher viewer = new Watcher(stranger.withToken(TestServer.VIEWER), "");
                Watcher game = new Watcher(stranger.withToken(TestServer.GAME), "")) {
            TicketChecks.assertLargeMessagesAreRefusedUnread(viewer);
            assertThat(game.send(COMMAND + " ".repeat(100_000))
                            .reply()
                            .get("type")
                            .asString())
                    .isEqualTo("result");
        }
    }

    @Test
    void aTicketHoldsFourSocketsAndItsLostOnesDoNotLockItOut() throws IOException {
        TicketChecks.assertAFifthSocketReplacesTheFirst(world.http());
    }

    @Test
    void aTicketsBurstOfPingsIsAnsweredInFull() {
        try (Watcher holder = new Watcher(stranger, "ticket=" + ticket())) {
            IntStream.range(0, 40).forEach(id -> holder.send("{'type': 'ping', 'id': " + id + "}"));
            assertThat(Stream.generate(holder::reply)
                            .limit(40)
                            .map(pong -> pong.get("id").asInt()))
                    .isEqualTo(IntStream.range(0, 40).boxed().toList());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "protobuf"})
    void aTicketReachesFifteenSecondsIntoThePast(String format) {
        world.step(1);
        world.http().yaml().post("/agents/1/damage", "amount: 1").expect(200);
        world.step(1);
        long lastOld = world.read("/events").get("next").asLong();
        long tick = world.read("/events?after=" + (lastOld - 1))
                .at("/events/0/tick")
                .asLong();
        world.http().yaml().post("/agents/1/heal", "amount: 1").expect(200);
        world.step((int) (tick + 15 * 30 - 2));
        String justInTime = "format=" + format + "&ticket=" + ticket();
        world.step(1);
        String late = "format=" + format + "&ticket=" + ticket();
        world.step(100);

        try (Watcher early = new Watcher(stranger, justInTime + "&after=" + (lastOld - 1));
                Watcher prying = new Watcher(stranger, late + "&after=0");
                Watcher returning = new Watcher(stranger, late + "&after=" + lastOld);
                Watcher viewer = new Watcher(stranger.withToken(TestServer.VIEWER), "after=0")) {
            assertThat(early.replica.happenings()).containsExactly("damaged 1", "healed 1");
            assertThat(early.replica.missed).isFalse();
            assertThat(prying.replica.happenings()).containsExactly("healed 1");
            assertThat(prying.replica.missed).isTrue();
            assertThat(returning.replica.happenings()).containsExactly("healed 1");
            assertThat(returning.replica.missed).isFalse();
            assertThat(viewer.replica.happenings()).contains("spawned 1", "damaged 1");

            prying.replica.missed = false;
            assertThat(prying.stepAndCatchUp(world).missed).isFalse();
        }
    }

    @Test
    void aTicketCannotSaveUpEventsWithALowRate() {
        try (Watcher holder = new Watcher(stranger, "rate=0.00001&ticket=" + ticket())) {
            world.step(10 * 30);
            assertThat(holder.until(seen -> seen.tick > 0).tick).isLessThanOrEqualTo(10 * 30);
        }
    }

    @Test
    void aTicketOpensOnlyTheWorldItWasIssuedFor() {
        String query = "ticket=" + ticket();
        stranger.get("/agents?" + query).expect(401);
        assertThat(Watcher.refusal(Http.at(URI.create(world.api().base() + "/worlds/nowhere")), query))
                .isEqualTo(401);
        deleteWorld();
        createWorld();
        assertThat(Watcher.refusal(stranger, query)).isEqualTo(401);
    }

    @Test
    void aTicketNeedsTheGameTokenAndABoundedView() {
        stranger.withToken(TestServer.VIEWER)
                .yaml()
                .post("/tickets", "{follow: 1, radius: 5}")
                .expect(403);
        assertThat(world.http().post("/tickets", "{}").faults())
                .singleElement()
                .asString()
                .startsWith("radius:");
        world.http().yaml().post("/tickets", "{follow: 9, radius: 5}").expect(404);
    }
}
