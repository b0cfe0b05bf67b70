package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.TestServer;
import dev.throng.server.TestWorld;
import java.net.URI;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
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
